import { CardBack, Headline, Icon, Stamp, useQuestion } from "../../kit";
import { humanize } from "../../lib/words";
import { nameOf, Who } from "../../table";
import { ConCard, ConStrip, signed } from "./Cons";
import { Peeked } from "./Peeked";
import { whose } from "./places";
import { type Con, type ConView, type Plan, type Sighting, useCons } from "./types";
import "./Reveal.css";

export const lacks = ({ missing }: Plan) =>
  `No card is left to be ${missing.map((role) => `the ${humanize(role)}`).join(" or ")}.`;

export function outcome(plan: Plan): string {
  return { complete: `Worth ${plan.total}`, incomplete: "No Plan", snitched: "Sold out" }[plan.status];
}

/** Three cards, of which the first `turned` are face up. */
function Turning({ cards, turned, roles }: { cards: readonly Con[]; turned: number; roles?: Plan["roles"] }) {
  return (
    <ul className="hls-turning">
      {cards.map((con, index) => (
        <li key={con.id}>
          {index < turned ? (
            <ConCard con={con} size="fill" className="flip" />
          ) : (
            <CardBack name={`Card ${index + 1}`} size="fill" />
          )}
          {roles && (
            <span className="label">
              {turned >= cards.length && (roles[index] ? `The ${roles[index]}` : "No role")}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

interface LastMovesProps {
  view: ConView;
  /** What the viewer's own last move showed. */
  peeked: readonly Sighting[];
  lines: readonly { number: number; text: string }[];
}

export function LastMoves({ view, peeked, lines }: LastMovesProps) {
  const list = useQuestion<HTMLOListElement>(null);
  return (
    <div className="hls-last">
      <Headline>The last moves</Headline>
      {peeked.length > 0 && <Peeked view={view} sightings={peeked} />}
      <ol ref={list} className="note on-paper typed" aria-label="The last moves">
        {lines.map(({ number, text }) => (
          <li key={number} className="deal">
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function CommonsReveal({
  view,
  starter,
  commons,
  turned,
}: {
  view: ConView;
  starter: number;
  commons: readonly Con[];
  turned: number;
}) {
  return (
    <div className="hls-reveal">
      <Headline>The Heist is on</Headline>
      <p className="hls-lead">{nameOf(view, starter)} started it. First, the Commons.</p>
      <Turning cards={commons} turned={turned} />
    </div>
  );
}

/** A Plan's sum, with the first `rules` of its bonuses, and the total once `summed`. */
function Sum({ plan, rules, summed }: { plan: Plan; rules: number; summed: boolean }) {
  if (plan.status !== "complete") {
    return <p>{plan.status === "snitched" ? "Whoever holds the Snitch loses." : lacks(plan)}</p>;
  }
  return (
    <dl>
      <div>
        <dt>Cards: {plan.cards.map((con) => con.value).join(" + ")}</dt>
        <dd>{plan.cards.reduce((sum, con) => sum + con.value, 0)}</dd>
      </div>
      {plan.bonuses.slice(0, rules).map(({ card, points }) => (
        <div key={card.id} className="deal">
          <dt>
            <b>{card.title}.</b> {card.rule}
          </dt>
          <dd>{signed(points)}</dd>
        </div>
      ))}
      {summed && (
        <div className="hls-total">
          <dt>In all</dt>
          <dd>{plan.total}</dd>
        </div>
      )}
    </dl>
  );
}

interface PlanRevealProps {
  view: ConView;
  plan: Plan;
  /** The best total so far. */
  toBeat: number | null;
  /** 0 is face down; then come three cards, each rule that fired, and the stamp. */
  beat: number;
}

export function PlanReveal({ view, plan, toBeat, beat }: PlanRevealProps) {
  const rules = beat - plan.cards.length;
  const stamped = rules > plan.bonuses.length;
  const summing = stamped || (rules >= 0 && plan.status === "complete");
  const sum = useQuestion(summing);
  return (
    <div className="hls-reveal">
      <Headline>{`${whose(view, plan.seat)} hand`}</Headline>
      <p className="hls-lead">{toBeat === null ? "No Plan stands yet." : `The total to beat is ${toBeat}.`}</p>
      <Turning cards={plan.cards} turned={beat} roles={plan.roles} />
      {summing && (
        <div ref={sum} className="hls-sum on-paper deal">
          <Sum plan={plan} rules={rules} summed={stamped} />
          {stamped && <Stamp>{outcome(plan)}</Stamp>}
        </div>
      )}
    </div>
  );
}

export function OutOfTime() {
  return (
    <div className="hls-too-late">
      <Icon name="empty-hourglass" />
      <Headline>The party’s over</Headline>
      <p className="hls-lead">
        All three Commons cards are face up, and nobody started the Heist. Everyone goes home with nothing.
      </p>
    </div>
  );
}

/** Every hand and its sum, for the podium. */
export function Finale() {
  const { table } = useCons().view;
  if (table.ending === "out_of_time") return <p>Time ran out before anyone started the Heist.</p>;
  if (table.ending === null) return null;
  return (
    <div className="hls-finale">
      {table.plans.map((plan) => (
        <section key={plan.seat} className="stack">
          <header className="spread">
            <Who seat={plan.seat} />
            <b>{outcome(plan)}</b>
          </header>
          {plan.cards.map((con) => (
            <ConStrip key={con.id} con={con} />
          ))}
          {plan.status === "incomplete" && <p className="quiet">{lacks(plan)}</p>}
          {plan.bonuses.map(({ card, points }) => (
            <p key={card.id} className="quiet">
              {signed(points)} from {card.title}
            </p>
          ))}
        </section>
      ))}
      <section className="stack">
        <header className="spread">
          <b>The Commons</b>
        </header>
        {table.commons.map((con) => con.side === "front" && <ConStrip key={con.id} con={con} />)}
      </section>
    </div>
  );
}
