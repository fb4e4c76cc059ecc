import clsx from "clsx";
import { Activity, useEffect, useState } from "react";
import { answer, api } from "../api/client";
import thief from "../art/thief.svg";
import { Audience } from "../evening/Audience";
import { billing } from "../games/catalogue";
import { Button, Notice, toast } from "../kit";
import { Boundary } from "../kit/Boundary";
import { FlagCard } from "../kit/CardCloseUp";
import { useTitle } from "../kit/Page";
import { useDesktop } from "../lib/media";
import { forget } from "../lib/storage";
import { InStep } from "../show/InStep";
import { TvScene } from "../show/TvScene";
import { TvShow } from "../show/TvShow";
import { Greeting } from "../solo/atTable";
import { CatchUp, useMissed } from "./CatchUp";
import { Controls } from "./Controls";
import { isOver, TableContext, useTable } from "./context";
import { Clock, Header } from "./Header";
import { viewAt } from "./history";
import { Lobby } from "./Lobby";
import { Notices } from "./Notices";
import { Play } from "./Play";
import { Podium } from "./Podium";
import { playedOn } from "./pacing";
import { SeatRail } from "./Seats";
import { at } from "./source";
import { TalkColumn } from "./Talk";
import { showsInvite, TvInvite, useTvFit } from "./Tv";
import { Unsent } from "./Unsent";
import { draftsKey } from "./useDraft";
import { useReveals, useViewBefore } from "./useReveals";
import "./Frame.css";

const MANY_REVEALS = 3;
const SUBTITLES = { lobby: "Gathering the crew", finished: "Game over", abandoned: "Abandoned" };

const flagCard = (id: string) => (card: string, reason: string) =>
  answer(api.POST("/api/v1/games/{id}/flags", { ...at({ id }), body: { card, reason } })).then(
    () => true,
    (error: Error) => {
      toast(error.message);
      return false;
    },
  );

/** Everything around a game's own screens. */
export function Frame({ dropped }: { dropped: boolean }) {
  const table = useTable();
  const { view, log, game, tv } = table;
  const desktop = useDesktop();
  const screen = useTvFit(tv);
  const reveals = useReveals(game, view, log);
  const [missed, dismissMissed] = useMissed(reveals.arrivedAt);
  const catchingUp = missed.length > 0;
  const [reveal] = reveals.pending;
  useTitle(view.name || billing(view.ruleset).name);

  const [rematchIsNews] = useState(!view.rematch);
  const over = isOver(view);
  useEffect(() => {
    if (over) forget(draftsKey(view.id));
  }, [over, view.id]);

  // The seats and the log beside a reveal stay as they were before it, so that they give nothing away.
  const calm = useViewBefore(view, reveal?.entry.number);
  const logUpTo = (last: number) => log.filter(({ number }) => number <= last);
  const unspoilt = reveal ? { ...table, log: logUpTo(reveal.entry.number - 1) } : table;

  const { status } = view;
  const underWay = status === "playing" || status === "paused";
  const rails = (desktop || tv) && game.layout === "rails" && (underWay || reveal !== undefined);
  const talkColumn = desktop && !tv && (rails || (game.layout === "rails" && over));

  return (
    <div
      ref={screen}
      className={clsx("screen", tv && "screen-tv", tv && underWay && showsInvite(view) && "screen-inviting")}
      data-ruleset={view.ruleset}
    >
      <Header subtitle={reveal?.scene.subtitle ?? (underWay ? game.subtitle(view) : SUBTITLES[status])}>
        <Clock />
        {!tv && (
          <TableContext value={unspoilt}>
            <Controls talkInSight={talkColumn} />
          </TableContext>
        )}
      </Header>
      {dropped && (
        <p className="table-offline" role="status">
          Reconnecting…
        </p>
      )}
      {view.you !== null && <Notices />}
      {view.you !== null && underWay && <Greeting hidden={reveal !== undefined || catchingUp} />}
      {view.you !== null && !reveal && !catchingUp && <Unsent />}
      <div className="table-body">
        {rails && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <aside className="table-rail" aria-label="Seats" tabIndex={0}>
            <TableContext value={{ ...unspoilt, view: calm }}>
              <SeatRail />
            </TableContext>
            {!tv && view.seats.length < 7 && <img src={thief} alt="" />}
          </aside>
        )}
        <main className="table-main" data-step={view.step}>
          <FlagCard value={view.you === null ? null : flagCard(view.id)}>
            {status === "lobby" && <Lobby />}
            {underWay && (
              <Activity mode={reveal || catchingUp ? "hidden" : "visible"}>
                <Play seatStrip={game.layout === "rails" && !rails} />
              </Activity>
            )}
            {catchingUp && (
              <CatchUp
                missed={missed}
                reveals={reveals.pending}
                onWatch={dismissMissed}
                onSkip={() => {
                  dismissMissed();
                  reveals.skipAll();
                }}
              />
            )}
            {!catchingUp && reveal && (
              <TableContext value={{ ...table, view: viewAt(view, reveal.entry), log: logUpTo(reveal.entry.number) }}>
                <Boundary
                  key={reveal.key}
                  fallback={
                    <Notice
                      icon="scroll-unfurled"
                      title="Meanwhile"
                      action={<Button onClick={reveals.next}>Continue</Button>}
                    >
                      {reveal.entry.text}
                    </Notice>
                  }
                >
                  {tv ? (
                    <TvScene
                      reveal={reveal}
                      hurried={reveals.hurried && playedOn(view, log, reveal)}
                      onDone={reveals.next}
                    />
                  ) : (
                    <InStep
                      reveal={reveal}
                      onDone={reveals.next}
                      unattended={view.you === null}
                      hurried={reveals.hurried}
                      extra={
                        reveals.pending.length > MANY_REVEALS && <Button onClick={reveals.skipAll}>Skip all</Button>
                      }
                    />
                  )}
                </Boundary>
              </TableContext>
            )}
            {over && !reveal && !catchingUp && <Podium rematchIsNews={rematchIsNews} />}
          </FlagCard>
        </main>
        {talkColumn && (
          <TableContext value={unspoilt}>
            <TalkColumn />
          </TableContext>
        )}
      </div>
      <Audience revealing={reveal !== undefined || catchingUp} />
      {tv && <TvShow reveal={reveal} />}
      {tv && underWay && <TvInvite />}
    </div>
  );
}
