import type { ReactNode } from "react";
import { Avatar, Chip, Name, Stamp } from "../../kit";
import { otherAuthor, seatOf, Who } from "../../table";
import { type Ballot, type Plan, type Remark, useThieves } from "./types";
import { against, titles, verdict } from "./words";
import "./Record.css";

const JUDGES = { builtin: "built-in judge", llm: "language model" };

function Said({ remark }: { remark: Remark }) {
  const { view } = useThieves();
  const { seat, kind, text } = remark;
  const other = otherAuthor(view, remark);
  const who = other ? { seat, name: other } : seatOf(view, seat);
  return (
    <li className="gt-said">
      <Avatar who={who} size={26} />
      <p>
        <Name who={who} you={!other && seat === view.you} /> {kind === "clarification" && <Chip>Clarifies</Chip>}{" "}
        <bdi>{text}</bdi>
      </p>
    </li>
  );
}

export function Remarks({ remarks }: { remarks: readonly Remark[] }) {
  const numbered = remarks.map((remark, number) => ({ remark, number }));
  return (
    <ul className="gt-remarks">
      {numbered.map(({ remark, number }) => (
        <Said key={number} remark={remark} />
      ))}
    </ul>
  );
}

/** One opened vote. `children` says which way it went. */
export function BallotSlip({
  ballot: { seat, author, reason, judge },
  children,
}: {
  ballot: Ballot;
  children: ReactNode;
}) {
  return (
    <div className="gt-slip on-paper">
      <div className="gt-slip-head">
        <Who seat={seat} author={author} />
        {children}
      </div>
      {reason && <p className="typed">{reason}</p>}
      {judge && <p className="quiet">{JUDGES[judge]}</p>}
    </div>
  );
}

/** A Plan that has been voted on, in a few lines. `omit` is whatever its surroundings already say. */
export function PastPlan({ plan, omit }: { plan: Plan; omit?: "author" | "room" }) {
  const { view } = useThieves();
  return (
    <div className="gt-past">
      <div className="gt-past-head">
        <p>
          {(omit !== "author" || otherAuthor(view, plan)) && (
            <>
              <Who seat={plan.seat} author={plan.author} size={24} /> with{" "}
            </>
          )}
          <b>{titles(plan.cards)}</b> {omit !== "room" && `against ${against(plan)}`}
        </p>
        <Stamp small>{verdict(plan)}</Stamp>
      </div>
      {plan.text && <p className="typed">“{[plan.text, ...plan.amendments].join(" ")}”</p>}
      {plan.clarifications.length > 0 && (
        <p>
          <b>The Defender:</b> {plan.clarifications.join(" ")}
        </p>
      )}
    </div>
  );
}
