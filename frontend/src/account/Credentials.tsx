import { useMutation } from "@tanstack/react-query";
import { Redirect, useLocation } from "wouter";
import { answer, api } from "../api/client";
import { Button, toast } from "../kit";
import { Field, Form, NewPasswordField, PasswordField } from "./Form";
import { AccountPage, Lead, Section, showError } from "./Panel";
import { refreshMe, type User, useAccountOptions } from "./queries";

export function ChangePassword({ me }: { me: User }) {
  const [, navigate] = useLocation();
  if (me.is_guest) return <Redirect replace to="/account/sign-up" />;
  return (
    <AccountPage title="Password">
      <Lead icon="padlock">Changing it signs you out on your other devices.</Lead>
      <Form
        action="Change password"
        onSubmit={async (field) => {
          const body = { password: field("password"), new_password: field("new_password") };
          await answer(api.POST("/api/v1/me/password", { body }));
          await refreshMe();
          toast("Your password is changed.");
          navigate("/account");
        }}
      >
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly autoComplete="username" value={me.username ?? ""} />
        <PasswordField label="Current password" />
        <NewPasswordField />
      </Form>
    </AccountPage>
  );
}

export function ChangeEmail({ me }: { me: User }) {
  const [, navigate] = useLocation();
  const sendsMail = useAccountOptions().data?.sends_mail ?? true;
  if (me.is_guest) return <Redirect replace to="/account/sign-up" />;
  return (
    <AccountPage title="Email">
      <Lead icon="envelope">
        {sendsMail ? "For notices and password resets. No player sees it." : "This server is not set up to send mail."}
      </Lead>
      {sendsMail && me.email && !me.email_confirmed && (
        <Section title="Not confirmed yet">
          <Unconfirmed email={me.email} />
        </Section>
      )}
      <Form
        action="Save address"
        onSubmit={async (field) => {
          const body = { email: field("email"), password: field("password") };
          const saved = await answer(api.PUT("/api/v1/me/email", { body }));
          await refreshMe();
          toast(sendsMail && saved.email && saved.email !== me.email ? "Check your mail for a link." : "Saved.");
          navigate("/account");
        }}
      >
        <Field
          name="email"
          label="Email"
          type="email"
          autoComplete="email"
          required={false}
          defaultValue={me.email}
          hint={me.email && "Clear it to remove your address."}
        />
        <PasswordField label="Your password" />
      </Form>
    </AccountPage>
  );
}

export function Unconfirmed({ email }: { email: string }) {
  const resend = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/me/email/resend")),
    onSuccess: () => toast("A new link is on its way."),
    onError: showError,
  });
  return (
    <>
      <p>
        Open the link that we sent to <b>{email}</b>. Until then it gets no other mail.
      </p>
      <Button disabled={resend.isPending} onClick={() => resend.mutate()}>
        Send the link again
      </Button>
    </>
  );
}
