import { useState } from "react";
import { api } from "../api/client";
import type { Seat } from "../api/types";
import { Avatar, Button, Chip, Dialog, Name } from "../kit";
import { isHost, isOver, useTable } from "./context";
import { useCommand } from "./useMove";
import "./Roster.css";

function about(seat: Seat, online: boolean): string {
  if (seat.kind === "human") return online ? "Online" : "Away";
  if (seat.stand_in) return seat.kept ? "Has left. The seat is kept for them." : "An AI stand-in plays this seat.";
  return seat.blurb;
}

/** Everyone at the table, with the host's say over each. */
export function Roster() {
  const { view, online } = useTable();
  const { run, pending } = useCommand();
  const [picked, setPicked] = useState<Seat | null>(null);
  const hosting = isHost(view) && !isOver(view);
  // A lobby closes up when someone leaves, so the same number may now be someone else's.
  const managed = view.seats.find(({ seat, name }) => seat === picked?.seat && name === picked.name);
  const close = { onSettled: () => setPicked(null) };
  const remove = ({ seat }: Seat) =>
    run((table) => api.POST("/api/v1/games/{id}/kick", { ...table, body: { seat, version: view.version } }), close);
  const handOver = ({ seat }: Seat) =>
    run((table) => api.POST("/api/v1/games/{id}/host", { ...table, body: { seat } }), close);
  return (
    <>
      <ul className="roster" aria-label="Players">
        {view.seats.map((seat) => (
          <li key={seat.seat} className="deal">
            <Avatar who={seat} size={42} online={online.includes(seat.seat)} />
            <span className="roster-words">
              <span>
                <Name who={seat} /> {seat.seat === view.you && <Chip colour="sky">You</Chip>}{" "}
                {seat.seat === view.host && <Chip>Host</Chip>}
              </span>
              <span className="quiet">{about(seat, online.includes(seat.seat))}</span>
            </span>
            {hosting && seat.seat !== view.you && (seat.kind === "human" || seat.kept) && (
              <Button variant="bare" icon="cog" aria-label={`Manage ${seat.name}`} onClick={() => setPicked(seat)} />
            )}
            {hosting && view.status === "lobby" && seat.kind === "bot" && (
              <Button
                variant="bare"
                icon="cross"
                aria-label={`Remove ${seat.name}`}
                disabled={pending}
                onClick={() => remove(seat)}
              />
            )}
          </li>
        ))}
      </ul>
      {hosting && managed && (
        <Dialog title={managed.name} onClose={() => setPicked(null)}>
          {managed.kind === "human" && (
            <Button icon="crenel-crown" disabled={pending} onClick={() => handOver(managed)}>
              Make them the host
            </Button>
          )}
          <Button icon="boot-kick" disabled={pending} onClick={() => remove(managed)}>
            Remove from the table
          </Button>
          <p className="quiet">Someone who is removed cannot come back, and the invite code changes.</p>
        </Dialog>
      )}
    </>
  );
}
