import { type FormEvent, useEffect, useEffectEvent, useRef } from "react";
import { announce, Button, Cue } from "../../kit";
import { findAction, textField, useMove, useWords, Who } from "../../table";
import { PastPlan, Remarks } from "./Record";
import { type Building, type Plan, useThieves } from "./types";
import { openDoubts, STAGES, turnKey, writerOf } from "./words";

function HistoryNote({ title, plans, omit }: { title: string; plans: readonly Plan[]; omit?: "room" }) {
  if (plans.length === 0) return null;
  const numbered = plans.map((plan, number) => ({ plan, number }));
  return (
    <section className="note note-taped on-paper gt-history" aria-label={title}>
      <h2>{title}</h2>
      {numbered.map(({ plan, number }) => (
        <PastPlan key={number} plan={plan} omit={omit} />
      ))}
    </section>
  );
}

export function History({ building }: { building?: Building }) {
  const { table } = useThieves();
  const last = table.stage === "after_second_room";
  const failed = (last ? building?.failed_on_obstacle : building?.failed_on_room) ?? [];
  return (
    <>
      <HistoryNote title={last ? "This obstacle’s history" : "This Room’s history"} plans={failed} omit="room" />
      {table.beaten.map((plan) => (
        <HistoryNote key={plan.stage} title={`Back in ${STAGES[plan.stage]}`} plans={[plan]} />
      ))}
    </>
  );
}

function Speak() {
  const { view, table } = useThieves();
  const { play, pending } = useMove();
  const [text, setText] = useWords("remark", turnKey(table));
  const [comment, clarify] = [findAction(view, "comment"), findAction(view, "clarify")];
  const first = comment ?? clarify;
  if (view.phase === "write_gear") return null;
  if (!first) return view.actions.length > 0 && <p className="quiet">You have had your say. The chat is still open.</p>;
  const closed = pending || text.trim() === "";
  const say = async (action: string) => (await play(action, { text })) && setText("");
  function submit(event: FormEvent) {
    event.preventDefault();
    if (first && !closed) say(first.name);
  }
  return (
    <form className="gt-speak" onSubmit={submit}>
      <input
        className="input"
        aria-label="Your comment"
        placeholder={view.you === table.thief ? "Stand up for it…" : "Poke a hole in it…"}
        maxLength={textField(first, "text")?.max}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {comment && (
        <Button type="submit" disabled={closed}>
          Say
        </Button>
      )}
      {clarify && (
        <Button title="State it as a fact about your Room" disabled={closed} onClick={() => say("clarify")}>
          Clarify
        </Button>
      )}
    </form>
  );
}

function useSpokenRemarks(): void {
  const { view, table } = useThieves();
  const heard = useRef(table.remarks.length);
  const speak = useEffectEvent((total: number) => {
    for (const remark of table.remarks.slice(heard.current))
      if (remark.seat !== view.you) announce(`${writerOf(view, remark)} says: ${remark.text}`);
    heard.current = total;
  });
  useEffect(() => speak(table.remarks.length), [table.remarks.length]);
}

export function Discussion({ amending }: { amending: boolean }) {
  const { view, table } = useThieves();
  useSpokenRemarks();
  const elsewhere = amending ? [] : openDoubts(view);
  const remarks = table.remarks.filter((remark) => !elsewhere.includes(remark));
  const last = remarks.at(-1);
  const isNews = last && last.seat !== view.you && last.kind !== "doubt";
  const did = last?.kind === "clarification" ? "clarified the Room" : "commented";
  return (
    <section className="gt-discussion" aria-label="Discussion">
      <h2>Discussion</h2>
      {remarks.length > 1 && <Remarks remarks={remarks.slice(0, -1)} />}
      <Cue
        className="gt-discussion"
        label={last ? `${writerOf(view, last)} ${did}` : ""}
        news={isNews && `${turnKey(table)}:${table.remarks.indexOf(last)}`}
      >
        {last ? (
          <Remarks remarks={[last]} />
        ) : (
          <p className="quiet">{table.plan ? "No comments yet." : "It opens when a Plan is told."}</p>
        )}
        {table.plan && <Speak />}
      </Cue>
    </section>
  );
}

export function Jury() {
  const { view, table } = useThieves();
  const jurors = view.seats.filter(({ kind }) => kind === "judge");
  if (jurors.length === 0) return null;
  return (
    <section className="gt-jury" aria-label="The jury">
      <h2>The jury</h2>
      {jurors.map(({ seat, blurb }) => (
        <p key={seat}>
          <Who seat={seat} done={table.voted.includes(seat)} /> <span className="quiet">{blurb}</span>
        </p>
      ))}
    </section>
  );
}
