import clsx from "clsx";
import type { ReactNode } from "react";
import "./Paper.css";

/** A typed note: a pitch, a Plan, a reason. */
export function Note({
  label,
  taped,
  tilt = -0.6,
  className,
  children,
}: {
  label?: ReactNode;
  taped?: boolean;
  tilt?: number;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={clsx("note on-paper", taped && "note-taped", className)} style={{ rotate: `${tilt}deg` }}>
      {label && <div className="label">{label}</div>}
      <div className="typed">{children}</div>
    </div>
  );
}

/** A rubber stamp. Inside a `Card` it lands on the corner. */
export function Stamp({ children, small }: { children: ReactNode; small?: boolean }) {
  return <span className={clsx("stamp thump", small && "stamp-small")}>{children}</span>;
}

/** A small block of capitals: a role, a state. `colour` names a token, such as "aqua". */
export function Chip({ children, colour }: { children: ReactNode; colour?: string }) {
  return (
    <span className="chip" style={colour ? { background: `var(--${colour})`, color: "var(--ink)" } : undefined}>
      {children}
    </span>
  );
}

/** The medal that ends a verdict: "+1" over "You". */
export function PointBadge({ points, children }: { points: number; children: ReactNode }) {
  return (
    <span className="point-badge thump on-dark">
      <b>{points < 0 ? `−${-points}` : `+${points}`}</b> <span>{children}</span>
    </span>
  );
}

/** Scripts that join their letters must stay whole. */
const canCut = (word: string) => /^[!-~’“”]{1,14}$/.test(word);

/** A headline in hand-cut letters. */
export function Headline({
  children,
  as: Tag = "h2",
  className,
}: {
  children: string;
  as?: "h1" | "h2";
  className?: string;
}) {
  const words = [...children.matchAll(/\S+\s*/g)];
  return (
    <Tag className={clsx("headline", className)} aria-label={children}>
      {words.map(({ 0: word, index: start }) => (
        <span key={start} aria-hidden="true">
          {canCut(word.trim()) ? (
            <>
              <span className="headline-word">
                {[...word.matchAll(/\S/g)].map(({ 0: letter, index }) => (
                  <span key={index} data-cut={(start + index) % 5}>
                    {letter}
                  </span>
                ))}
              </span>{" "}
            </>
          ) : (
            word
          )}
        </span>
      ))}
    </Tag>
  );
}
