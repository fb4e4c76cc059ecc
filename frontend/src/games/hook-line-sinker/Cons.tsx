import clsx from "clsx";
import { Card, type CardProps, CardStrip, KindMark } from "../../kit";
import { humanize, listOf } from "../../lib/words";
import type { Con } from "./types";
import "./Cons.css";

const kindsOf = (con: Con) => (con.snitch ? ["snitch"] : con.types.length > 0 ? con.types : [con.kind]);

const details = (con: Con) => ({
  card: con,
  kinds: kindsOf(con),
  value: con.snitch ? null : con.value,
  rule: con.rule,
});

export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

/** "Hook and Line, worth 2" */
export const worth = (con: Con) =>
  con.snitch ? "its holder loses" : `${listOf(kindsOf(con).map(humanize))}, worth ${con.value}`;

export function ConCard({ con, className, ...rest }: { con: Con } & Omit<CardProps, "card">) {
  return <Card {...details(con)} className={clsx(className, con.types.length > 2 && "hls-any-role")} {...rest} />;
}

export function ConStrip({ con, label }: { con: Con; label?: string }) {
  return <CardStrip {...details(con)} label={label} />;
}

/** A card's types and value in very little room. `terse` leaves out the word, for the back of a card. */
export function Tally({ con, terse }: { con: Con; terse?: boolean }) {
  const kinds = kindsOf(con);
  const worded = con.snitch || (kinds.length === 1 && !terse);
  return (
    <span className="hls-tally" role="img" aria-label={worth(con)}>
      {kinds.map((kind, index) => (
        <KindMark key={kind} kind={kind}>
          {[worded && kind, !con.snitch && index === kinds.length - 1 && String(con.value)].filter(Boolean).join(" ")}
        </KindMark>
      ))}
    </span>
  );
}
