import { useMutation } from "@tanstack/react-query";
import { useMemo } from "react";
import { type ApiError, answer, api, isRefusal } from "../api/client";
import { useGame } from "../games";
import { Button, ButtonLink, Failure, Loading, Notice, Page, toast } from "../kit";
import { TableContext } from "./context";
import { Frame } from "./Frame";
import { at, type Source } from "./source";
import { useLiveTable } from "./useLiveTable";

/** Why this viewer is not at the table, and the way back if there is one. */
function Outside({ source, refusal, onBack }: { source: Source; refusal: ApiError; onBack: () => void }) {
  const rejoin = useMutation({
    mutationFn: (id: string) => answer(api.POST("/api/v1/games/{id}/rejoin", at({ id }))),
    onSuccess: () => onBack(),
    onError: (error) => toast(error.message),
  });
  const home = (
    <ButtonLink variant="gold" href="/">
      Back to home
    </ButtonLink>
  );
  if (refusal.status === 401) {
    const signIn = (
      <ButtonLink variant="gold" href={`/account/sign-in?next=${location.pathname}`}>
        Sign in
      </ButtonLink>
    );
    return (
      <Notice icon="padlock" title="Who goes there?" action={signIn}>
        Sign in to see this table. If you are new here, ask the host for the invite link.
      </Notice>
    );
  }
  if (refusal.code === "left" && "id" in source) {
    const back = (
      <Button variant="gold" disabled={rejoin.isPending} onClick={() => rejoin.mutate(source.id)}>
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
  return (
    <Notice icon="treasure-map" title="No such table" action={home}>
      The link may be wrong, or the table may be someone else’s. Ask the host for an invite.
    </Notice>
  );
}

/** A table, from a seat (`id`) or for a spectator (`code`). */
export default function TablePage({ id, code = "", tv = false }: { id?: string; code?: string; tv?: boolean }) {
  const source = useMemo(() => (id ? { id } : { code }), [id, code]);
  const { table, online, dropped } = useLiveTable(source);
  const game = useGame(table.data?.view.ruleset);
  if (isRefusal(table.error))
    return (
      <Page title="Heists">
        <Outside source={source} refusal={table.error} onBack={table.refetch} />
      </Page>
    );
  if (!table.data && table.error)
    return (
      <Page title="Heists">
        <Failure error={table.error} retry={table.refetch} />
      </Page>
    );
  if (!table.data || !game)
    return (
      <main className="screen">
        <Loading>Casing the joint</Loading>
      </main>
    );
  return (
    <TableContext value={{ ...table.data, game, tv, source, online }}>
      <Frame dropped={dropped} />
    </TableContext>
  );
}
