import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { isRefusal } from "../api/client";
import type { Entry, Schemas, View } from "../api/types";
import { useGame } from "../games";
import { ActionBar, Button, ButtonLink, Failure, Loading, Notice, Page } from "../kit";
import { useTitle } from "../kit/Page";
import { Stage } from "../kit/Stage";
import { useKeydown } from "../lib/keys";
import { TableContext, useTable } from "./context";
import { Header } from "./Header";
import { viewAt } from "./history";
import { LogLines, lineOf } from "./Log";
import { type Reveal, revealsOf } from "./pacing";
import { ScenePlayer } from "./ScenePlayer";
import { BestPitches, Standings } from "./Standings";
import { replayQuery } from "./source";
import "./Frame.css";

type Replay = Schemas["Replay"];

/** A replay has no table and nobody's seat. Scenes and the log read no more of a view than this. */
const viewOf = ({ entries, highlights, updated_at, ...game }: Replay) =>
  ({
    ...game,
    id: "",
    you: null,
    table: null,
    options: {},
    waiting_on: [],
    actions: [],
  }) satisfies Partial<View> as unknown as View;

/** The game as pages: each reveal, and between them what the log says. */
function stepsOf(log: Entry[], reveals: Reveal[], told: (entry: Entry) => boolean): (Reveal | Entry[])[] {
  const steps: (Reveal | Entry[])[] = [];
  for (const entry of log) {
    const own = reveals.filter((reveal) => reveal.entry === entry && !reveal.scene.passing);
    const last = steps.at(-1);
    if (own.length > 0) steps.push(...own);
    else if (Array.isArray(last)) last.push(entry);
    else if (told(entry)) steps.push([entry]);
  }
  return steps;
}

function Steps({ replay, back }: { replay: Replay; back: string }) {
  const table = useTable();
  const { view, log, game } = table;
  const steps = stepsOf(log, revealsOf(game, view, log), (entry) => lineOf(table, entry) !== null);
  const [index, setIndex] = useState(0);
  const step = steps[index];
  const go = (to: number) => setIndex(Math.max(0, Math.min(to, steps.length)));
  const previous = <Button icon="back" aria-label="Previous" disabled={index === 0} onClick={() => go(index - 1)} />;
  useTitle("Replay");
  useKeydown(({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") go(index + (key === "ArrowLeft" ? -1 : 1));
  });
  return (
    <div className="screen" data-ruleset={view.ruleset}>
      <Header back={back} subtitle={step ? `Replay · ${index + 1} of ${steps.length}` : "Replay · the end"}>
        {step && <Button onClick={() => go(steps.length)}>Result</Button>}
      </Header>
      <main className="table-body">
        {Array.isArray(step) ? (
          <Stage key={index}>
            <div className="page-column">
              <div className="sheet on-paper deal">
                <LogLines entries={step} />
              </div>
            </div>
            <ActionBar>
              {previous}
              <Button variant="gold" arrow onClick={() => go(index + 1)}>
                Next
              </Button>
            </ActionBar>
          </Stage>
        ) : step ? (
          <TableContext value={{ ...table, view: viewAt(view, step.entry) }}>
            <ScenePlayer
              key={step.key}
              scene={{ ...step.scene, next: "Next" }}
              extra={previous}
              onDone={() => go(index + 1)}
            />
          </TableContext>
        ) : (
          <Stage>
            <Standings />
            <div className="afterwards">
              <BestPitches highlights={replay.highlights} />
            </div>
            <ActionBar>
              {previous}
              <ButtonLink variant="gold" href={back}>
                {back === "/" ? "Play Heists" : "Back to the table"}
              </ButtonLink>
            </ActionBar>
          </Stage>
        )}
      </main>
    </div>
  );
}

/** A game to step through: one's own (`id`), or one that a host shared (`code`). */
export default function ReplayPage({ id, code = "" }: { id?: string; code?: string }) {
  const { data: replay, error, refetch } = useQuery(replayQuery(id ? { id } : { code }));
  const game = useGame(replay?.ruleset);
  if (isRefusal(error))
    return (
      <Page title="Replay">
        <Notice icon="film-projector" title="No such replay">
          The link is wrong, or the host has stopped sharing it.
        </Notice>
      </Page>
    );
  if (!replay || !game)
    return <Page title="Replay">{error ? <Failure error={error} retry={refetch} /> : <Loading />}</Page>;
  return (
    <TableContext value={{ view: viewOf(replay), log: replay.entries, game, tv: false, source: null, online: [] }}>
      <Steps replay={replay} back={id ? `/t/${id}` : "/"} />
    </TableContext>
  );
}
