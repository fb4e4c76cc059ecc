import { answer, api } from "../api/client";
import { Form, PasswordField } from "./Form";
import { leaveThisBrowser } from "./leaving";
import { AccountPage, Lead } from "./Panel";
import type { User } from "./queries";

export function DeleteAccount({ me }: { me: User }) {
  return (
    <AccountPage title="Delete account">
      <Lead icon="burning-embers">This cannot be undone.</Lead>
      <Form
        action="Delete for good"
        onSubmit={async (field) => {
          await answer(api.POST("/api/v1/me/delete", { body: me.is_guest ? {} : { password: field("password") } }));
          await leaveThisBrowser();
        }}
      >
        <p>
          Your name, settings, chat and tokens are erased. The AI takes your seats, so that the others can finish. Your
          past moves stay in their games, under “A former player”.
        </p>
        <a className="link" href="/api/v1/me/export">
          Download my data first
        </a>
        {me.is_guest ? (
          <label className="row account-consent">
            <input type="checkbox" required /> Yes, delete everything
          </label>
        ) : (
          <PasswordField label="Your password" />
        )}
      </Form>
    </AccountPage>
  );
}
