import type { Entry } from "../api/types";
import { useTable } from "./context";
import "./Log.css";

/** Entries of the turn log, as this game tells them. */
export function LogLines({ entries }: { entries: readonly Entry[] }) {
  const { view, game } = useTable();
  if (entries.length === 0) return <p className="quiet">Nothing has happened yet.</p>;
  return (
    <ol className="log-lines">
      {entries.map((entry) => {
        const heading = game.logHeading?.(entry);
        const line = game.logLine?.(entry, view);
        if (!heading && line === null) return null;
        return (
          <li key={entry.number}>
            {heading && <h3 className="label ruled">{heading}</h3>}
            {line !== null && (
              <div className="typed">
                {line ?? entry.text}
                {entry.timed_out && <span className="quiet"> (Out of time: the AI moved.)</span>}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
