/** Where mailed and private links lead. Mail scanners open links too, so a person has to press something. */
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { checkSession } from "../api/session";
import { ActionBar, Button, ButtonLink, Notice } from "../kit";
import { Form, NewPasswordField } from "./Form";
import { linkCode, reloadAt } from "./navigation";
import { AccountPage, Lead } from "./Panel";
import { stopPush } from "./push";
import { refreshMe, type User } from "./queries";

interface OnePressProps {
  page: string;
  icon: string;
  title: string;
  children: ReactNode;
  action: string;
  act: (code: string) => Promise<unknown>;
  /** Skips the press. */
  atOnce?: boolean;
  done: { title: string; text: string };
}

function OnePress({ page, icon, title, children, action, act, atOnce, done }: OnePressProps) {
  const { mutate, error, isIdle, isPending, isSuccess } = useMutation({ mutationFn: () => act(linkCode()) });
  useEffect(() => {
    if (atOnce && isIdle) mutate();
  }, [atOnce, isIdle, mutate]);
  return (
    <AccountPage title={page} back="/">
      <div role="status" className="account-outcome">
        {error ? (
          <Notice icon="handcuffs" title="That did not work">
            {linkCode() ? error.message : "Part of the link is missing. Copy all of it into the address bar."}
          </Notice>
        ) : (
          <Notice icon={icon} title={isSuccess ? done.title : title}>
            {isSuccess ? done.text : children}
          </Notice>
        )}
      </div>
      <ActionBar>
        {isSuccess ? (
          <ButtonLink href="/" variant="gold" arrow>
            To my tables
          </ButtonLink>
        ) : (
          <Button variant="gold" arrow disabled={isPending} onClick={() => mutate()}>
            {error ? "Try again" : action}
          </Button>
        )}
      </ActionBar>
    </AccountPage>
  );
}

export function ConfirmEmail({ me }: { me: User | null }) {
  return (
    <OnePress
      page="Email"
      icon="envelope"
      title="Is this you?"
      action="Confirm my address"
      act={(code) => answer(api.POST("/api/v1/auth/confirm-email", { body: { code } })).then(refreshMe)}
      atOnce={Boolean(me?.email && !me.email_confirmed)}
      done={{ title: "Address confirmed", text: "We can now tell you when it is your move." }}
    >
      Confirm this address only if you made the account that the mail names.
    </OnePress>
  );
}

export function Unsubscribe() {
  return (
    <OnePress
      page="Unsubscribe"
      icon="envelope"
      title="No more mail?"
      action="Stop the mail"
      act={(code) => answer(api.POST("/api/v1/notices/unsubscribe/{code}", { params: { path: { code } } }))}
      done={{ title: "Mail is off", text: "You can turn it back on in your account, under Notices." }}
    >
      We will stop writing about your tables. The games go on.
    </OnePress>
  );
}

export function RestoreSeat({ me }: { me: User | null }) {
  return (
    <OnePress
      page="Private link"
      icon="key"
      title="Your seat is kept"
      action="Take my seat"
      act={async (code) => {
        const { user } = await answer(api.POST("/api/v1/auth/restore", { body: { code, session: true } }));
        await checkSession();
        if (user.id !== me?.id) await stopPush();
        reloadAt("/");
      }}
      done={{ title: "Welcome back", text: "Opening your tables." }}
    >
      This link brings a guest’s tables to this browser.
      {me && ` It takes the place of ${me.name}, who is signed in here.`}
    </OnePress>
  );
}

export function ResetPassword({ me }: { me: User | null }) {
  return (
    <AccountPage title="New password" back="/account/sign-in">
      <Lead icon="lockpicks">This signs you in here, and out everywhere else.</Lead>
      <Form
        action="Save and sign in"
        onSubmit={async (field) => {
          const body = { code: linkCode(), new_password: field("new_password"), session: true };
          const { user } = await answer(api.POST("/api/v1/auth/reset-password", { body }));
          await checkSession();
          if (user.id !== me?.id) await stopPush();
          reloadAt("/");
        }}
      >
        <NewPasswordField />
      </Form>
      <div className="account-links">
        <Link className="link" href="/account/forgot">
          Ask for a new link
        </Link>
      </div>
    </AccountPage>
  );
}
