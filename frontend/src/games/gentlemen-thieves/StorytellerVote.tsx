import clsx from "clsx";
import { ActionBar, Button, Headline } from "../../kit";
import { numberKey, useNumberKeys } from "../../lib/keys";
import { choiceField, findAction, seatOf, useDraft, useMove, Who } from "../../table";
import { inSight } from "./inSight";
import { PastPlan } from "./Record";
import { streetFor, useThieves } from "./types";
import { TakeBack, useReason } from "./Voting";

export function StorytellerVote() {
  const { view, table } = useThieves();
  const { play, pending } = useMove();
  const { reason, field } = useReason();
  const [picked, pick] = useDraft<string | null>("storyteller", null);
  const form = findAction(view, "vote");
  const offered = choiceField(form, "vote")?.options.map(({ value }) => value) ?? [];
  const tellers = streetFor(view);
  const candidates = tellers.map(({ seat }) => `${seat}`).filter((seat) => offered.includes(seat));
  const favourite = table.your_ballot?.choice ?? picked;
  const name = favourite && seatOf(view, Number(favourite)).name;
  useNumberKeys(candidates.length, (index) => pick(candidates[index] ?? null));
  const stories = table.stories.map((plan, turn) => ({ plan, turn }));
  return (
    <div className="gt-storytellers stack">
      <Headline>Who told it best?</Headline>
      <p ref={inSight}>
        Vote for another player: the best break-in, the best card, the best defence. Here is each turn’s best Plan.
      </p>
      <ul>
        {tellers.map(({ seat }) => (
          <li key={seat} className={clsx("sheet on-paper stack", favourite === `${seat}` && "gt-favourite")}>
            <div className="gt-slip-head">
              <Who seat={seat} size={40} done={table.voted.includes(seat)} />
              {candidates.includes(`${seat}`) && (
                <Button
                  aria-label={`Choose ${seatOf(view, seat).name}`}
                  aria-pressed={picked === `${seat}`}
                  aria-keyshortcuts={numberKey(candidates.indexOf(`${seat}`))}
                  onClick={() => pick(`${seat}`)}
                >
                  Choose
                </Button>
              )}
            </div>
            {stories.map(({ plan, turn }) => plan.seat === seat && <PastPlan key={turn} plan={plan} omit="author" />)}
          </li>
        ))}
      </ul>
      {form && (
        <ActionBar above={field}>
          <Button
            variant="gold"
            disabled={pending || !picked}
            onClick={() => picked && play("vote", { vote: [picked], reason })}
          >
            {name ? `Vote for ${name}` : "Choose a player"}
          </Button>
        </ActionBar>
      )}
      {findAction(view, "take_back") && <TakeBack cast={`for ${name}`} />}
    </div>
  );
}
