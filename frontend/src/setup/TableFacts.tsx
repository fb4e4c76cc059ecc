import { decksInPlay, useDecks, useMode } from "../api/rulesets";
import type { View } from "../api/types";
import { Icon } from "../kit";
import { listOf } from "../lib/words";
import { clockName, gameLength } from "./clock";
import { isMadeToOrder, isPartOf, namesSeats, setsPace, valueName } from "./options";

type Table = Pick<View, "ruleset" | "mode" | "variant" | "turn_seconds" | "llm"> &
  Partial<Pick<View, "options" | "deck_names">>;

/** What someone should know of a table before they play at it. */
export function TableFacts({ table }: { table: Table }) {
  const mode = useMode(table);
  const usual = decksInPlay(useDecks(table.ruleset), null).map(({ name }) => name);
  const chosen = table.deck_names?.length === 0 ? usual : (table.deck_names ?? []);
  const making = mode && isMadeToOrder(mode);
  const changed = (mode?.options ?? []).filter(
    (option) =>
      !namesSeats(option) &&
      !setsPace(option) &&
      !(mode && isPartOf(mode, option)) &&
      (table.options?.[option.key] ?? option.default) !== option.default,
  );
  return (
    <>
      {mode && <p>{making ? table.variant.rules : mode.summary}</p>}
      <p className="quiet">
        <Icon name="clock" /> {clockName(table.turn_seconds)}
        {mode && ` · about ${gameLength(mode, table.turn_seconds)}`}
        {changed.map((option) => ` · ${option.label}: ${valueName(option, table.options?.[option.key])}`)}
      </p>
      {chosen.length > 0 && (
        <p className="quiet">
          <Icon name="poker-hand" /> {chosen.length > 1 ? "Decks" : "Deck"}: {listOf(chosen)}
        </p>
      )}
      {table.llm && (
        <p className="quiet">
          <Icon name="robot-antennas" /> What you write with your cards is sent to an LLM to be judged.
        </p>
      )}
    </>
  );
}
