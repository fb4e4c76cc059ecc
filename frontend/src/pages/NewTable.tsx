import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useSearchParams } from "wouter";
import { ApiError } from "../api/client";
import { inOrder, rulesetsQuery, seatLimits, useMode } from "../api/rulesets";
import { useMe } from "../api/session";
import type { Mode, Ruleset } from "../api/types";
import { useSharedVariant } from "../api/variants";
import { ActionBar, Button, Failure, Loading, Page, Stepper } from "../kit";
import type { Draft } from "../setup/draft";
import { useOpenTable } from "../setup/openTable";
import { startingOptions } from "../setup/options";
import { SettingsForm } from "../setup/SettingsForm";
import { NameField } from "./NameField";

const SOLO_RIVALS = 2;

/** Someone alone plays under an AI Chief, where the mode has one, unless they choose otherwise. */
const soloOptions = (mode: Mode) =>
  mode.options.some(({ key, choices }) => key === "chief" && choices?.includes("ai")) ? { chief: "ai" } : {};

const titleOf = (solo: boolean) => (solo ? "Play solo" : "New table");

interface FormProps {
  solo: boolean;
  rulesets: Ruleset[];
  start: Draft;
}

function Form({ solo, rulesets, start }: FormProps) {
  const me = useMe();
  const [chosen, setChosen] = useState(start);
  const [wantedBots, setBots] = useState(solo ? SOLO_RIVALS : 0);
  const [name, setName] = useState("");
  const { open, busy, error } = useOpenTable();
  const mode = useMode(chosen);
  if (!mode) return null;

  const draft = { ...chosen, options: { ...startingOptions(mode), ...(solo && soloOptions(mode)), ...chosen.options } };
  const { min_seats, max_seats } = seatLimits(mode, draft.options);
  const fewestBots = solo ? min_seats - 1 : 0;
  const bots = Math.max(fewestBots, Math.min(wantedBots, max_seats - 1));
  const needsName = me === null && !solo;
  const submit = () => open({ game: { ...draft, bots }, start: solo, name: needsName ? name : undefined });
  const nameless = needsName && !name.trim();
  const ready = !busy && !nameless;

  return (
    <Page title={titleOf(solo)} ruleset={draft.ruleset} wide>
      <SettingsForm
        rulesets={rulesets}
        draft={draft}
        onChange={setChosen}
        solo={solo}
        guest={needsName ? name : undefined}
      >
        <Stepper
          label={solo ? "AI rivals" : "AI players"}
          hint={solo ? undefined : "You can add more in the lobby."}
          value={bots}
          min={fewestBots}
          max={max_seats - 1}
          onChange={setBots}
        />
      </SettingsForm>
      <ActionBar
        above={
          needsName && (
            <NameField
              value={name}
              onChange={setName}
              error={error instanceof ApiError ? error.errors.name : undefined}
              onEnter={() => ready && submit()}
            />
          )
        }
      >
        <Button variant="gold" arrow hint={nameless && "once you give a name"} disabled={!ready} onClick={submit}>
          {solo ? "Deal me in" : "Open the table"}
        </Button>
      </ActionBar>
    </Page>
  );
}

/** It starts from the game in `?game=`, or the variant in `?variant=`, and any `?decks=`. */
export default function NewTable({ solo = false }: { solo?: boolean }) {
  const [search] = useSearchParams();
  const rulesets = useQuery(rulesetsQuery);
  const variant = useSharedVariant(search.get("variant"));
  const ruleset = rulesets.data?.find(({ key }) => key === search.get("game")) ?? rulesets.data?.[0];
  const [mode] = inOrder(ruleset?.modes ?? []);
  if (!rulesets.data || !ruleset || !mode || (search.has("variant") && !variant.data)) {
    const failed = [rulesets, variant].find(({ error }) => error);
    return (
      <Page title={titleOf(solo)}>
        {failed?.error ? <Failure error={failed.error} retry={failed.refetch} /> : <Loading />}
      </Page>
    );
  }
  const start = {
    ruleset: variant.data?.ruleset ?? ruleset.key,
    mode: variant.data?.mode ?? mode.key,
    name: variant.data?.name ?? "",
    options: variant.data?.options ?? {},
    decks: search.get("decks")?.match(/\d+/g)?.map(Number) ?? null,
    turn_seconds: null,
    llm: true,
  };
  return <Form solo={solo} rulesets={rulesets.data} start={start} />;
}
