import type { Action } from "../../api/types";
import { ActionBar, Button, Headline, TextArea } from "../../kit";
import { textField, useDraft, useMove } from "../../table";
import { Asked } from "./Asked";
import { allPlays } from "./cards";
import { Job } from "./Job";
import { Plays } from "./Plays";
import { useLarceny } from "./types";
import { useCardWords } from "./useCardWords";

/** The Chief pins a card to a Catch and says what it changes. */
export function TwistForm({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const plays = allPlays(table);
  const only = table.modifier?.card.id ?? (plays.length === 1 ? plays[0]?.id : undefined);
  const [picked, pick] = useDraft("modifier", only);
  const [texts, setText] = useCardWords("twist", table.modifier ? [table.modifier.card] : plays);
  const text = texts[picked ?? ""] ?? "";
  const how = textField(action, "text");
  const untold = how !== undefined && !text.trim();
  const position = table.modifier?.catch ?? plays.find(({ id }) => id === picked)?.catch ?? undefined;
  const twisted = position === undefined ? undefined : table.catches[position];
  return (
    <>
      <Job brief={plays.length > 0} now={table.modifier?.catch} />
      <section className="lar-section">
        <Asked leads={plays.length > 0}>
          <Headline>{twisted ? `Twist ${twisted.title}` : "Pick the twist"}</Headline>
          <p className="lar-hint quiet">
            {table.modifier
              ? "Nobody played on this Catch, so it gets a second one."
              : "The card you pick now works against the Crew."}
          </p>
        </Asked>
        <Plays
          plays={plays}
          label={(one) => `On ${table.catches[one.catch ?? 0]?.title}`}
          picked={picked}
          onPick={pick}
        />
      </section>
      <ActionBar
        above={
          picked &&
          how && (
            <TextArea
              label="How it changes the Catch"
              rows={1}
              maxLength={how.max}
              value={text}
              onChange={(words) => setText(picked, words)}
            />
          )
        }
      >
        <Button
          variant="gold"
          arrow
          disabled={pending || !picked || untold}
          onClick={() => picked && play(action.name, { modifier: [picked], ...(how && { text }) })}
        >
          {picked && untold ? "Now say how" : how ? "Twist the Catch" : "Twist it, and say how"}
        </Button>
      </ActionBar>
    </>
  );
}
