/** Why this viewer is not at the table, and the way back if there is one. */
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { Redirect } from "wouter";
import { type ApiError, answer, api } from "../api/client";
import { useMe } from "../api/session";
import { Button, ButtonLink, Loading, Notice, toast } from "../kit";
import { at } from "./source";

const home = (
  <ButtonLink variant="gold" href="/">
    Back to home
  </ButtonLink>
);

/** A watch code has stopped working. A player's own browser can read the new one, and follows it by itself. */
export function DeadLink({ code, id, tv }: { code: string; id: string | undefined; tv: boolean }) {
  const { data: view, isLoading } = useQuery({
    queryKey: ["new link", code],
    queryFn: id ? () => answer(api.GET("/api/v1/games/{id}", at({ id }))) : skipToken,
    gcTime: 0,
  });
  if (isLoading) return <Loading />;
  if (view && view.watch_code !== code) return <Redirect replace to={`/${tv ? "tv" : "watch"}/${view.watch_code}`} />;
  return (
    <Notice icon="tv" title={id ? "This link has changed" : "No such table"} action={home}>
      {id
        ? "It changes when the host removes someone, or stops sharing the replay."
        : "The link is wrong, or has changed."}{" "}
      Any player has the new one, under Show on TV.
    </Notice>
  );
}

export function NoSeat({ id, refusal, onBack }: { id: string; refusal: ApiError; onBack: () => void }) {
  const me = useMe();
  const rejoin = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/games/{id}/rejoin", at({ id }))),
    onSuccess: () => onBack(),
    onError: (error) => toast(error.message),
  });
  const signIn = `/account/sign-in?next=/t/${id}`;
  if (refusal.status === 401) {
    const action = (
      <ButtonLink variant="gold" href={signIn}>
        Sign in
      </ButtonLink>
    );
    return (
      <Notice icon="padlock" title="Who goes there?" action={action}>
        Sign in to see this table. If you are new here, or were a guest in another browser, open the host’s invite link.
      </Notice>
    );
  }
  if (refusal.code === "left") {
    const back = (
      <Button variant="gold" disabled={rejoin.isPending} onClick={() => rejoin.mutate()}>
        Take my seat back
      </Button>
    );
    return (
      <Notice icon="exit-door" title="You left this table" action={back}>
        {refusal.message}
      </Notice>
    );
  }
  if (refusal.code === "removed")
    return (
      <Notice icon="boot-kick" title="You were removed" action={home}>
        {refusal.message}
      </Notice>
    );
  const ways = (
    <>
      <ButtonLink variant="gold" href={`${signIn}&other`}>
        Sign in as someone else
      </ButtonLink>
      <ButtonLink href="/">Back to home</ButtonLink>
    </>
  );
  return (
    <Notice icon="treasure-map" title="Not your table" action={ways}>
      This browser is signed in as <bdi>{me?.name ?? "someone"}</bdi>, who has no seat at it. If you had one, the host
      may have handed it to another browser. If you play here under another name, sign in. Otherwise ask the host for an
      invite.
    </Notice>
  );
}
