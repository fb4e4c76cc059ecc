import { useState } from "react";
import { api } from "../api/client";
import { billing } from "../games/catalogue";
import { Button, Dialog } from "../kit";
import { count } from "../lib/words";
import { namesOf, peopleOf, useTable } from "../table/context";
import { useCommand } from "../table/useMove";
import { mostWanted, type NextGame, titleOf } from "./nextGame";
import "./evening.css";

export function NextVote() {
  const { view } = useTable();
  const { run, pending } = useCommand();
  const [choosing, setChoosing] = useState(false);
  const games = view.next_games;
  const wanted = mostWanted(games, view.host);
  const mayVote = view.you !== null && !view.left;
  if (view.rematch || games.length === 0 || peopleOf(view).length < 2 || !(mayVote || wanted.length > 0)) return null;

  const option = (game: NextGame, words: string) => (
    <Button
      key={`${game.ruleset}/${game.mode}`}
      aria-pressed={game.votes.some((seat) => seat === view.you)}
      hint={game.votes.length > 0 && `${count(game.votes.length, "vote")}: ${namesOf(view, game.votes)}`}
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
          {[...new Set(games.map(({ ruleset }) => ruleset))].map((ruleset) => (
            <section key={ruleset} className="stack" aria-label={billing(ruleset).name}>
              <h3 className="label ruled">{billing(ruleset).name}</h3>
              <div className="next-games">
                {games.filter((game) => game.ruleset === ruleset).map((game) => option(game, game.name))}
              </div>
            </section>
          ))}
        </Dialog>
      )}
    </section>
  );
}
