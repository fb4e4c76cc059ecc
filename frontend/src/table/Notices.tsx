/** What a seated player must be told, or asked, outside the game itself. */
import { useEffect, useState } from "react";
import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { Banner, Button, Confirm } from "../kit";
import { storedValue } from "../lib/storage";
import { isHost, isOver, seatOf, useTable } from "./context";
import { TvDialog } from "./Invite";
import { useAttendance } from "./useAttendance";
import { useCommand } from "./useMove";

/** The last piece of news of this kind that this browser's player has dismissed. */
function useDismissed<T>(kind: string, initial: T): [T, (news: T) => void] {
  const store = storedValue(`told:${useTable().view.id}:${kind}`, initial);
  return [store.useValue(), store.set];
}

function MadeHost() {
  const { view } = useTable();
  const [told, dismiss] = useDismissed("host", 0);
  if (view.host_since <= told) return null;
  return (
    <Banner icon="crenel-crown" onDismiss={() => dismiss(view.host_since)}>
      <b>You are the host now.</b> The table menu has your tools.
    </Banner>
  );
}

function LinksChanged() {
  const { view } = useTable();
  const [known, dismiss] = useDismissed("links", "");
  const [showing, setShowing] = useState(false);
  useEffect(() => {
    if (!known) dismiss(view.watch_code);
  });
  if (!known || known === view.watch_code) return null;
  const done = () => {
    setShowing(false);
    dismiss(view.watch_code);
  };
  return (
    <>
      <Banner icon="tv" actions={<Button onClick={() => setShowing(true)}>Get the TV back</Button>} onDismiss={done}>
        {isOver(view) ? "The TV link has changed." : "The join code and the TV link have changed."}
      </Banner>
      {showing && <TvDialog onClose={done} />}
    </>
  );
}

const LLM_TROUBLES = {
  failing: "The LLM is not answering.",
  server_spent: "This server has used today’s LLM allowance.",
  host_spent: "Your tables have used today’s LLM allowance.",
  table_spent: "This table has used today’s LLM allowance.",
};

function LlmTrouble() {
  const trouble = useTable().view.llm_trouble;
  const [told, dismiss] = useDismissed("llm", "");
  useEffect(() => {
    if (!trouble && told) dismiss("");
  });
  if (!trouble || trouble === told) return null;
  return (
    <Banner icon="robot-antennas" onDismiss={() => dismiss(trouble)}>
      <b>{LLM_TROUBLES[trouble]}</b> The built-in judge rules{" "}
      {trouble === "failing" ? "until it is back" : "until midnight UTC"}.
    </Banner>
  );
}

function Claim({ claim }: { claim: Schemas["SeatClaim"] }) {
  const { view } = useTable();
  const { run, pending } = useCommand();
  const [asking, setAsking] = useState(false);
  const holder = seatOf(view, claim.seat).name;
  const route = "/api/v1/games/{id}/claims/{claim}";
  const params = { path: { id: view.id, claim: claim.id } };
  const actions = (
    <>
      <Button disabled={pending} onClick={() => setAsking(true)}>
        Hand it over
      </Button>
      <Button disabled={pending} onClick={() => run(() => api.DELETE(route, { params }))}>
        Refuse
      </Button>
    </>
  );
  return (
    <>
      <Banner icon="key" actions={actions}>
        <bdi>{claim.name}</bdi> asks for <b>{holder}’s seat</b>, from another browser.
      </Banner>
      {asking && (
        <Confirm
          title={`Is it really ${holder}?`}
          action="Yes, hand it over"
          onClose={() => setAsking(false)}
          onConfirm={() => run(() => api.POST(route, { params }))}
        >
          Anyone with the invite can ask, so check with them. They get the seat’s cards and points, and the browser that
          had it loses it.
        </Confirm>
      )}
    </>
  );
}

function MovedFor() {
  const { view, log } = useTable();
  const [told, dismiss] = useDismissed("moved-for", 0);
  const [seenOnArrival] = useState(view.seen);
  const last = log.findLast(({ seat, timed_out }) => timed_out && seat === view.you);
  if (!last || last.number <= told || (last.skipped ? last.number <= seenOnArrival : view.missed === 0)) return null;
  return (
    <Banner icon="hourglass" onDismiss={() => dismiss(last.number)}>
      <b>{last.skipped ? "You were skipped" : "You ran out of time"},</b> so the AI moved for you.
    </Banner>
  );
}

function HostAway() {
  const { view } = useTable();
  const { run, pending } = useCommand();
  const late = useAttendance()?.may_skip.find((seat) => view.waiting_on.includes(seat));
  if (late === undefined || view.status !== "playing") return null;
  const body = { step: view.step, seat: late };
  const { name } = seatOf(view, late);
  const skip = (
    <Button disabled={pending} onClick={() => run((table) => api.POST("/api/v1/games/{id}/skip", { ...table, body }))}>
      Skip {name}
    </Button>
  );
  return (
    <Banner icon="hourglass" actions={skip}>
      <b>The host is away{late !== view.host && `, and so is ${name}`}.</b> The AI can make this move.
    </Banner>
  );
}

function PutAway() {
  const { run, pending } = useCommand();
  const pickUp = (
    <Button disabled={pending} onClick={() => run((table) => api.POST("/api/v1/games/{id}/resume", table))}>
      Pick it up
    </Button>
  );
  return (
    <Banner icon="cardboard-box" actions={pickUp}>
      This table was put away, since nobody had come for a long time.
    </Banner>
  );
}

export function Notices() {
  const { view } = useTable();
  return (
    <>
      {isHost(view) && <MadeHost />}
      {isHost(view) && <LinksChanged />}
      <LlmTrouble />
      {view.claims.slice(0, 1).map((claim) => (
        <Claim key={claim.id} claim={claim} />
      ))}
      <MovedFor />
      <HostAway />
      {view.put_away && view.status === "lobby" && <PutAway />}
    </>
  );
}
