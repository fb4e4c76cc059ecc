import clsx from "clsx";
import { type ReactNode, useEffect } from "react";
import { createStore } from "../lib/store";
import { Button, ButtonLink } from "./Button";
import { Icon } from "./Icon";
import { Headline } from "./Paper";
import { Stage } from "./Stage";
import "./Page.css";

export const pageTitle = createStore("");

export function useTitle(title: string): void {
  useEffect(() => pageTitle.set(title), [title]);
}

interface PageProps {
  title: string;
  /** Where the back arrow leads. */
  back?: string;
  /** Dresses the page in that game's cloth. */
  ruleset?: string;
  wide?: boolean;
  children: ReactNode;
}

/** Any screen but the table: a header, a column that scrolls, and room for an `ActionBar`. */
export function Page({ title, back = "/", ruleset, wide, children }: PageProps) {
  useTitle(title);
  return (
    <div className={clsx("screen", wide && "screen-wide")} data-ruleset={ruleset}>
      <header className="page-header">
        <ButtonLink href={back} variant="bare" icon="back" label="Back" />
        <Headline as="h1">{title}</Headline>
      </header>
      <main className="page-main">
        <Stage>
          <div className={clsx("page-column stack", wide && "page-wide")}>{children}</div>
        </Stage>
      </main>
    </div>
  );
}

/** An empty or broken state: what happened, and what to do about it. */
export function Notice({
  icon,
  title,
  children,
  action,
}: {
  icon: string;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}) {
  return (
    <div className="notice">
      <span className="notice-icon">
        <Icon name={icon} />
      </span>
      <Headline>{title}</Headline>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry: () => void }) {
  return (
    <Notice icon="handcuffs" title="That did not load" action={<Button onClick={() => retry()}>Try again</Button>}>
      {error.message}
    </Notice>
  );
}

export function Loading({ children = "Loading" }: { children?: string }) {
  return (
    <div className="notice loading" role="status">
      <span className="loading-dial" />
      <span className="label">{children}</span>
    </div>
  );
}
