import clsx from "clsx";
import type { ReactNode } from "react";
import { Card, Chip, Headline, Stamp, useQuestion } from "../../kit";
import { Who } from "../../table";
import { face } from "./cards";
import type { Card as CardData } from "./types";
import { firstSentence } from "./wording";
import "./Reveal.css";

const JUDGES = { builtin: "built-in judge", llm: "language model" };

interface RevealProps {
  headline: string;
  badge?: ReactNode;
  /** On the red. */
  children: ReactNode;
  note?: ReactNode;
  /** The note will be long, so on a phone the cards leave it room from the start. */
  wordy?: boolean;
  /** On the ink. */
  foot?: ReactNode;
}

/** The layout that all of Larceny's reveals share. */
export function Reveal({ headline, badge, children, note, wordy, foot }: RevealProps) {
  return (
    <div className={clsx("lar-reveal", wordy && "lar-reveal-wordy")}>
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
  /** Whom it is said to, where that is not the whole table. */
  to?: string;
  /** What is being answered, and who wrote it. */
  pitch?: { by: string; text: string };
  /** Holds it in sight. */
  asked?: boolean;
  foot?: ReactNode;
  children: string;
}

export function ChiefSays({ seat, judge, to, pitch, asked, foot, children }: ChiefSaysProps) {
  const ref = useQuestion(`${asked}/${children}`);
  if (!children && !pitch?.text && !foot) return null;
  const ruling = firstSentence(children);
  return (
    <div className="lar-says on-paper deal" ref={asked ? ref : undefined}>
      <div className="spread">
        {seat !== null && <Who seat={seat} size={32} />}
        {to ? <Chip colour="gold">{to}</Chip> : <span className="quiet">{judge ? JUDGES[judge] : "as Chief"}</span>}
      </div>
      {pitch?.text && (
        <p className="quiet">
          {pitch.by && <b>{pitch.by}: </b>}“{pitch.text}”
        </p>
      )}
      {children && (
        <p className="typed">
          <b>{ruling}</b>
          {children.slice(ruling.length)}
        </p>
      )}
      {foot}
    </div>
  );
}
