import type { Action, Filling } from "../../api/types";
import { findAction, useDraft } from "../../table";
import type { ConView } from "./types";

export type Intent = "peek" | "swap" | "heist" | "end_turn";

const ACTIONS: Record<Intent, string[]> = {
  peek: ["peek"],
  swap: ["swap", "swap_hands"],
  heist: ["heist"],
  end_turn: ["end_turn"],
};

export const ACTION_NAMES = Object.values(ACTIONS).flat();

const offers = (field: Action["fields"][number], spot: string) =>
  field.type === "choice" && field.options.some(({ value }) => value === spot);

/** The form with one of these picks in each field, if they fit. */
function fill(action: Action, picks: readonly string[]): Filling | undefined {
  const filled = action.fields.map((field) => [field.name, picks.filter((spot) => offers(field, spot))] as const);
  const fits = picks.length === filled.length && filled.every(([, spots]) => spots.length === 1);
  return fits ? Object.fromEntries(filled) : undefined;
}

/** The move that a player is putting together: what they mean to do, and the cards they have tapped for it. */
export function useTurn(view: ConView) {
  const formsFor = (intent: Intent) => ACTIONS[intent].flatMap((name) => findAction(view, name) ?? []);
  const [{ intent, picks }, setDraft] = useDraft<{ intent: Intent; picks: string[] }>("turn", {
    intent: formsFor("peek").length > 0 ? "peek" : "swap",
    picks: [],
  });
  const forms = formsFor(intent);
  const moveFor = (spots: readonly string[]) =>
    forms.flatMap((form) => {
      const fields = fill(form, spots);
      return fields ? [{ action: form.name, fields }] : [];
    })[0];

  return {
    intent,
    picks,
    /** Set once the picks fill a form. */
    move: moveFor(picks),
    isOpen: (other: Intent) => formsFor(other).length > 0,
    canPick: (spot: string) => forms.some((form) => form.fields.some((field) => offers(field, spot))),
    choose(other: Intent) {
      if (other !== intent) setDraft({ intent: other, picks: [] });
    },
    pick(spot: string) {
      if (picks.includes(spot)) return setDraft({ intent, picks: picks.filter((other) => other !== spot) });
      const partner = picks.findLast((other) => moveFor([other, spot]));
      setDraft({ intent, picks: partner ? [partner, spot] : [spot] });
    },
  };
}

export type TurnDraft = ReturnType<typeof useTurn>;
