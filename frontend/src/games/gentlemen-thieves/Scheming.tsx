import { useRef } from "react";
import { ActionBar, Button, Slot, TextArea } from "../../kit";
import { listOf } from "../../lib/words";
import { findAction, useMove } from "../../table";
import { PlanCards, PlanWords, Sheet } from "./Sheet";
import { useThieves } from "./types";
import type { Scheme } from "./useScheme";
import { ahead, stakes } from "./words";

const SEND: Record<string, string> = {
  break_in: "Break in",
  go_on: "Go on",
  face_obstacle: "Tell the Plan",
  amend: "Amend the Plan",
};

/** The Thief puts a Plan or an amendment together. The gold button always names the next thing to do. */
export function Scheming({ scheme }: { scheme: Scheme }) {
  const { view, table } = useThieves();
  const { play } = useMove();
  const note = useRef<HTMLTextAreaElement>(null);
  const { form, target, picked, text, pending } = scheme;
  const stop = findAction(view, "stop");
  const pickGear = stop ? "Pick Gear to go on" : "Pick some Gear";
  const missing = !target ? "Pick a Building" : scheme.needsGear ? pickGear : null;
  const written = !scheme.words || text.trim() !== "";
  const title = table.plan ? "What do you add?" : `How do you beat ${target && ahead(target, table.stage)}?`;
  return (
    <>
      <Sheet
        seat={table.thief}
        title={target ? title : "Which Building will you rob?"}
        detail={stop && target && stakes(table, target)}
        at={target}
        shows={target && "field"}
      >
        <div className="gt-plan">
          <PlanCards cards={[...(table.plan?.cards ?? []), ...picked]}>
            {scheme.needsGear && (
              <li>
                <Slot>Pick Gear from your hand or the pool</Slot>
              </li>
            )}
          </PlanCards>
          <div className="stack">
            {picked.map((card) => {
              const tags = scheme.forbidden(card);
              return (
                tags.length > 0 && (
                  <p key={card.id} className="warning">
                    {card.title} is tagged {listOf(tags)}, which this Building forbids.
                  </p>
                )
              );
            })}
            {scheme.words ? (
              <TextArea
                ref={note}
                label={
                  table.plan ? `Amendment ${table.plan.amendments.length + 1} of ${table.max_amendments}` : "Your Plan"
                }
                placeholder="Say what you do with each card."
                rows={3}
                maxLength={scheme.words.max}
                value={text}
                onChange={scheme.setText}
              />
            ) : (
              <p className="typed">Lay out your cards, and then tell it aloud.</p>
            )}
            {table.plan && <p className="quiet">You may add cards too. Everyone votes anew.</p>}
            {table.plan && <PlanWords plan={table.plan} label="So far" />}
          </div>
        </div>
      </Sheet>
      <ActionBar>
        {table.plan && <Button onClick={() => scheme.setAmending(false)}>Cancel</Button>}
        {stop && (
          <Button variant="paper" className="gt-half" disabled={pending} onClick={() => play("stop")}>
            {table.gold_counts ? `Stop with ${table.gold_for_one_room} Gold` : "Stop here"}
          </Button>
        )}
        <Button
          variant="gold"
          className={stop && "gt-half"}
          arrow={!missing && written}
          disabled={pending || missing !== null}
          onClick={written ? scheme.send : () => note.current?.focus()}
        >
          {missing ?? (written ? SEND[form?.name ?? ""] : `Write your ${scheme.planning ? "Plan" : "amendment"}`)}
        </Button>
      </ActionBar>
    </>
  );
}
