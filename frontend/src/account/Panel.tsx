import type { ComponentProps, ReactNode } from "react";
import { Icon, Page, toast } from "../kit";

export function AccountPage(props: Omit<ComponentProps<typeof Page>, "ruleset" | "wide">) {
  return (
    <Page back="/account" {...props}>
      <div className="account stack">{props.children}</div>
    </Page>
  );
}

/** A screen's opening words, under a cut-paper badge. */
export function Lead({ icon, children }: { icon: string; children: ReactNode }) {
  return (
    <div className="account-lead">
      <span className="account-badge">
        <Icon name={icon} />
      </span>
      <p>{children}</p>
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="account-sheet sheet stack on-paper">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export const showError = (error: Error) => toast(error.message);
