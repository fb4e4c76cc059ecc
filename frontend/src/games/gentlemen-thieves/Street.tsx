import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { Avatar, Button, Card, CardStrip, Chip, Icon, Name, Slot } from "../../kit";
import { count, hash, listOf } from "../../lib/words";
import { seatOf } from "../../table";
import { type Building, streetFor, useThieves } from "./types";
import type { Scheme } from "./useScheme";
import "./Street.css";

const ROOFS = 5;

function Owner({ building: { seat, stolen }, children }: { building: Building; children: ReactNode }) {
  const { view, table, online } = useThieves();
  const who = seatOf(view, seat);
  return (
    <div className="gt-owner on-dark">
      <Avatar who={who} done={table.voted.includes(seat)} online={online.includes(seat)} />
      <Name who={who} you={seat === view.you} />
      {seat === table.thief && <Chip colour="aqua">Thief</Chip>}
      {seat === table.defender && <Chip>Defender</Chip>}
      {children}
      <span className="gt-takings">
        {stolen.length > 0 && (
          <span className="quiet" title={listOf(stolen.map(({ title }) => title))}>
            {stolen.length} Loot
          </span>
        )}
        {table.gold_counts && (
          <span className="gt-gold" role="img" aria-label={`${who.points} Gold`}>
            <Icon name="two-coins" /> {who.points}
          </span>
        )}
      </span>
    </div>
  );
}

interface DoorwayProps {
  building: Building;
  faced: boolean;
  /** Tapping the Room picks its Building. */
  onChoose?: () => void;
}

/** Whole cards where there is height for them, and strips on a phone. The stylesheet shows one or the other. */
function Doorway({ building: { room, loot, failed_on_room: failed }, faced, onChoose }: DoorwayProps) {
  const tries = failed.length > 0 ? `${count(failed.length, "try", "tries")} failed` : undefined;
  const noRoom = <Slot>A new Room is coming</Slot>;
  const noLoot = <Slot>No Loot left</Slot>;
  return (
    <div className="gt-doorway on-dark">
      <div className={clsx("gt-doorway-cards", faced && "gt-faced")}>
        {room ? (
          <Card key={room.id} card={room} size="fill" tilt={0} badge={tries} className="flip" onSelect={onChoose} />
        ) : (
          noRoom
        )}
        {loot ? <Card key={loot.id} card={loot} size="fill" tilt={0} className="flip" /> : noLoot}
      </div>
      <div className="gt-doorway-strips">
        {room ? <CardStrip card={room} tagged onSelect={onChoose} /> : noRoom}
        {loot ? <CardStrip card={loot} /> : noLoot}
        {room && (
          <p>
            {room.text} {tries && <b>{tries}.</b>}
          </p>
        )}
      </div>
    </div>
  );
}

function House({ building, scheme, centred }: { building: Building; scheme: Scheme; centred: boolean }) {
  const { table } = useThieves();
  const { card, rule, forbids } = building;
  const lit = scheme.target?.seat === building.seat;
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const house = ref.current;
    const street = house?.parentElement;
    if (!centred || !house || !street) return;
    const observer = new ResizeObserver(() => {
      street.scrollLeft = house.offsetLeft - (street.clientWidth - house.offsetWidth) / 2;
    });
    observer.observe(house);
    return () => observer.disconnect();
  }, [centred]);
  const choose =
    scheme.targets.length > 1 && scheme.targets.includes(building) ? () => scheme.choose(building) : undefined;
  return (
    <li ref={ref} className={clsx("gt-plot", lit && "gt-lit")}>
      <div className={clsx("gt-house", lit ? "on-paper" : "on-dark")} data-roof={hash(card.title) % ROOFS}>
        <h3>{card.title}</h3>
        <p className="gt-rule">
          <Chip>{rule === "restriction" ? "Restriction" : "Obstacle"}</Chip> {card.text}{" "}
          {forbids.length > 0 && <b>Forbids: {forbids.join(", ")}.</b>}
        </p>
        <Doorway
          building={building}
          faced={lit && table.stage !== "after_second_room"}
          onChoose={lit ? undefined : choose}
        />
      </div>
      <Owner building={building}>
        {choose && (
          // Marked as a card, so that once it is chosen Enter goes to the gold button.
          <Button className="gt-rob" data-card="" aria-label={`Rob ${card.title}`} aria-pressed={lit} onClick={choose}>
            Rob
          </Button>
        )}
      </Owner>
    </li>
  );
}

/** Everyone's Building, with its owner on the pavement. */
export function Street({ scheme }: { scheme: Scheme }) {
  const { view } = useThieves();
  const street = streetFor(view);
  // A phone shows one house, and a Thief who has yet to choose must not be left looking at their own.
  const centre = scheme.target ?? (scheme.planning ? street[0] : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className="gt-street" aria-label="The street" tabIndex={0}>
      {street.map((building) => (
        <House key={building.seat} building={building} scheme={scheme} centred={building === centre} />
      ))}
    </ul>
  );
}
