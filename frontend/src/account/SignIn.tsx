import { useState } from "react";
import { Link, Redirect, useSearchParams } from "wouter";
import { answer, api } from "../api/client";
import { checkSession, useServer } from "../api/session";
import { Notice } from "../kit";
import { deviceTimeZone } from "../lib/time";
import { Field, Form, NewPasswordField, PasswordField, UsernameField } from "./Form";
import { reloadAt, useNext, withNext } from "./navigation";
import { AccountPage, Lead } from "./Panel";
import { stopPush } from "./push";
import { type User, useAccountOptions } from "./queries";

export function SignIn({ me }: { me: User | null }) {
  const next = useNext();
  const asOther = useSearchParams()[0].has("other");
  if (me && !me.is_guest && !asOther) return <Redirect replace to={next} />;
  return (
    <AccountPage title="Sign in" back="/">
      <Lead icon="key">Your tables are where you left them.</Lead>
      <Form
        action="Sign in"
        onSubmit={async (field) => {
          const body = { username: field("username"), password: field("password"), session: true };
          await answer(api.POST("/api/v1/auth/login", { body }));
          await checkSession();
          await stopPush();
          reloadAt(next);
        }}
      >
        <UsernameField label="Username or email" />
        <PasswordField />
        {me?.is_guest && (
          <p className="quiet">
            You are playing as the guest <bdi>{me.name}</bdi>. Your solo games, streak and scrapbook come with you.
            Tables with other people do not: to keep them, <Link href="/account/seat-link">save your private link</Link>{" "}
            first.
          </p>
        )}
      </Form>
      <div className="account-links">
        <Link className="link" href={withNext("/account/sign-up", next)}>
          Create an account
        </Link>
        <Link className="link" href="/account/forgot">
          Forgot your password?
        </Link>
      </div>
    </AccountPage>
  );
}

export function SignUp({ me }: { me: User | null }) {
  const next = useNext();
  const needsInvite = useServer()?.signup === "invite" && !me;
  if (me && !me.is_guest) return <Redirect replace to={next} />;
  return (
    <AccountPage title="New account" back={next}>
      <Lead icon="domino-mask">
        {me ? "You keep your name and every table, and can open them on any device." : "One name, on all your devices."}
      </Lead>
      <Form
        action="Create my account"
        onSubmit={async (field) => {
          const body = {
            username: field("username"),
            password: field("password"),
            email: field("email"),
            invite: field("invite"),
            time_zone: me ? undefined : deviceTimeZone(),
            session: true,
          };
          await answer(api.POST("/api/v1/auth/register", { body }));
          await checkSession();
          reloadAt(next);
        }}
      >
        <UsernameField label="Username" maxLength={64} defaultValue={me?.name} />
        <NewPasswordField name="password" label="Password" />
        <Field
          name="email"
          label="Email (optional)"
          type="email"
          autoComplete="email"
          required={false}
          hint="For “your move” notices and a lost password. You get a link to confirm it."
        />
        {needsInvite && (
          <Field
            name="invite"
            label="Invite code"
            autoCapitalize="characters"
            defaultValue={/^\/join\/(\w+)/.exec(next)?.[1]}
            hint="This server is by invitation. Any open table’s code will do."
          />
        )}
      </Form>
      <div className="account-links">
        <Link className="link" href={withNext("/account/sign-in", next)}>
          I already have an account
        </Link>
      </div>
    </AccountPage>
  );
}

export function ForgotPassword() {
  const [asked, setAsked] = useState(false);
  const sendsMail = useAccountOptions().data?.sends_mail ?? true;
  return (
    <AccountPage title="Lost password" back="/account/sign-in">
      {!sendsMail ? (
        <Notice icon="key" title="Ask the admin">
          This server sends no mail. Whoever runs it can give you a reset link.
        </Notice>
      ) : asked ? (
        <Notice icon="envelope" title="Check your mail">
          If that account has a confirmed address, a link is on its way. If it has none, whoever runs this server can
          give you one.
        </Notice>
      ) : (
        <>
          <Lead icon="lockpicks">We will mail you a link to choose a new one.</Lead>
          <Form
            action="Send the link"
            onSubmit={async (field) => {
              await answer(api.POST("/api/v1/auth/forgot-password", { body: { username: field("username") } }));
              setAsked(true);
            }}
          >
            <UsernameField label="Username or email" />
          </Form>
        </>
      )}
    </AccountPage>
  );
}
