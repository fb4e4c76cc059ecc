import { useState } from "react";
import { api } from "../api/client";
import { useMode } from "../api/rulesets";
import type { Option } from "../api/types";
import { NightScores } from "../evening/Scoreboard";
import { billing } from "../games/catalogue";
import { ActionBar, Button, Choices, Headline, Slot, toggled } from "../kit";
import { Stage } from "../kit/Stage";
import { count } from "../lib/words";
import { namesSeats } from "../setup/options";
import { TableFacts } from "../setup/TableFacts";
import { SameRoom } from "../show/SameRoom";
import { WriteCardsButton } from "../writing/WriteCards";
import { isHost, namesOf, seatOf, useTable } from "./context";
import { Invite } from "./Invite";
import { KeepTableVariant } from "./KeepTableVariant";
import { Roster } from "./Roster";
import { SettingsDialog } from "./SettingsDialog";
import { TvLobby } from "./TvLobby";
import { useCommand } from "./useMove";
import "./Lobby.css";

/** An option that names seats, which can be set only once people have sat down. */
function SeatOption({ option }: { option: Option }) {
  const { view } = useTable();
  const { change, pending } = useCommand();
  const value = view.options[option.key];
  const named = [value ?? []]
    .flat()
    .map(Number)
    .filter((seat) => seat < view.seats.length);
  const set = (to: number | number[] | null) => change({ options: { ...view.options, [option.key]: to } });
  if (!isHost(view))
    return (
      named.length > 0 && (
        <p>
          <span className="label">{option.label}</span> {namesOf(view, named)}
        </p>
      )
    );
  if (option.type === "seat") {
    const seats = view.seats.map(({ seat, name }) => ({ value: seat, label: name }));
    return (
      <Choices<number | null>
        label={option.label}
        options={[{ value: null, label: "At random" }, ...seats]}
        value={named[0] ?? null}
        onChange={set}
      />
    );
  }
  return (
    <fieldset className="form-options">
      <legend className="label">{option.label}</legend>
      {view.seats.map(({ seat, name }) => (
        <Button
          key={seat}
          aria-pressed={named.includes(seat)}
          aria-busy={pending}
          onClick={() => {
            const team = toggled(named, seat);
            set(team.length > 0 ? team : null);
          }}
        >
          {name}
        </Button>
      ))}
      <p className="quiet">{option.help}</p>
    </fieldset>
  );
}

function WayIn({ code }: { code: string }) {
  const { view } = useTable();
  const { change, pending } = useCommand();
  if (!view.closed) return <Invite code={code} />;
  return (
    <div className="stack">
      <p className="warning">The table is closed to newcomers.</p>
      {isHost(view) && (
        <Button icon="key" disabled={pending} onClick={() => change({ closed: false })}>
          Open it again
        </Button>
      )}
    </div>
  );
}

export function Lobby() {
  const { view, tv } = useTable();
  const mode = useMode(view);
  const { run, pending } = useCommand();
  const [changing, setChanging] = useState(false);
  const close = () => setChanging(false);
  const host = isHost(view);
  const short = view.min_seats - view.seats.length;
  const needs = short > 0 ? `Needs ${count(short, "more player")}` : undefined;
  return (
    <Stage
      idleBar={
        <p className="waiting">
          <span>
            {needs ?? (
              <>
                Waiting for <b>{seatOf(view, view.host).name}</b> to start
              </>
            )}
          </span>
        </p>
      }
    >
      {tv ? (
        <TvLobby />
      ) : (
        <div className="lobby">
          <div className="stack">
            <Headline>{view.name || "Gather the crew"}</Headline>
            {view.invite_code && (
              <div className="sheet lobby-invite on-paper">
                <WayIn code={view.invite_code} />
              </div>
            )}
            <SameRoom />
            <WriteCardsButton />
            <NightScores />
          </div>
          <section className="stack lobby-seats">
            <div className="spread">
              <h2>The crew</h2>
              <p className="quiet">
                {view.seats.length} of {view.max_seats} seats
              </p>
            </div>
            <Roster />
            {host && view.seats.length < view.max_seats && (
              <Slot disabled={pending} onSelect={() => run((table) => api.POST("/api/v1/games/{id}/bots", table))}>
                <b>+ Add an AI player</b>
              </Slot>
            )}
            {mode?.options.filter(namesSeats).map((option) => (
              <SeatOption key={option.key} option={option} />
            ))}
          </section>
          <section className="stack">
            <div className="spread">
              <h2>
                {billing(view.ruleset).name}: {view.variant.name}
              </h2>
              {host && (
                <Button className="lobby-change" onClick={() => setChanging(true)}>
                  Change
                </Button>
              )}
            </div>
            <TableFacts table={view} />
            {view.you !== null && <KeepTableVariant />}
          </section>
        </div>
      )}
      {host && (
        <ActionBar>
          <Button
            variant="gold"
            arrow={!needs}
            hint={needs}
            disabled={short > 0 || pending}
            onClick={() => run((table) => api.POST("/api/v1/games/{id}/start", table))}
          >
            Start the game
          </Button>
        </ActionBar>
      )}
      {changing && (
        <SettingsDialog
          title="Change the table"
          action="Save"
          pending={pending}
          onSave={(body) => run((table) => api.PATCH("/api/v1/games/{id}", { ...table, body }), { onSuccess: close })}
          onClose={close}
        />
      )}
    </Stage>
  );
}
