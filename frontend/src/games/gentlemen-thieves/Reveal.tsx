import type { ReactNode } from "react";
import { Avatar, Card, Chip, Headline, Icon, Name, PointBadge, Stamp, useQuestion } from "../../kit";
import { count } from "../../lib/words";
import { nameOf, Reactions, seatOf, Who } from "../../table";
import { BallotSlip, Remarks } from "./Record";
import { PlanWords } from "./Sheet";
import { type Ballot, type StorytellerChosen, type ThiefPaid, useThieves, type VotesCounted } from "./types";
import { chosen, verdict, votesFor } from "./words";
import "./Reveal.css";

function YesOrNo({ ballot }: { ballot: Ballot }) {
  const yes = ballot.choice === "yes";
  return (
    <Chip colour={yes ? "aqua" : "red"}>
      <Icon name={yes ? "check" : "cross"} /> {yes ? "It works" : "It fails"}
    </Chip>
  );
}

interface BallotsProps {
  ballots: readonly Ballot[];
  /** How many have been opened. The rest are sealed slips, so that nothing shifts as they turn. */
  opened: number;
  choice: (ballot: Ballot) => ReactNode;
}

/** The screen follows the ballots as they open. */
function Ballots({ ballots, opened, choice }: BallotsProps) {
  const latest = useQuestion<HTMLLIElement>(opened);
  return (
    <ul className="gt-ballots on-dark" aria-label="The votes">
      {ballots.map((ballot, index) => (
        <li key={ballot.seat} ref={index === opened - 1 ? latest : null}>
          <div className={index < opened ? "flip" : "gt-unopened"}>
            <BallotSlip ballot={ballot}>{choice(ballot)}</BallotSlip>
          </div>
          {index >= opened && (
            <div className="gt-sealed">
              <Who seat={ballot.seat} author={ballot.author} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

/** After the ballots, the screen comes back to this for the result. */
function Result({ children }: { children: string }) {
  const result = useQuestion(children);
  return (
    <div ref={result} className="gt-result">
      <Headline key={children} className="deal">
        {children}
      </Headline>
    </div>
  );
}

/** A Plan of more letters than this is set smaller, to leave room for the ballots. */
const LONG_PLAN = 300;

interface VoteRevealProps {
  vote: VotesCounted;
  opened: number;
  /** Given once the last vote is open. */
  outcome?: string;
}

export function VoteReveal({ vote: { plan, building, ballots, remarks }, opened, outcome }: VoteRevealProps) {
  const { tv } = useThieves();
  const [lead] = plan.cards;
  const long = [plan.text, ...plan.amendments].join(" ").length > LONG_PLAN;
  return (
    <div className="gt-reveal">
      <Result>{outcome ?? "The votes are in"}</Result>
      <div className="gt-reveal-plan" data-long={long || undefined}>
        <div className="gt-reveal-cards">
          <Card
            card={plan.room ?? building}
            size="fill"
            tilt={-4}
            badge={plan.obstacle ? `${plan.room ? "+ " : ""}${plan.obstacle}` : undefined}
          />
          {plan.cards.map((card, index) => (
            <Card key={card.id} card={card} size="fill" tilt={index % 2 ? -2 : 3} />
          ))}
          {outcome && <Stamp>{verdict(plan)}</Stamp>}
        </div>
        <div className="note note-taped on-paper stack">
          <div className="gt-slip-head">
            <Who seat={plan.seat} author={plan.author} />
            <span className="quiet">at {building.title}</span>
          </div>
          <PlanWords plan={plan} />
          <div className="gt-afterword">
            {!tv && remarks.length > 0 && (
              <details>
                <summary>The discussion</summary>
                <Remarks remarks={remarks} />
              </details>
            )}
            {lead && <Reactions card={lead.id} />}
          </div>
        </div>
      </div>
      <Ballots ballots={ballots} opened={opened} choice={(ballot) => <YesOrNo ballot={ballot} />} />
    </div>
  );
}

interface StorytellerRevealProps {
  vote: StorytellerChosen;
  opened: number;
  /** Given once the last vote is open. */
  outcome?: string;
}

export function StorytellerReveal({ vote: { ballots, winners }, opened, outcome }: StorytellerRevealProps) {
  const { view } = useThieves();
  const tellers = view.seats.filter(({ kind }) => kind !== "judge");
  return (
    <div className="gt-reveal">
      <Result>{outcome ?? "Who told it best?"}</Result>
      <ul className="gt-tellers" aria-label="The count">
        {tellers.map((who) => {
          const votes = votesFor(who.seat, ballots.slice(0, opened));
          return (
            <li key={who.seat} className="on-paper" data-best={(outcome && winners.includes(who.seat)) || undefined}>
              <Avatar who={who} size={56} />
              <Name who={who} you={who.seat === view.you} />
              <b key={votes} className="thump">
                {count(votes, "vote")}
              </b>
            </li>
          );
        })}
      </ul>
      <Ballots
        ballots={ballots}
        opened={opened}
        choice={(ballot) => (
          <span className="gt-chosen">
            <Chip colour="gold">{chosen(view, ballot)}</Chip>
          </span>
        )}
      />
    </div>
  );
}

export function Getaway({
  seat,
  paid: { gold, gold_counts, loot },
  text,
}: {
  seat: number;
  paid: ThiefPaid;
  text: string;
}) {
  const { view } = useThieves();
  return (
    <div className="gt-getaway">
      <Headline className="deal">{loot ? "Clean away" : "Out the window"}</Headline>
      <div className="row">
        {!loot && <Avatar who={seatOf(view, seat)} size={120} />}
        {gold_counts && <PointBadge points={gold}>{nameOf(view, seat)}</PointBadge>}
        {loot && (
          <Card card={loot} size="lg" tilt={3} className="flip">
            <Stamp>Stolen</Stamp>
          </Card>
        )}
      </div>
      <p className="note on-paper typed">{text}</p>
    </div>
  );
}
