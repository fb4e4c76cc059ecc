import clsx from "clsx";
import { useId, useState } from "react";
import { inOrder, seatLimits } from "../api/rulesets";
import type { Mode, Ruleset, Settings } from "../api/types";
import { billing } from "../games/catalogue";
import { Button, Chip, Icon } from "../kit";
import { count } from "../lib/words";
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
  const [all, setAll] = useState(() => sorted.findIndex(({ key }) => key === value) >= MODES_IN_SIGHT);
  const hidden = all ? 0 : Math.max(0, modes.length - MODES_IN_SIGHT);
  return (
    <fieldset className="mode-picker">
      <legend className="label">The mode</legend>
      {sorted.slice(0, modes.length - hidden).map((mode) => {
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
