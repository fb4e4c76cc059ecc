import type { Action } from "../../api/types";
import { ActionBar, Button, Card, CardStrip, Headline, Note, TextArea, useQuestion } from "../../kit";
import { choiceField, textField, useDraft, useMove } from "../../table";
import { Credit } from "./Credit";
import { allPlays, among, face } from "./cards";
import { choicesFor, emptyPlaces, wordsFor } from "./forms";
import { Job } from "./Job";
import { useLarceny } from "./types";
import { useCardWords } from "./useCardWords";

/** Black Bag Job: plan by plan, the Chief picks a Catch and the moment when it strikes. */
export function SpringSurprises({ action }: { action: Action }) {
  const { table } = useLarceny();
  const { play, pending } = useMove();
  const plans = allPlays(table);
  const [position, setPosition] = useDraft("plan", 0);
  const [fixes, setFixes] = useDraft("interrupted", emptyPlaces(plans.length));
  const [catches, setCatches] = useDraft("sprung", emptyPlaces(plans.length));
  const [remarks, setRemark] = useCardWords("remark", table.chief_cards);
  const [plan, fix, surprise] = [plans[position], fixes[position], catches[position]];
  const asked = useQuestion(`${position}/${Boolean(fix)}`);
  if (!plan) return null;
  const offered = choiceField(action, `catch_${position + 1}`)?.options.map(({ value }) => value) ?? [];
  const last = position === plans.length - 1;
  const owed = fix ? !surprise && "Pick the Catch" : "Pick the Fix";
  const submit = () =>
    play(action.name, {
      ...choicesFor("before", fixes),
      ...choicesFor("catch", catches),
      ...wordsFor(action, "reason", catches, remarks),
    });
  return (
    <>
      <Job brief />
      <section className="lar-section stack" key={position}>
        <Headline>Spring a surprise</Headline>
        <div className="lar-columns">
          <div className="stack" ref={fix ? undefined : asked}>
            <div className="spread">
              <Credit to={plan} />
              <span className="quiet">
                Plan {position + 1} of {plans.length}
              </span>
            </div>
            {plan.pitch && <Note taped>{plan.pitch}</Note>}
            <h3 className="label">1 · Tap the Fix that it interrupts</h3>
            <div className="lar-story">
              {plan.cards.map((card, index) => (
                <CardStrip
                  key={card.id}
                  {...face(card)}
                  label={fix === card.id ? "Just before" : `Step ${index + 1}`}
                  selected={fix === card.id}
                  onSelect={() => setFixes(fixes.with(position, card.id))}
                />
              ))}
            </div>
          </div>
          <div className="lar-surprises" ref={fix ? asked : undefined}>
            <h3 className="label">2 · Pick the Catch</h3>
            {among(table.chief_cards, offered).map((card) => (
              <Card
                key={card.id}
                card={card}
                size="fill"
                selected={surprise === card.id}
                onSelect={() => setCatches(catches.with(position, card.id))}
              />
            ))}
          </div>
        </div>
      </section>
      <ActionBar
        above={
          surprise && (
            <TextArea
              label="How it happens, if you like"
              rows={1}
              maxLength={textField(action, `reason_${position + 1}`)?.max}
              value={remarks[surprise] ?? ""}
              onChange={(text) => setRemark(surprise, text)}
            />
          )
        }
      >
        {position > 0 && <Button onClick={() => setPosition(position - 1)}>Back</Button>}
        <Button
          variant="gold"
          arrow
          disabled={pending || Boolean(owed)}
          onClick={() => (last ? submit() : setPosition(position + 1))}
        >
          {owed || (last ? "Spring it" : "Next plan")}
        </Button>
      </ActionBar>
    </>
  );
}
