import type { Action } from "../../api/types";
import { ActionBar, Button, Headline, TextArea } from "../../kit";
import { textField, useDraft, useMove } from "../../table";
import { allPlays } from "./cards";
import { Job } from "./Job";
import { Plays } from "./Plays";
import { useLarceny } from "./types";

/** The Chief pins a card to a Catch and says what it changes. */
export function TwistForm({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const plays = allPlays(table);
  const only = table.modifier?.card.id ?? (plays.length === 1 ? plays[0]?.id : undefined);
  const [picked, pick] = useDraft("modifier", only);
  const [text, setText] = useDraft("twist", "");
  const position = table.modifier?.catch ?? plays.find(({ id }) => id === picked)?.catch ?? undefined;
  const twisted = position === undefined ? undefined : table.catches[position];
  return (
    <>
      <Job brief={plays.length > 0} now={position} />
      <section className="lar-section">
        <Headline>{twisted ? `Twist ${twisted.title}` : "Pick the twist"}</Headline>
        <p className="quiet">
          {table.modifier
            ? "Nobody played on this Catch, so it gets a second one."
            : "The card you pick now works against the Crew."}
        </p>
        <Plays plays={plays} picked={picked} onPick={pick} />
      </section>
      <ActionBar
        above={
          <TextArea
            label="How it changes the Catch"
            rows={1}
            maxLength={textField(action, "text")?.max}
            value={text}
            onChange={setText}
          />
        }
      >
        <Button
          variant="gold"
          arrow
          disabled={pending || !picked || !text.trim()}
          onClick={() => picked && play(action.name, { modifier: [picked], text })}
        >
          {picked && !text.trim() ? "Now say how" : "Twist the Catch"}
        </Button>
      </ActionBar>
    </>
  );
}
