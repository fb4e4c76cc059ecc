import clsx from "clsx";
import { ActionBar, Button, Headline, useQuestion } from "../../kit";
import { numberKey, useNumberKeys } from "../../lib/keys";
import { choiceField, findAction, seatOf, useDraft, Who } from "../../table";
import { PastPlan } from "./Record";
import { streetFor, useThieves } from "./types";
import { TakeBack, useBallot } from "./Voting";

export function StorytellerVote() {
  const { view, table } = useThieves();
  const { cast, field, pending } = useBallot("storyteller");
  const question = useQuestion(view.phase);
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
      <div ref={question} className="stack">
        <Headline>Who told it best?</Headline>
        <p>Vote for another player: the best break-in, card or defence. Each turn’s best Plan is below.</p>
        <div className="gt-candidates">
          {candidates.map((seat, index) => (
            <Button
              key={seat}
              data-card=""
              aria-label={`Choose ${seatOf(view, Number(seat)).name}`}
              aria-pressed={picked === seat}
              aria-keyshortcuts={numberKey(index)}
              onClick={() => pick(seat)}
            >
              <bdi className="ellipsis">{seatOf(view, Number(seat)).name}</bdi>
            </Button>
          ))}
        </div>
      </div>
      <ul>
        {tellers.map(({ seat }) => (
          <li key={seat} className={clsx("sheet on-paper stack", favourite === `${seat}` && "gt-favourite")}>
            <Who seat={seat} size={40} done={table.voted.includes(seat)} />
            {stories.map(({ plan, turn }) => plan.seat === seat && <PastPlan key={turn} plan={plan} omit="author" />)}
          </li>
        ))}
      </ul>
      {form && (
        <ActionBar above={field}>
          <Button variant="gold" disabled={pending || !picked} onClick={() => picked && cast(picked)}>
            {name ? `Vote for ${name}` : "Choose a player"}
          </Button>
        </ActionBar>
      )}
      {findAction(view, "take_back") && <TakeBack cast={`for ${name}`} />}
    </div>
  );
}
