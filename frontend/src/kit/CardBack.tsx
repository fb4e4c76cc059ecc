import clsx from "clsx";
import type { ReactNode } from "react";
import { sentences } from "../lib/words";
import type { CardSize, Pickable } from "./Card";
import "./Card.css";

interface CardBackProps extends Pickable {
  /** What a screen reader calls it: "Commons 2". */
  name: string;
  size?: CardSize;
  /** Its position, printed in the corner. */
  number?: number;
  /** A paper label with what the viewer knows of it. */
  label?: string;
  tilt?: number;
}

export function CardBack({
  name,
  size = "md",
  number,
  label,
  tilt = 0,
  onSelect,
  selected,
  disabled,
  className,
}: CardBackProps) {
  const shared = {
    className: clsx("card", `card-${size}`, selected && "is-selected", disabled && "is-dimmed", className),
    style: { "--tilt": `${tilt}deg` },
  };
  const print = (
    <span className="card-back" role="img" aria-label={sentences(`${name}, face down`, label)}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="20" fill="var(--red)" />
        <path d="M17 20a6.5 6.5 0 1 1 6 0l3 11H14z" fill="var(--ink)" />
      </svg>
      {number !== undefined && <span className="card-number">{number}</span>}
      {label && <span className="card-label">{label}</span>}
    </span>
  );
  if (!onSelect) return <span {...shared}>{print}</span>;
  return (
    <button
      type="button"
      data-card=""
      aria-pressed={Boolean(selected)}
      disabled={disabled}
      onClick={onSelect}
      {...shared}
    >
      {print}
    </button>
  );
}

/** A dashed place where a card will go. With `onSelect` it is the target of "tap a card, tap its place". */
export function Slot({ children, onSelect, selected, disabled, className }: Pickable & { children: ReactNode }) {
  const classes = clsx("slot", selected && "is-selected", className);
  if (!onSelect) return <div className={classes}>{children}</div>;
  return (
    <button type="button" className={classes} aria-pressed={selected} disabled={disabled} onClick={onSelect}>
      {children}
    </button>
  );
}
