import type { ReactNode } from "react";
import type { Entry } from "../api/types";
import { TableContext, type TableState, useTable } from "./context";
import { viewAt } from "./history";
import "./Log.css";

/** An entry as its game tells it, or null. A move that the AI made for someone is always told. */
export function lineOf({ view, game }: Pick<TableState, "view" | "game">, entry: Entry): ReactNode {
  const line = game.logLine?.(entry, viewAt(view, entry));
  return line === null && !entry.timed_out ? null : (line ?? entry.text);
}

/** Entries of the turn log. */
export function LogLines({ entries }: { entries: readonly Entry[] }) {
  const table = useTable();
  if (entries.length === 0) return <p className="quiet">Nothing has happened yet.</p>;
  return (
    <ol className="log-lines">
      {entries.map((entry) => {
        const heading = table.game.logHeading?.(entry);
        const line = lineOf(table, entry);
        if (!heading && line === null) return null;
        return (
          <li key={entry.number}>
            {heading && <h3 className="label ruled">{heading}</h3>}
            {line !== null && (
              <div className="typed">
                <TableContext value={{ ...table, view: viewAt(table.view, entry) }}>{line}</TableContext>
                {entry.timed_out && (
                  <span className="quiet"> ({entry.skipped ? "Skipped" : "Out of time"}: the AI moved.)</span>
                )}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
