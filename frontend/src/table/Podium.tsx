import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { Redirect, useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useMode } from "../api/rulesets";
import { usePublicUrl } from "../api/session";
import type { Settings } from "../api/types";
import { Evening } from "../evening/Evening";
import { KeepCrew } from "../evening/KeepCrew";
import { mostWanted, titleOf } from "../evening/nextGame";
import { Onward } from "../evening/Onward";
import { ActionBar, announce, Button, ButtonLink, Dialog, Notice, Switch, toast } from "../kit";
import { CopyLink } from "../kit/Share";
import { Stage } from "../kit/Stage";
import { playSound } from "../lib/sound";
import { withoutSeats } from "../setup/options";
import { Afterwards } from "../solo/atTable";
import { KeepCards } from "../writing/KeepCards";
import { isHost, peopleOf, seatOf, useTable } from "./context";
import { outcome } from "./ranking";
import { SettingsDialog } from "./SettingsDialog";
import { BestPitches, Standings, useEnding } from "./Standings";
import { at, highlightsQuery, replayQuery } from "./source";
import { useCommand } from "./useMove";

function ShareDialog({ onClose }: { onClose: () => void }) {
  const { view } = useTable();
  const { run } = useCommand();
  const origin = usePublicUrl();
  const share = (on: boolean) =>
    run((table) => (on ? api.POST("/api/v1/games/{id}/share", table) : api.DELETE("/api/v1/games/{id}/share", table)));
  return (
    <Dialog title="Share the replay" onClose={onClose}>
      <p>Anyone with the link can read the names, the pitches and the verdicts. It holds no hand and no chat.</p>
      {isHost(view) && <Switch label="Share a read-only link" checked={view.replay_code !== null} onChange={share} />}
      {view.replay_code && <CopyLink label="Replay link" url={`${origin}/replay/${view.replay_code}`} />}
    </Dialog>
  );
}

/** The way on from here: the host deals again, and the others follow. */
function Again({ onward }: { onward: ReactNode }) {
  const { view } = useTable();
  const mode = useMode(view);
  const [, navigate] = useLocation();
  const [choosing, setChoosing] = useState(false);
  const rematch = useMutation({
    async mutationFn(body: Settings) {
      const next = await answer(api.POST("/api/v1/games/{id}/rematch", { ...at(view), body }));
      // Alone there is nobody to wait for. If it cannot start as it is, the lobby says why.
      if (peopleOf(next).length === 1 && next.seats.length >= next.min_seats)
        await api.POST("/api/v1/games/{id}/start", at(next));
      return next;
    },
    onSuccess: ({ id }) => navigate(`/t/${id}`),
    onError: (error) => toast(error.message),
  });
  const [wanted] = mostWanted(view.next_games, view.host);
  if (onward && !rematch.isPending) return onward;
  if (!isHost(view) || view.left) {
    return (
      <ActionBar>
        <p className="waiting">
          <span>
            {view.left ? (
              "You have left this table"
            ) : (
              <>
                <b>{seatOf(view, view.host).name}</b> starts the next game
              </>
            )}
          </span>
        </p>
        <ButtonLink href="/">Home</ButtonLink>
      </ActionBar>
    );
  }
  return (
    <ActionBar
      above={
        <Button disabled={rematch.isPending} onClick={() => setChoosing(true)}>
          Same crew, another game
        </Button>
      }
    >
      <Button
        variant="gold"
        arrow
        hint={wanted && titleOf(wanted)}
        disabled={rematch.isPending}
        onClick={() =>
          rematch.mutate(wanted ? { ruleset: wanted.ruleset, mode: wanted.mode, options: wanted.options } : {})
        }
      >
        {wanted ? "Play the table’s pick" : "Play again"}
      </Button>
      {choosing && (
        <SettingsDialog
          title="What next?"
          action="Play this next"
          pending={rematch.isPending}
          onSave={(draft) => rematch.mutate({ ...draft, options: withoutSeats(draft.options, mode) })}
          onClose={() => setChoosing(false)}
        />
      )}
    </ActionBar>
  );
}

export function Podium({ rematchIsNews }: { rematchIsNews: boolean }) {
  const { view, game, tv } = useTable();
  const seated = view.you !== null;
  const played = view.table !== null;
  const { data: replay } = useQuery({ ...replayQuery({ id: view.id }), enabled: seated && played });
  const { data: watched } = useQuery({ ...highlightsQuery(view), enabled: !seated && !tv && played });
  const [sharing, setSharing] = useState(false);
  const result = outcome(view, useEnding());
  const finished = view.status === "finished";
  useEffect(() => {
    announce(`The game is over. ${result}.`);
    if (finished) playSound("win");
  }, [result, finished]);

  if (tv && view.rematch) return <Redirect replace to={`/tv/${view.rematch.watch_code}`} />;
  const onward = view.rematch && <Onward rematch={view.rematch} isNews={rematchIsNews} />;
  return (
    <Stage cued={!tv}>
      {finished ? (
        <Standings />
      ) : (
        <Notice icon="tumbleweed" title={result}>
          {played ? "Everyone left before the end." : "This table closed before its game began."}
        </Notice>
      )}
      {played && (
        <div className="afterwards stack">
          {seated && view.sealed && <Afterwards />}
          {finished && !view.sealed && <Evening />}
          {finished && game.Finale && <game.Finale />}
          {seated && (
            <div className="menu-buttons">
              <ButtonLink icon="film-projector" href={`/t/${view.id}/replay`}>
                Replay
              </ButtonLink>
              {(isHost(view) || view.replay_code) && !view.sealed && (
                <Button icon="share" onClick={() => setSharing(true)}>
                  Share
                </Button>
              )}
              <KeepCrew />
            </div>
          )}
          <KeepCards />
          {/* A TV gives each of them the whole screen, in its encore. */}
          {!view.sealed && !tv && <BestPitches highlights={replay?.highlights ?? watched ?? []} />}
          {seated && !view.sealed && <Afterwards />}
        </div>
      )}
      {seated && !view.sealed && <Again onward={onward} />}
      {!seated && onward}
      {sharing && <ShareDialog onClose={() => setSharing(false)} />}
    </Stage>
  );
}
