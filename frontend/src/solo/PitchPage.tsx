import type { ReactNode } from "react";
import { CardStrip, Stamp } from "../kit";
import type { Pitch } from "./queries";
import "./solo.css";

interface PitchPageProps {
  pitch: Pick<Pitch, "text" | "cards" | "against" | "verdicts"> & { won?: boolean };
  by: string;
  /** Buttons. */
  children?: ReactNode;
}

/** A pitch as a page of a scrapbook: its cards, its words and what was said of it. */
export function PitchPage({ pitch, by, children }: PitchPageProps) {
  return (
    <article className="solo-page on-paper">
      <div className="solo-page-head">
        <span className="label">{by}</span>
        {pitch.won && <Stamp small>Approved</Stamp>}
      </div>
      {[...pitch.against, ...pitch.cards].map((card) => (
        <CardStrip key={card.id} card={card} />
      ))}
      <blockquote className="typed">“{pitch.text}”</blockquote>
      {pitch.verdicts.map(({ name, text }) => (
        <p key={name}>
          <b>{name}:</b> {text}
        </p>
      ))}
      {children && <div className="row">{children}</div>}
    </article>
  );
}
