import { toggled } from "../../kit";
import { numberKey, useNumberKeys } from "../../lib/keys";
import { choiceField, findAction, textField, useDraft, useMove, useWords } from "../../table";
import { type Building, type Card, useThieves } from "./types";
import { turnKey } from "./words";

const PLAN_ACTIONS = ["break_in", "go_on", "face_obstacle"];

export type Scheme = ReturnType<typeof useScheme>;

/** The Plan or amendment that the Thief is putting together. A pool card is not taken until it is sent. */
export function useScheme() {
  const { view, table } = useThieves();
  const { play, pending } = useMove();
  const scope = `${turnKey(table)}:${table.plan?.amendments.length}`;
  const [amending, setAmending] = useDraft("amending", false, scope);
  const [chosen, choose] = useDraft<string | null>("building", null, scope);
  const [pickedIds, setPickedIds] = useDraft<string[]>("cards", [], scope);
  const [text, setText] = useWords("plan", scope);

  const form = view.actions.find(({ name }) => PLAN_ACTIONS.includes(name) || (amending && name === "amend"));
  const words = textField(form, "plan");
  const offered = (field: string, action = form) => choiceField(action, field)?.options.map(({ value }) => value) ?? [];
  const poolIds = form ? offered("card", findAction(view, "take_from_pool")) : [];
  const playable = [...offered("gear"), ...offered("loot"), ...poolIds];
  const stolen = table.street.find(({ seat }) => seat === view.you)?.stolen ?? [];
  const reach = [...table.hand, ...table.played, ...stolen, ...table.pool].filter(({ id }) => playable.includes(id));
  const picked = pickedIds.flatMap((id) => reach.find((card) => card.id === id) ?? []);

  const targets = table.street.filter(({ card }) => offered("building").includes(card.id));
  const target: Building | undefined =
    table.street.find(({ seat }) => seat === table.defender) ??
    targets.find(({ card }) => targets.length === 1 || card.id === chosen);

  function toggle({ id }: Card) {
    const kept = poolIds.includes(id)
      ? pickedIds.filter((other) => other === id || !poolIds.includes(other))
      : pickedIds;
    setPickedIds(toggled(kept, id));
  }
  useNumberKeys(reach.length, (index) => reach[index] && toggle(reach[index]), form !== undefined);

  async function send() {
    if (!form || !target) return;
    const fromPool = picked.find(({ id }) => poolIds.includes(id));
    if (fromPool && !(await play("take_from_pool", { card: [fromPool.id] }))) return;
    const ofKind = (kind: string) => picked.filter((card) => card.kind === kind).map(({ id }) => id);
    const choices = {
      building: targets.length > 0 ? [target.card.id] : [],
      gear: ofKind("gear"),
      loot: ofKind("loot"),
    };
    // The form has no field for what there is none of.
    const made = Object.entries(choices).filter(([, ids]) => ids.length > 0);
    await play(form.name, { ...Object.fromEntries(made), ...(words && { plan: text }) });
  }

  return {
    form,
    /** A new Plan, as against an amendment. */
    planning: form !== undefined && form.name !== "amend",
    target,
    targets,
    choose: ({ card }: Building) => choose(card.id),
    /** Every card that can be part of it: the hand, then what was played this turn, Loot and the pool. */
    reach,
    picked,
    toggle,
    needsGear: picked.filter(({ kind }) => kind === "gear").length < (choiceField(form, "gear")?.min ?? 0),
    text,
    setText,
    /** The field for its words. There is none where Plans are told aloud. */
    words,
    setAmending,
    send,
    pending,
    /** The card's tags that the chosen Building forbids, if it can be part of this Plan. */
    forbidden: ({ id, tags }: Card) =>
      playable.includes(id) ? tags.filter((tag) => target?.forbids.includes(tag)) : [],
    /** What makes a card a toggle, if it can be part of this Plan. */
    pickable(card: Card) {
      if (!playable.includes(card.id)) return {};
      return { onSelect: () => toggle(card), selected: pickedIds.includes(card.id) };
    },
    hotkey: (card: Card) => numberKey(reach.findIndex(({ id }) => id === card.id)),
  };
}
