import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import type { Schemas, Seat } from "../api/types";
import { Avatar, Button, Chip, Confirm, Dialog, Name, Switch } from "../kit";
import { isHost, isOver, useTable } from "./context";
import { at } from "./source";
import { useCommand } from "./useMove";
import "./Roster.css";

const ERASING = "Their name, chat, pitches and written cards go from the table, the log and the replay, for good.";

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
  const hosting = isHost(view);
  const [erase, setErase] = useState(false);
  // A lobby closes up when someone leaves, so the same number may now be someone else's.
  const managed = view.seats.find(({ seat, name }) => seat === picked?.seat && name === picked.name);
  const close = { onSettled: () => setPicked(null) };
  function manage(seat: Seat) {
    setErase(false);
    setPicked(seat);
  }
  const remove = ({ seat }: Seat, erasing = false) =>
    run(
      (table) =>
        api.POST("/api/v1/games/{id}/kick", { ...table, body: { seat, erase: erasing, version: view.version } }),
      close,
    );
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
              <Button variant="bare" icon="cog" aria-label={`Manage ${seat.name}`} onClick={() => manage(seat)} />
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
          {managed.kind === "human" && !isOver(view) && (
            <Button icon="crenel-crown" disabled={pending} onClick={() => handOver(managed)}>
              Make them the host
            </Button>
          )}
          <Switch label="Erase their name and words too" hint={ERASING} checked={erase} onChange={setErase} />
          <Button icon="boot-kick" disabled={pending} onClick={() => remove(managed, erase)}>
            {erase ? "Remove and erase" : "Remove from the table"}
          </Button>
          <p className="quiet">Someone who is removed cannot come back. The join code and the TV link change.</p>
        </Dialog>
      )}
    </>
  );
}

/** For the host: those who have left or were removed, whose words are still here. */
export function FormerPlayers() {
  const { view } = useTable();
  const { run, pending } = useCommand();
  const [picked, setPicked] = useState<Schemas["FormerPlayer"] | null>(null);
  const { data: former = [] } = useQuery({
    queryKey: ["former", view.id, view.watch_code, view.erasures],
    queryFn: async () => (await answer(api.GET("/api/v1/games/{id}/former", at(view)))).results,
    select: (all) => all.filter(({ erased }) => !erased),
  });
  const erase = (person: number) =>
    run(() => api.POST("/api/v1/games/{id}/former/{person}/erase", { params: { path: { id: view.id, person } } }));
  if (former.length === 0) return null;
  return (
    <>
      <h3 className="label ruled">No longer here</h3>
      <ul className="roster" aria-label="Former players">
        {former.map((person) => (
          <li key={person.id}>
            <span className="roster-words">
              <Name who={person} />
              <span className="quiet">{person.removed ? "Removed" : "Left"}</span>
            </span>
            <Button aria-label={`Erase ${person.name}`} disabled={pending} onClick={() => setPicked(person)}>
              Erase
            </Button>
          </li>
        ))}
      </ul>
      {picked && (
        <Confirm
          title={`Erase ${picked.name}?`}
          action="Erase their words"
          onClose={() => setPicked(null)}
          onConfirm={() => erase(picked.id)}
        >
          {ERASING} They cannot come back.
        </Confirm>
      )}
    </>
  );
}
