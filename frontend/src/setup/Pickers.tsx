import clsx from "clsx";
import { useId, useState } from "react";
import { inOrder, seatLimits } from "../api/rulesets";
import type { Mode, Ruleset, Settings } from "../api/types";
import { billing } from "../games/catalogue";
import { Button, Chip, Icon } from "../kit";
import { count } from "../lib/words";
import { isMadeToOrder } from "./options";
import "./Pickers.css";

const MODES_IN_SIGHT = 3;

export function GamePicker({
  rulesets,
  value,
  onChange,
}: {
  rulesets: Ruleset[];
  value: string;
  onChange: (ruleset: Ruleset) => void;
}) {
  const name = useId();
  return (
    <fieldset className="game-picker">
      <legend className="label">The game</legend>
      {rulesets.map((ruleset) => (
        <label
          key={ruleset.key}
          className={clsx("game-tile pickable", ruleset.key === value && "is-picked")}
          data-ruleset={ruleset.key}
        >
          <input
            className="covering-input"
            type="radio"
            name={name}
            checked={ruleset.key === value}
            onChange={() => onChange(ruleset)}
          />
          <span className="game-tile-art">
            <Icon name={billing(ruleset.key).icon} />
          </span>
          <b>{ruleset.name}</b>
        </label>
      ))}
    </fieldset>
  );
}

export function ModePicker({
  modes,
  value,
  options,
  onChange,
}: {
  modes: Mode[];
  value: string;
  options: Settings["options"];
  onChange: (mode: Mode) => void;
}) {
  const name = useId();
  const sorted = inOrder(modes);
  const inSight = sorted.filter((mode, index) => index < MODES_IN_SIGHT || isMadeToOrder(mode));
  const [all, setAll] = useState(() => !inSight.some(({ key }) => key === value));
  const more = sorted.filter((mode) => !inSight.includes(mode));
  const hidden = all ? 0 : more.length;
  return (
    <fieldset className="mode-picker">
      <legend className="label">The mode</legend>
      {(all ? [...inSight, ...more] : inSight).map((mode) => {
        const { min_seats, max_seats } = seatLimits(mode, options);
        return (
          <label key={mode.key} className={clsx("mode-tile pickable on-paper", mode.key === value && "is-picked")}>
            <input
              className="covering-input"
              type="radio"
              name={name}
              checked={mode.key === value}
              onChange={() => onChange(mode)}
            />
            <span className="mode-name">
              {mode.name} {mode.recommended && modes.length > MODES_IN_SIGHT && <Chip colour="aqua">Recommended</Chip>}
            </span>
            <span>{mode.summary}</span>
            <span className="label">
              {min_seats}–{max_seats} players · {mode.minutes} min
            </span>
          </label>
        );
      })}
      {hidden > 0 && (
        <Button icon="plus" onClick={() => setAll(true)}>
          {count(hidden, "more mode")}
        </Button>
      )}
    </fieldset>
  );
}
