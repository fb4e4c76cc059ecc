import { useMutation } from "@tanstack/react-query";
import { Redirect } from "wouter";
import { answer, api } from "../api/client";
import { ActionBar, Button } from "../kit";
import { CopyLink, QrCode } from "../kit/Share";
import { AccountPage, Lead, Section, showError } from "./Panel";
import type { User } from "./queries";

export function SeatLink({ me }: { me: User }) {
  const link = useMutation({ mutationFn: () => answer(api.POST("/api/v1/me/seat-link")), onError: showError });
  if (!me.is_guest) return <Redirect replace to="/account" />;
  return (
    <AccountPage title="Private link">
      <Lead icon="key">Open it in another browser, and your tables come with you.</Lead>
      <Section title="For your eyes only">
        <p>
          Whoever has this link plays as you, and sees your cards. It is not an invite. Making a new one cancels the
          last.
        </p>
        {link.data && (
          <>
            <QrCode url={link.data.url} />
            <CopyLink label="Private link" url={link.data.url} />
          </>
        )}
      </Section>
      {!link.data && (
        <ActionBar>
          <Button variant="gold" arrow disabled={link.isPending} onClick={() => link.mutate()}>
            Make my link
          </Button>
        </ActionBar>
      )}
    </AccountPage>
  );
}
