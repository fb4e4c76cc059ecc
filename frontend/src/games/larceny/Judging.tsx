import { useEffect, useRef } from "react";
import type { Action } from "../../api/types";
import { ActionBar, Button, Chip, Headline, TextArea } from "../../kit";
import { findAction, textField, useDraft, useMove, Waiting } from "../../table";
import { titles } from "./cards";
import { Job } from "./Job";
import { Plays } from "./Plays";
import { type LarcenyView, type Pile, useLarceny } from "./types";
import { useSlides } from "./useSlides";

function question({ mode, phase }: LarcenyView, { catches, plays }: Pile): string {
  if (phase === "twist") return "One of these twists its Catch";
  if (phase === "spring_surprises") return "The Chief has a surprise for you";
  if (phase === "improvise") return "Time to improvise";
  if (mode === "troubleshooters") return "Kept or stolen?";
  if (mode === "worst_laid_plans") return "Which plan is the worst?";
  if (plays.some((play) => play.cards.length > 1))
    return plays.length > 1 ? "Which plan is the best?" : "Does it come off?";
  return catches.length > 1 ? "Who gets us past both?" : `Who gets us past ${titles(catches)}?`;
}

export function Reason({
  action,
  name,
  value,
  onChange,
}: {
  action: Action;
  name: string;
  value: string;
  onChange: (text: string) => void;
}) {
  return (
    <TextArea
      label="Your reason, if you have one"
      rows={1}
      maxLength={textField(action, name)?.max}
      value={value}
      onChange={onChange}
    />
  );
}

/** The Chief goes through the piles one by one, and sends the whole verdict at the end. */
export function GiveVerdict({ action }: { action: Action }) {
  const { view, table } = useLarceny();
  const { play, pending } = useMove();
  const [position, setPosition] = useDraft("pile", 0);
  const [winners, setWinners] = useDraft<Record<string, string[]>>("winners", {});
  const [reasons, setReasons] = useDraft<Record<string, string>>("reasons", {});
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (position > 0) section.current?.scrollIntoView({ block: "nearest" });
  }, [position]);
  const pile = table.piles[position];
  if (!pile) return null;
  const [winner, reason] = [`winner_${position + 1}`, `reason_${position + 1}`];
  const picked = winners[winner]?.[0];
  const last = position === table.piles.length - 1;
  const confirm = last ? "Approve it" : "Next Catch";
  return (
    <>
      <Job brief now={table.piles.length > 1 ? position : undefined} />
      <section className="lar-section" key={position} ref={section}>
        <Headline>{question(view, pile)}</Headline>
        {pile.plays[0]?.seat === null && <p className="quiet">Shuffled. Names come out after your verdict.</p>}
        <Plays plays={pile.plays} picked={picked} onPick={(id) => setWinners({ ...winners, [winner]: [id] })} />
      </section>
      <ActionBar
        above={
          picked && (
            <Reason
              action={action}
              name={reason}
              value={reasons[reason] ?? ""}
              onChange={(text) => setReasons({ ...reasons, [reason]: text })}
            />
          )
        }
      >
        {position > 0 && <Button onClick={() => setPosition(position - 1)}>Back</Button>}
        <Button
          variant="gold"
          arrow
          disabled={pending || !picked}
          onClick={() => (last ? play(action.name, { ...winners, ...reasons }) : setPosition(position + 1))}
        >
          {picked ? confirm : "Pick the winner"}
        </Button>
      </ActionBar>
    </>
  );
}

function RuleOnLonePlan({ action }: { action: Action }) {
  const { play, pending } = useMove();
  const [reason, setReason] = useDraft("reason", "");
  return (
    <ActionBar above={<Reason action={action} name="reason" value={reason} onChange={setReason} />}>
      <Button variant="gold" disabled={pending} onClick={() => play("fell_through", { reason })}>
        It fell through
      </Button>
      <Button variant="gold" disabled={pending} onClick={() => play("came_off", { reason })}>
        It came off
      </Button>
    </ActionBar>
  );
}

function Argue({ action }: { action: Action }) {
  const { play, pending } = useMove();
  const [text, setText] = useDraft("argument", "");
  const { max } = textField(action, "text") ?? {};
  return (
    <ActionBar above={<TextArea label="Argue your case" rows={1} maxLength={max} value={text} onChange={setText} />}>
      <Waiting />
      <Button disabled={pending || !text.trim()} onClick={() => play(action.name, { text })}>
        Say it
      </Button>
    </ActionBar>
  );
}

/** Everything that is face up, for all but a Chief with piles to choose from. */
export function FaceUp() {
  const { view, table } = useLarceny();
  const [lone, argue] = [findAction(view, "came_off"), findAction(view, "argue")];
  return (
    <>
      <Job brief />
      <div className="lar-piles">
        {table.piles.map((pile) => (
          <section className="lar-section" key={pile.plays[0]?.id}>
            <Headline>{question(view, pile)}</Headline>
            <Plays plays={pile.plays} />
          </section>
        ))}
      </div>
      {lone && <RuleOnLonePlan action={lone} />}
      {argue && <Argue action={argue} />}
    </>
  );
}

/** What is face up, as a TV shows it. */
export function FaceUpOnTv() {
  const { view, table } = useLarceny();
  const { slide, index, total } = useSlides(table.piles);
  return (
    <div className="lar-tv">
      <Job brief now={table.piles.length > 1 ? slide?.position : undefined} />
      {slide && (
        <section className="lar-section" key={index}>
          <div className="spread">
            <Headline>{question(view, slide.pile)}</Headline>
            {total > 1 && <Chip>{`${index + 1} of ${total}`}</Chip>}
          </div>
          <Plays plays={slide.plays} />
        </section>
      )}
    </div>
  );
}
