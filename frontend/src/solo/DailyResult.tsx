import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { answer, api, queryClient } from "../api/client";
import { usePublicUrl } from "../api/session";
import { ActionBar, Button, ButtonLink, Icon, Switch, toast } from "../kit";
import { copyFrom } from "../kit/Share";
import { count } from "../lib/words";
import { PitchPage } from "./PitchPage";
import { type Daily, useDaily } from "./queries";

function TodaysBest({ shown }: { shown: boolean }) {
  const { data: best, error } = useQuery({
    queryKey: ["solo", "daily-pitches"],
    queryFn: async () => (await answer(api.GET("/api/v1/daily/pitches"))).results,
  });
  const show = useMutation({
    mutationFn: (shown: boolean) => answer(api.PATCH("/api/v1/daily", { body: { shown } })),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["solo"] }),
    onError: (refusal) => toast(refusal.message),
  });
  return (
    <section className="stack">
      <h2>Today’s best pitches</h2>
      <Switch
        label="Show mine"
        hint="Anyone who has finished today can read your name, points and winning pitches."
        checked={show.isPending ? show.variables : shown}
        onChange={show.mutate}
      />
      {error && <p className="warning">{error.message}</p>}
      {best?.length === 0 && <p className="quiet">Nobody has shown a winning pitch yet.</p>}
      <ul className="solo-columns">
        {best?.map((pitch) => (
          <li key={`${pitch.name}${pitch.cards[0]?.id}${pitch.text}`}>
            <PitchPage pitch={pitch} by={`${pitch.name}, ${count(pitch.points, "point")}`} />
          </li>
        ))}
      </ul>
    </section>
  );
}

const MARKS: Record<string, [name: string, icon: string]> = {
  "🟨": ["won", "check"],
  "⬛": ["lost", "cross"],
  "💎": ["took the Score", "cut-diamond"],
  "⚖": ["objection upheld", "scales"],
};

/** A row of the result in cut paper, since emoji differ from one device to the next. */
function Round({ row }: { row: string }) {
  const marks = [...row].flatMap((mark) => (MARKS[mark] ? [MARKS[mark]] : []));
  if (marks.length === 0) return null;
  return (
    <li>
      {marks.map(([name, icon], place) => (
        <span key={place} role="img" aria-label={name} data-mark={icon}>
          <Icon name={icon} />
        </span>
      ))}
    </li>
  );
}

/** `children` go between the result and the day's best pitches. */
export function DailyResult({ daily, share, children }: { daily: Daily; share: string; children: ReactNode }) {
  const [headline, ...rows] = share.split("\n");
  const today = useDaily().data;
  const field = useRef<HTMLTextAreaElement>(null);
  const text = `${share}\n${usePublicUrl()}/daily`;
  return (
    <>
      <section className="solo-result sheet on-paper">
        <h2>{headline}</h2>
        <ol className="solo-rounds">
          {rows.map((row, round) => (
            <Round key={round} row={row} />
          ))}
        </ol>
        <textarea
          ref={field}
          className="visually-hidden"
          aria-label="Your result"
          tabIndex={-1}
          readOnly
          value={text}
        />
        <p className="solo-streak">
          <b>{daily.streak}</b> <span className="label">{daily.streak === 1 ? "day" : "days"} in a row</span>
          <span className="quiet">A new heist at midnight UTC</span>
        </p>
      </section>
      {children}
      {today?.date === daily.date && <TodaysBest shown={today.shown} />}
      <ActionBar>
        <ButtonLink href="/">Home</ButtonLink>
        <Button variant="gold" onClick={() => copyFrom(field.current)}>
          Copy the result
        </Button>
      </ActionBar>
    </>
  );
}
