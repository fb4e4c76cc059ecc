import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../api/client";
import { modeOf, rulesetsQuery } from "../api/rulesets";
import { billing } from "../games/catalogue";
import { Button, Dialog } from "../kit";
import { count } from "../lib/words";
import { namesOf, peopleOf, useTable } from "../table/context";
import { useCommand } from "../table/useMove";
import { mostWanted, type NextGame, titleOf } from "./nextGame";
import "./evening.css";

export function NextVote() {
  const { view, tv } = useTable();
  const { data: rulesets } = useQuery(rulesetsQuery);
  const { run, pending } = useCommand();
  const [choosing, setChoosing] = useState(false);
  const games = view.next_games;
  const wanted = mostWanted(games, view.host);
  const mayVote = view.you !== null && !view.left;
  if (view.rematch || games.length === 0 || peopleOf(view).length < 2 || !(mayVote || tv || wanted.length > 0))
    return null;

  const modesOf = (ruleset: string) => games.filter((game) => game.ruleset === ruleset);
  // A long list at the top would push the other games out of sight.
  const shortestFirst = [...new Set(games.map(({ ruleset }) => ruleset))].sort(
    (one, other) => modesOf(one).length - modesOf(other).length,
  );
  const option = (game: NextGame, words: string, about?: string) => (
    <Button
      key={`${game.ruleset}/${game.mode}`}
      aria-pressed={game.votes.some((seat) => seat === view.you)}
      hint={game.votes.length > 0 ? `${count(game.votes.length, "vote")}: ${namesOf(view, game.votes)}` : about}
      disabled={pending}
      onClick={() =>
        run(
          (table) => api.PUT("/api/v1/games/{id}/next", { ...table, body: { ruleset: game.ruleset, mode: game.mode } }),
          { onSuccess: () => setChoosing(false) },
        )
      }
    >
      {words}
    </Button>
  );
  return (
    <section className="stack">
      <h2>What next?</h2>
      {mayVote ? (
        <div className="next-games">
          {wanted.map((game) => option(game, titleOf(game)))}
          <Button icon="card-random" onClick={() => setChoosing(true)}>
            {wanted.length > 0 ? "Vote for another" : "Vote on the next game"}
          </Button>
        </div>
      ) : wanted.length === 0 ? (
        <p>Vote for the next game on your phones.</p>
      ) : (
        <ol className="scoreboard">
          {wanted.map((game, place) => (
            <li key={titleOf(game)} data-leads={place === 0 || undefined}>
              {titleOf(game)} <b>{count(game.votes.length, "vote")}</b>
            </li>
          ))}
        </ol>
      )}
      {choosing && (
        <Dialog title="Vote on the next game" onClose={() => setChoosing(false)}>
          {shortestFirst.map((ruleset) => (
            <section key={ruleset} className="stack" aria-label={billing(ruleset).name}>
              <h3 className="label ruled">{billing(ruleset).name}</h3>
              <div className="next-games">
                {modesOf(ruleset).map((game) => option(game, game.name, modeOf(rulesets, game)?.summary))}
              </div>
            </section>
          ))}
        </Dialog>
      )}
    </section>
  );
}
