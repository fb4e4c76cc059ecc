import type { Action } from "../../api/types";
import { ActionBar, Button, Card, CardStrip, Headline, Note, TextArea } from "../../kit";
import { choiceField, textField, useDraft, useMove, Who } from "../../table";
import { allPlays, among, face } from "./cards";
import { Job } from "./Job";
import { useLarceny } from "./types";
import { useTurnedTo } from "./useTurnedTo";

/** Black Bag Job: plan by plan, the Chief picks a Catch and the moment when it strikes. */
export function SpringSurprises({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const [position, setPosition] = useDraft("plan", 0);
  const [picks, setPicks] = useDraft<Record<string, string[]>>("surprises", {});
  const [remarks, setRemarks] = useDraft<Record<string, string>>("remarks", {});
  const section = useTurnedTo(position);
  const plans = allPlays(table);
  const plan = plans[position];
  if (!plan) return null;
  const [surprise, before, remark] = [`catch_${position + 1}`, `before_${position + 1}`, `reason_${position + 1}`];
  const offered = choiceField(action, surprise)?.options.map(({ value }) => value) ?? [];
  const choice = (field: string, id: string) => ({
    selected: picks[field]?.[0] === id,
    onSelect: () => setPicks({ ...picks, [field]: [id] }),
  });
  const last = position === plans.length - 1;
  const owed = picks[before] ? !picks[surprise] && "Pick the Catch" : "Pick the Fix";
  return (
    <>
      <Job brief />
      <section className="lar-section stack" key={position} ref={section}>
        <Headline>Spring a surprise</Headline>
        <div className="lar-columns">
          <div className="stack">
            <div className="spread">
              {plan.seat !== null && <Who seat={plan.seat} />}
              <span className="quiet">
                Plan {position + 1} of {plans.length}
              </span>
            </div>
            <Note taped>{plan.pitch}</Note>
            <h3 className="label">1 · Tap the Fix that it interrupts</h3>
            {plan.cards.map((card) => (
              <CardStrip
                key={card.id}
                {...face(card)}
                label={picks[before]?.[0] === card.id ? "It strikes just before" : undefined}
                {...choice(before, card.id)}
              />
            ))}
          </div>
          <div>
            <h3 className="label">2 · Pick the Catch</h3>
            <ul className="lar-plays">
              {among(table.chief_cards, offered).map((card) => (
                <li key={card.id}>
                  <Card card={card} size="fill" {...choice(surprise, card.id)} />
                </li>
              ))}
            </ul>
          </div>
        </div>
      </section>
      <ActionBar
        above={
          picks[surprise] && (
            <TextArea
              label="How it happens, if you like"
              rows={1}
              maxLength={textField(action, remark)?.max}
              value={remarks[remark] ?? ""}
              onChange={(text) => setRemarks({ ...remarks, [remark]: text })}
            />
          )
        }
      >
        {position > 0 && <Button onClick={() => setPosition(position - 1)}>Back</Button>}
        <Button
          variant="gold"
          arrow
          disabled={pending || Boolean(owed)}
          onClick={() => (last ? play(action.name, { ...picks, ...remarks }) : setPosition(position + 1))}
        >
          {owed || (last ? "Spring it" : "Next plan")}
        </Button>
      </ActionBar>
    </>
  );
}
