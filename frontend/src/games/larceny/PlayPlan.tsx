import type { Action } from "../../api/types";
import { ActionBar, Button, Card, CardStrip, Headline, Note, Slot, TextArea, toggled } from "../../kit";
import { choiceField, textField, useDraft, useMove, useWords } from "../../table";
import { Asked } from "./Asked";
import { among, face, titles } from "./cards";
import { Job } from "./Job";
import { MyHand } from "./MyHand";
import { PlanStory } from "./Plays";
import { type Play, useLarceny } from "./types";

/** The hand's cards that are picked for a field, in the order of picking. */
function usePicked(action: Action, name: string) {
  const { table } = useLarceny();
  const [draft, setIds] = useDraft<string[]>(name, []);
  const { min = 1, max = 1 } = choiceField(action, name) ?? {};
  const cards = among(table.hand, draft).slice(0, max);
  const ids = cards.map((card) => card.id);
  return { cards, ids, setIds, min, max, toggle: ({ id }: { id: string }) => setIds(toggled(ids, id, max)) };
}

function Interrupted({ plan, surprise }: { plan: Play; surprise: NonNullable<Play["surprise"]> }) {
  return (
    <>
      <Asked leads className="lar-faced">
        <Card card={surprise.catch} size="fill" className="flip" />
        <div className="stack">
          <Headline>Surprise!</Headline>
          <p>
            It strikes just before <b>{titles(among(plan.cards, [surprise.before]))}</b>.
          </p>
        </div>
      </Asked>
      {surprise.remark && <Note label="The Chief says">{surprise.remark}</Note>}
      <details className="lar-fold">
        <summary>Your plan so far</summary>
        <PlanStory play={plan} />
      </details>
    </>
  );
}

/** Several Fixes in order, and the story that goes with them: a plan, or the answer to a surprise. */
export function PlayPlan({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const { cards, ids, setIds, min, max, toggle } = usePicked(action, "fixes");
  const [pitch, setPitch] = useWords(action.name, table.round);
  const story = textField(action, "pitch");
  const untold = story !== undefined && !pitch.trim();
  const [plan] = table.my_plays;
  const moveUp = (id: string, index: number) => setIds(ids.toSpliced(index, 1).toSpliced(index - 1, 0, id));
  const confirm = plan ? "Give your answer" : "Play your plan";
  const question = table.shape.aim === "worst" ? "What is the worst way in?" : "What is the plan?";
  return (
    <>
      {!plan && <Job brief={cards.length > 0} asked={table.catches.length - 1} />}
      <section className="lar-section stack">
        {plan?.surprise ? <Interrupted plan={plan} surprise={plan.surprise} /> : <Headline>{question}</Headline>}
        <ol className="lar-steps" aria-label={plan ? "Your answer" : "Your plan"}>
          {cards.map((card, index) => (
            <li key={card.id}>
              <CardStrip {...face(card)} label={plan ? "From the bag" : index === 0 ? "First" : "Then"} />
              {index > 0 && (
                <Button aria-label={`Use ${card.title} earlier`} onClick={() => moveUp(card.id, index)}>
                  ↑
                </Button>
              )}
            </li>
          ))}
          {cards.length < min && (
            <li>
              <Slot selected>
                {plan ? "Pick from what is left in your bag" : "Tap cards in the order you use them"}
              </Slot>
            </li>
          )}
        </ol>
      </section>
      {plan && <Job brief />}
      <MyHand
        hint={min === max ? `Pick ${min}` : `Pick ${min} to ${max}`}
        selected={ids}
        onSelect={toggle}
        badge={({ id }) => (ids.includes(id) ? `Step ${ids.indexOf(id) + 1}` : undefined)}
      />
      <ActionBar
        above={
          story &&
          (cards.length > 0 || pitch) && (
            <TextArea
              label={story.label}
              placeholder={table.shape.decider === "crew" ? "Talk the table through it" : "Talk the Chief through it"}
              rows={1}
              maxLength={story.max}
              value={pitch}
              onChange={setPitch}
            />
          )
        }
      >
        <Button
          variant="gold"
          arrow
          disabled={pending || cards.length < min || untold}
          onClick={() => play(action.name, { fixes: ids, ...(story && { pitch }) })}
        >
          {cards.length >= min && untold ? "Now tell the story" : confirm}
        </Button>
      </ActionBar>
    </>
  );
}

/** Black Bag Job: cutting the hand down. */
export function PackBag({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const { ids, min, toggle } = usePicked(action, "discards");
  return (
    <>
      <Job asked={table.catches.length - 1} />
      <MyHand
        hint={`Leave ${min} behind · ${ids.length} picked`}
        selected={ids}
        onSelect={toggle}
        badge={({ id }) => (ids.includes(id) ? "Leave" : undefined)}
      />
      <ActionBar above={<p>Your bag holds {table.hand.length - min}. Pack for a surprise.</p>}>
        <Button
          variant="gold"
          arrow
          disabled={pending || ids.length < min}
          onClick={() => play(action.name, { discards: ids })}
        >
          Leave these {min} behind
        </Button>
      </ActionBar>
    </>
  );
}
