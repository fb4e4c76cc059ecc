import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useMode } from "../api/rulesets";
import { useMe } from "../api/session";
import type { View } from "../api/types";
import { Button, Confirm, Dialog, Switch, toast } from "../kit";
import { setMuted, useMuted } from "../lib/sound";
import { duration, HOUR } from "../lib/time";
import { ClockChoices, LlmSwitch } from "../setup/SettingsForm";
import { isHost, isOver, namesOf, peopleOf, useTable } from "./context";
import { FormerPlayers, Roster } from "./Roster";
import { at } from "./source";
import { useCommand } from "./useMove";
import "./Menu.css";

function HostTools({ onDone }: { onDone: () => void }) {
  const { view } = useTable();
  const mode = useMode(view);
  const { run, change, pending } = useCommand();
  const [ending, setEnding] = useState(false);
  const playing = view.status === "playing";
  const lobby = view.status === "lobby";
  const late = peopleOf(view)
    .map(({ seat }) => seat)
    .filter((seat) => seat !== view.you && view.waiting_on.includes(seat));
  const runAndClose = (call: Parameters<typeof run>[0]) => run(call, { onSuccess: onDone });
  return (
    <>
      <h3 className="label ruled">As the host</h3>
      <div className="menu-buttons">
        {playing && (
          <Button
            icon="pause-button"
            disabled={pending}
            onClick={() => runAndClose((table) => api.POST("/api/v1/games/{id}/pause", table))}
          >
            Pause
          </Button>
        )}
        {playing && view.turn_seconds !== null && (
          <Button
            icon="clock"
            disabled={pending}
            onClick={() =>
              runAndClose((table) => api.POST("/api/v1/games/{id}/extend", { ...table, body: { seconds: null } }))
            }
          >
            Add {duration(view.turn_seconds)}
          </Button>
        )}
        {late.length > 0 && (
          <Button
            icon="next-button"
            hint="The AI makes this one move"
            disabled={pending}
            onClick={() =>
              runAndClose((table) =>
                api.POST("/api/v1/games/{id}/skip", { ...table, body: { step: view.step, seat: null } }),
              )
            }
          >
            Skip {late.length > 2 ? `${late.length} players` : namesOf(view, late)}
          </Button>
        )}
        <Button icon="checkered-flag" onClick={() => setEnding(true)}>
          {lobby ? "Cancel the table" : "End the game"}
        </Button>
      </div>
      <Switch label="Closed to newcomers" checked={view.closed} onChange={(closed) => change({ closed })} />
      {!lobby && view.llm_available && <LlmSwitch checked={view.llm} onChange={(llm) => change({ llm })} />}
      {!lobby && mode && (
        <ClockChoices mode={mode} value={view.turn_seconds} onChange={(turn_seconds) => change({ turn_seconds })} />
      )}
      {ending && (
        <Confirm
          title={lobby ? "Cancel the table?" : "Call it a night?"}
          action={lobby ? "Cancel it for everyone" : "End it for everyone"}
          onClose={() => setEnding(false)}
          onConfirm={() => runAndClose((table) => api.POST("/api/v1/games/{id}/end", table))}
        >
          {lobby
            ? "Nobody will be able to join or play at it."
            : "The game ends now, as it stands. This cannot be undone."}
        </Confirm>
      )}
    </>
  );
}

function costOfLeaving(view: View): string {
  if (isOver(view)) return "A rematch will not seat you. You can still see the result and the replay.";
  if (view.sealed) return "This try is then lost. To keep it for later, just go back to the home screen.";
  if (peopleOf(view).length > 1)
    return view.status === "lobby"
      ? "You can join again with the invite."
      : "An AI stand-in plays your cards. You can take your seat back from All tables.";
  return view.seats.some(({ kept }) => kept)
    ? "You are the last person here, so the game pauses until one of you takes their seat back."
    : "You are the last person here, so the game is abandoned. To keep it for later, just go back to the home screen.";
}

function Leave() {
  const { view } = useTable();
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const leave = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/games/{id}/leave", at(view))),
    onSuccess: () => navigate("/"),
    onError: (error) => toast(error.message),
  });
  return (
    <>
      <Button icon="exit-door" onClick={() => setAsking(true)}>
        Leave the table
      </Button>
      {asking && (
        <Confirm title="Leave the table?" action="Leave" onClose={() => setAsking(false)} onConfirm={leave.mutate}>
          {costOfLeaving(view)}
        </Confirm>
      )}
    </>
  );
}

export function Menu({ shortcuts, onClose }: { shortcuts: ReactNode; onClose: () => void }) {
  const { view, game } = useTable();
  const me = useMe();
  const muted = useMuted();
  const { run } = useCommand();
  const seated = view.you !== null && !isOver(view);
  const delegate = (delegates: boolean) =>
    run((table) => api.PATCH("/api/v1/games/{id}/seat", { ...table, body: { delegates } }));
  return (
    <Dialog title={view.name || "This table"} onClose={onClose}>
      {shortcuts && <div className="menu-buttons">{shortcuts}</div>}
      <Switch label="Sounds" checked={!muted} onChange={(on) => setMuted(!on)} />
      {seated && game.delegation && (
        <Switch
          label="Let the AI make my minor choices"
          hint={game.delegation}
          checked={view.delegates}
          onChange={delegate}
        />
      )}
      {seated && (view.turn_seconds ?? HOUR) >= HOUR && (
        <Link className="link" href={me?.is_guest ? `/account/sign-up?next=/t/${view.id}` : "/account/notices"}>
          {me?.is_guest ? "Make an account, to play on from any device" : "Get a notice when it is your move"}
        </Link>
      )}
      {view.llm && !isHost(view) && (
        <p className="quiet">What players write with their cards is sent to an LLM to be judged.</p>
      )}
      {view.status !== "lobby" && (
        <>
          <h3 className="label ruled">Who is here</h3>
          <Roster />
        </>
      )}
      {isHost(view) && <FormerPlayers />}
      {seated && isHost(view) && !view.sealed && <HostTools onDone={onClose} />}
      {seated && me?.is_guest && !isHost(view) && view.invite_code && (
        <Link className="link" href={`/join/${view.invite_code}?back`}>
          I already had another seat here
        </Link>
      )}
      {view.you !== null && !view.left && <Leave />}
    </Dialog>
  );
}
