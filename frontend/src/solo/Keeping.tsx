import { useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { answer, api, queryClient } from "../api/client";
import { announce, Button, toast } from "../kit";
import { listOf } from "../lib/words";
import { useTable } from "../table/context";
import { at } from "../table/source";
import type { Pitch } from "./queries";

/** Puts a pitch in the scrapbook, or takes it out if it is there. */
export function useKeeping() {
  return useMutation({
    async mutationFn({ game, entry, place, kept }: Pitch) {
      if (kept === null) await answer(api.POST("/api/v1/me/scrapbook", { body: { game, entry, place } }));
      else await answer(api.DELETE("/api/v1/me/scrapbook/{page}", { params: { path: { page: kept } } }));
      announce(kept === null ? "Kept in your scrapbook." : "Taken out of your scrapbook.");
    },
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["solo", "pitches"] }),
    onError: (error) => toast(error.message),
  });
}

/** My pitches at this table that have been ruled on, each a tap from the scrapbook. */
export function MyPitches({ as: Heading }: { as: "h2" | "h3" }) {
  const { view, log } = useTable();
  const { mutate, isPending } = useKeeping();
  const { data } = useQuery({
    queryKey: ["solo", "pitches", view.id],
    queryFn: async () => (await answer(api.GET("/api/v1/games/{id}/pitches", at(view)))).results,
  });
  // The log stops short of a verdict that is still being revealed.
  const pitches = data?.filter(({ entry }) => entry <= (log.at(-1)?.number ?? 0));
  if (!pitches?.length) return null;
  return (
    <section className="stack">
      <div className="spread">
        <Heading>Your pitches</Heading>
        <Link className="link" href="/scrapbook">
          Scrapbook
        </Link>
      </div>
      <ul className="stack">
        {pitches.map((pitch) => (
          <li key={`${pitch.entry}.${pitch.place}`} className="solo-slip on-paper">
            <div id={`pitch-${pitch.entry}-${pitch.place}`}>
              <p className="label">
                {pitch.won ? "Won" : "Lost"} with {listOf(pitch.cards.map(({ title }) => title))}
              </p>
              <p className="typed">“{pitch.text}”</p>
            </div>
            <Button
              icon={pitch.kept === null ? "paper-clip" : "check"}
              aria-pressed={pitch.kept !== null}
              aria-describedby={`pitch-${pitch.entry}-${pitch.place}`}
              onClick={() => isPending || mutate(pitch)}
            >
              {pitch.kept === null ? "Keep" : "Kept"}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
