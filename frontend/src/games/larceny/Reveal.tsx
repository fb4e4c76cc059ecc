import type { ReactNode } from "react";
import { Card, Headline, Stamp } from "../../kit";
import { Who } from "../../table";
import { face } from "./cards";
import type { Card as CardData } from "./types";
import "./Reveal.css";

const JUDGES = { builtin: "built-in judge", llm: "language model" };
const FIRST_SENTENCE = /^.{12,140}?[.!?][”"]?(?= |$)/;

interface RevealProps {
  headline: string;
  badge?: ReactNode;
  /** On the red. */
  children: ReactNode;
  note?: ReactNode;
  /** On the ink. */
  foot?: ReactNode;
}

/** The layout that all of Larceny's reveals share. */
export function Reveal({ headline, badge, children, note, foot }: RevealProps) {
  return (
    <div className="lar-reveal">
      <header>
        <Headline key={headline} className="deal">
          {headline}
        </Headline>
        {badge}
      </header>
      <div className="lar-reveal-cards">{children}</div>
      <div className="lar-reveal-foot on-dark">
        {note}
        {foot}
      </div>
    </div>
  );
}

export function Against({ cards }: { cards: readonly CardData[] }) {
  return cards.map((card) => <Card key={card.id} {...face(card)} size="fill" tilt={-4} className="lar-against" />);
}

export function Stamped({ card, stamp }: { card: CardData; stamp?: string | false }) {
  return (
    <Card key={card.id} {...face(card)} size="fill" tilt={3} className="lar-stamped flip">
      {stamp && <Stamp>{stamp}</Stamp>}
    </Card>
  );
}

interface ChiefSaysProps {
  seat: number | null;
  judge: keyof typeof JUDGES | null;
  /** What is being answered. */
  pitch?: string;
  /** The line for the viewer's own play. */
  aside?: { about: string; line: string };
  children: string;
}

export function ChiefSays({ seat, judge, pitch, aside, children }: ChiefSaysProps) {
  if (!children && !pitch) return null;
  const [ruling = ""] = children.match(FIRST_SENTENCE) ?? [];
  return (
    <div className="lar-says on-paper deal">
      <div className="spread">
        {seat !== null && <Who seat={seat} size={36} />}
        <span className="quiet">{judge ? JUDGES[judge] : "as Chief"}</span>
      </div>
      {pitch && <p className="quiet">On the pitch: “{pitch}”</p>}
      {aside && (
        <p className="typed">
          <b>To you, on {aside.about}:</b> {aside.line}
        </p>
      )}
      {children && (
        <p className="typed">
          <b>{ruling}</b>
          {children.slice(ruling.length)}
        </p>
      )}
    </div>
  );
}
