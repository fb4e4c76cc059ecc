import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { hash, humanize, listOf, sentences } from "../lib/words";
import { CardCloseUp } from "./CardCloseUp";
import { Drawing, type Stroke } from "./Drawing";
import { Icon } from "./Icon";
import { emsNeeded } from "./titleFit";
import { useLongPress } from "./useLongPress";
import "./Card.css";

/** What any game's card has. */
export interface CardFace {
  id: string;
  kind: string;
  title: string;
  text: string;
  tags?: readonly string[];
  icon?: string | null;
  drawing?: readonly Stroke[] | null;
  written_by?: string;
}

/** Widths of 112, 164 and 210 px, or all the room there is. `--card-width` on a parent overrides it. */
export type CardSize = "sm" | "md" | "lg" | "fill";

export interface CardDetails {
  card: CardFace;
  /** How it is marked, where that is not its `kind`: `["specialist"]`, `["hook", "line"]`. */
  kinds?: readonly string[];
  /** The coin in the corner. */
  value?: number | null;
  /** A rule to print before the text: "Or discard: draw 2 Fixes." */
  rule?: string;
}

export interface Pickable {
  /** Makes it a toggle. Without this, a tap enlarges a face-up card. */
  onSelect?: () => void;
  selected?: boolean;
  /** Dimmed, and cannot be picked. */
  disabled?: boolean;
  className?: string;
}

export interface CardProps extends CardDetails, Pickable {
  size?: CardSize;
  /** A tab stuck on the top edge: "Your pick", "1 · now". */
  badge?: string;
  /** The number key that picks it. */
  hotkey?: string;
  /** Degrees; by default a slight one of the card's own. */
  tilt?: number;
  /** Laid over the card, such as a `Stamp`. */
  children?: ReactNode;
}

export function cardSentence({ card, kinds = [card.kind], value, rule }: CardDetails): string {
  const tags = card.tags?.length ? `Tags: ${listOf(card.tags)}` : null;
  return sentences(
    `${listOf(kinds.map(humanize))}: ${card.title}`,
    value != null && `Worth ${value}`,
    rule,
    card.text,
    tags,
    card.written_by && `Written by ${card.written_by}`,
  );
}

export const tiltOf = (id: string) => ((hash(id) % 7) - 3) * 0.5;

/** A kind's shape and word: "◆ Score". */
export function KindMark({ kind, children }: { kind: string; children?: ReactNode }) {
  return (
    <span className="kind-mark" data-kind={kind}>
      {children ?? humanize(kind)}
    </span>
  );
}

function Emblem({ card: { icon, drawing } }: { card: CardFace }) {
  if (drawing?.length) return <Drawing strokes={drawing} />;
  return <span className="card-emblem">{icon && <Icon name={icon} />}</span>;
}

/** A longer title than this is set as a sentence, since so many capitals are hard to read. */
const SHORT_TITLE = 48;

/** A title, in letters as much smaller as it takes to keep every word whole. */
function Title({ children }: { children: string }) {
  return (
    <span className={clsx("card-title", children.length > SHORT_TITLE && "card-title-sentence")}>
      <span style={{ "--ems": emsNeeded(children).toFixed(2) }}>{children}</span>
    </span>
  );
}

function Tags({ card: { tags } }: { card: CardFace }) {
  if (!tags?.length) return null;
  return (
    <span className="card-tags">
      {tags.map((tag) => (
        <span key={tag}>{tag}</span>
      ))}
    </span>
  );
}

/** The printed side of a card, with no behaviour. A screen reader gets it as one sentence, after any `badge`. */
export function CardPrint({ badge, hotkey, ...details }: CardDetails & Pick<CardProps, "badge" | "hotkey">) {
  const { card, kinds = [card.kind], value, rule } = details;
  return (
    <span
      className="card-print on-paper"
      data-kind={kinds[0] ?? card.kind}
      role="img"
      aria-label={sentences(badge, cardSentence(details))}
    >
      <span className="card-art">
        <span className="card-kinds">
          {kinds.map((kind) => (
            <KindMark key={kind} kind={kind} />
          ))}
        </span>
        <Emblem card={card} />
        {hotkey && value == null && <kbd className="card-key">{hotkey}</kbd>}
      </span>
      <Title>{card.title}</Title>
      <span className="card-text">
        {rule && <b>{rule} </b>}
        <span className="card-flavour">{card.text}</span>
      </span>
      <Tags card={card} />
      {card.written_by && <span className="card-credit">by {card.written_by}</span>}
      {value != null && <span className="card-value">{value}</span>}
    </span>
  );
}

interface FaceButtonProps extends Pickable {
  details: CardDetails;

  hotkey?: string;
  tilt: number;
  children: ReactNode;
}

function FaceButton({ details, hotkey, tilt, onSelect, selected, disabled, className, children }: FaceButtonProps) {
  const [enlarged, setEnlarged] = useState(false);
  const enlarge = () => setEnlarged(true);
  const press = useLongPress(enlarge, onSelect && !disabled ? onSelect : enlarge);
  return (
    <>
      <button
        type="button"
        className={clsx(className, selected && "is-selected", disabled && "is-dimmed")}
        style={{ "--tilt": `${tilt}deg` }}
        data-card={details.card.id}
        aria-pressed={onSelect && !disabled ? Boolean(selected) : undefined}
        aria-keyshortcuts={hotkey}
        {...press}
      >
        {children}
      </button>
      {enlarged && <CardCloseUp {...details} onClose={() => setEnlarged(false)} />}
    </>
  );
}

export function Card({
  card,
  kinds,
  value,
  rule,
  size = "md",
  badge,
  hotkey,
  tilt,
  className,
  children,
  ...pick
}: CardProps) {
  const details = { card, kinds, value, rule };
  return (
    <FaceButton
      details={details}
      hotkey={hotkey}
      tilt={tilt ?? tiltOf(card.id)}
      className={clsx("card", `card-${size}`, className)}
      {...pick}
    >
      <CardPrint {...details} badge={badge} hotkey={hotkey} />
      {badge && (
        <span className="card-badge" aria-hidden="true">
          {badge}
        </span>
      )}
      {children}
    </FaceButton>
  );
}

/** A placed card, shrunk to its icon and title. `label` replaces the kind: "Your Fix". `tagged` keeps its tags. */
export function CardStrip({
  card,
  kinds,
  value,
  rule,
  label,
  tagged,
  className,
  ...pick
}: CardDetails & Pickable & { label?: string; tagged?: boolean }) {
  const details = { card, kinds, value, rule };
  const shown = kinds ?? [card.kind];
  return (
    <FaceButton details={details} tilt={tiltOf(card.id) / 3} className={clsx("card-strip", className)} {...pick}>
      <span className="card-strip-art" data-kind={shown[0] ?? card.kind}>
        <Emblem card={card} />
      </span>
      <span className="card-strip-words on-paper" role="img" aria-label={sentences(label, cardSentence(details))}>
        <span className="label">
          {label ?? shown.join(" · ")}
          {card.written_by && ` · by ${card.written_by}`}
        </span>
        <Title>{card.title}</Title>
        {tagged && <Tags card={card} />}
      </span>
      {value != null && (
        <span className="card-value" aria-hidden="true">
          {value}
        </span>
      )}
    </FaceButton>
  );
}
