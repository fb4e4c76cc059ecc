import { useEffect, useEffectEvent, useState } from "react";
import { api } from "../api/client";
import type { Action, View } from "../api/types";
import { plainGame } from "../games/plain";
import { ActionBar, announce, Button } from "../kit";
import { Boundary } from "../kit/Boundary";
import { Stage } from "../kit/Stage";
import { playSound } from "../lib/sound";
import { humanize, sentences } from "../lib/words";
import { Floor, floorOf } from "../show/Floor";
import { ActionDialog } from "./ActionForm";
import { findAction, isHost, namesOf, useTable } from "./context";
import { SeatStrip, Waiting } from "./Seats";
import { useAttendance } from "./useAttendance";
import { useCommand, useMove } from "./useMove";

/** Offers actions that no screen has controls for. */
function FormActions({ actions }: { actions: Action[] }) {
  const { view } = useTable();
  const { play, pending } = useMove();
  const [opened, setOpened] = useState<{ name: string; step: number } | null>(null);
  if (actions.length === 0) return null;
  const main = actions.find(({ optional }) => !optional);
  const open = opened?.step === view.step && findAction(view, opened.name);
  const button = (action: Action) => (
    <Button
      key={action.name}
      variant={action === main ? "gold" : "outline"}
      disabled={pending}
      onClick={() => (action.fields.length > 0 ? setOpened({ name: action.name, step: view.step }) : play(action.name))}
    >
      {action.label}
    </Button>
  );
  const others = actions.filter((action) => action !== main).map(button);
  return (
    <>
      <ActionBar above={others.length > 0 && <div className="form-options">{others}</div>}>
        {main ? button(main) : <Waiting />}
      </ActionBar>
      {open && <ActionDialog action={open} onClose={() => setOpened(null)} />}
    </>
  );
}

function whyPaused(view: View): string {
  const { reason = "host", by = null } = view.pause ?? {};
  return {
    host: by === null ? "The game is paused." : `Paused by ${namesOf(view, [by])}.`,
    missed: "Paused, because everyone missed three deadlines.",
    empty: "Paused, because everyone stepped out.",
    idle: "Put away, since nobody had moved for a long time.",
  }[reason];
}

function Paused() {
  const { view } = useTable();
  const { run, pending } = useCommand();
  const hostAway = useAttendance()?.may_resume && !view.unattended;
  const why = `${whyPaused(view)}${hostAway ? " The host is away, so anyone may resume." : ""}`;
  if (view.you === null || !(isHost(view) || view.unattended || view.put_away || hostAway))
    return (
      <ActionBar>
        <p className="waiting">{why}</p>
      </ActionBar>
    );
  return (
    <ActionBar above={<p className="quiet">{why}</p>}>
      <Button
        variant="gold"
        disabled={pending}
        onClick={() => run((table) => api.POST("/api/v1/games/{id}/resume", table))}
      >
        Resume the game
      </Button>
    </ActionBar>
  );
}

/** Says each new question aloud, and chimes when it is put to this player. */
function useAnnouncements(): void {
  const { view, game } = useTable();
  const asked = view.actions.find(({ optional }) => !optional)?.label;
  const say = useEffectEvent((_step: number, status: string, question: string | undefined) => {
    const waiting = view.waiting_on.length > 0 && `Waiting for ${namesOf(view, view.waiting_on)}`;
    announce(
      sentences(
        game.subtitle(view),
        humanize(status === "paused" ? status : view.phase),
        question ? `Your move: ${question}` : waiting,
      ),
    );
    if (question) playSound("turn");
  });
  useEffect(() => say(view.step, view.status, asked), [view.step, view.status, asked]);
}

/** A game under way. If its own screens fail, the plain forms keep it playable. */
export function Play({ seatStrip }: { seatStrip: boolean }) {
  const { view, game } = useTable();
  const floor = floorOf(view);
  useAnnouncements();
  return (
    <Stage cued idleBar={<Waiting />}>
      <Boundary
        fallback={
          <>
            <plainGame.Table />
            <FormActions actions={view.actions} />
          </>
        }
      >
        {seatStrip && <SeatStrip />}
        {floor ? (
          <Floor key={view.step} floor={floor} />
        ) : (
          <>
            <game.Table />
            <FormActions actions={view.actions.filter(({ name }) => !game.actions.includes(name))} />
          </>
        )}
      </Boundary>
      {view.status === "paused" && <Paused />}
    </Stage>
  );
}
