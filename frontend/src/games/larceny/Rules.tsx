import { useQuery } from "@tanstack/react-query";
import { rulesetsQuery } from "../../api/rulesets";

interface RulesProps {
  mode?: string;
  /** The mode as this table plays it. */
  variant?: { name: string; rules: string };
}

export function Rules({ mode, variant }: RulesProps) {
  const all = useQuery(rulesetsQuery).data?.find(({ key }) => key === "larceny")?.modes ?? [];
  const modes = variant ? [variant] : all.filter(({ key }) => mode === undefined || key === mode);
  return (
    <>
      <p>
        The <b>Crew</b> is after a <b>Score</b>, and a <b>Catch</b> or two is in the way. Your cards are <b>Fixes</b>:
        tools, tricks and useful friends. You play them face down, with a pitch if you like, and the <b>Chief</b> picks
        a winner. There are no right answers, only convincing ones. The players take turns as Chief, unless an AI has
        the job or everyone votes.
      </p>
      {modes.map(({ name, rules }) => (
        <section key={name} className="stack">
          <h2>{name}</h2>
          <p>{rules}</p>
        </section>
      ))}
      <h2>Specialists</h2>
      <p>
        A “Hire a…” card is an ordinary Fix, or you can hire it before you make your play, which discards it for its
        action. The Pickpocket’s action takes two cards from a rival. The others draw, trade, sell, scavenge, or show
        you a hand or the Catches to come. They do not act in Heist or Troubleshooters.
      </p>
      <h2>House rules</h2>
      <ul>
        <li>
          A game is six rounds, rounded up so that everyone is Chief equally often. The leader wins, and ties are
          shared.
        </li>
        <li>The host may set the number of rounds or a target, turn pitches off, or end the game early.</li>
        <li>You can take a face-down play back until the last one is in.</li>
        <li>Plays are shown without names until the verdict, except in Heist, Troubleshooters and Black Bag Job.</li>
        <li>
          At a table that pitches aloud, they turn up one player at a time, and AI rivals leave the judging to people.
        </li>
        <li>
          Under an AI Chief you have one “Objection!” a game: a new argument for a play that lost the last verdict. If
          it is upheld you get a point, and nobody loses one. The game’s last verdict is final.
        </li>
        <li>No Specialist takes a card that its victim needs to finish the round.</li>
        <li>Where a decision is shared, AI seats wait until the people have passed or asked them to play.</li>
        <li>A latecomer starts at the next round with no points, and is Chief from the next lap on.</li>
        <li>When a pile runs out its discards are shuffled, and after them the cards that have been won.</li>
      </ul>
    </>
  );
}
