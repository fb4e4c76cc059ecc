import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useSearchParams } from "wouter";
import { ApiError } from "../api/client";
import { rulesetsQuery, seatLimits, useMode } from "../api/rulesets";
import { useMe } from "../api/session";
import type { Mode } from "../api/types";
import { RULESET_KEYS } from "../games/catalogue";
import { ActionBar, Button, Failure, Loading, Page, Stepper } from "../kit";
import { useOpenTable } from "../setup/openTable";
import { type Draft, SettingsForm } from "../setup/SettingsForm";
import { NameField } from "./NameField";

const SOLO_RIVALS = 2;

/** Someone alone plays under an AI Chief, where the mode has one, unless they choose otherwise. */
const soloOptions = (mode: Mode | undefined) =>
  mode?.options.some(({ key }) => key === "chief") ? { chief: "ai" } : {};

export default function NewTable({ solo = false }: { solo?: boolean }) {
  const me = useMe();
  const [search] = useSearchParams();
  const rulesets = useQuery(rulesetsQuery);
  const [chosen, setChosen] = useState<Draft>({
    ruleset: RULESET_KEYS.find((key) => key === search.get("game")) ?? "larceny",
    mode: "classic",
    name: "",
    options: {},
    decks: null,
    turn_seconds: null,
    llm: true,
  });
  const [wantedBots, setBots] = useState(solo ? SOLO_RIVALS : 0);
  const [name, setName] = useState("");
  const { open, busy, error } = useOpenTable();
  const mode = useMode(chosen);
  const title = solo ? "Play solo" : "New table";
  if (!rulesets.data || !mode) {
    return (
      <Page title={title}>
        {rulesets.error ? <Failure error={rulesets.error} retry={rulesets.refetch} /> : <Loading />}
      </Page>
    );
  }

  const draft = solo ? { ...chosen, options: { ...soloOptions(mode), ...chosen.options } } : chosen;
  const { min_seats, max_seats } = seatLimits(mode, draft.options);
  const fewestBots = solo ? min_seats - 1 : 0;
  const bots = Math.max(fewestBots, Math.min(wantedBots, max_seats - 1));
  const needsName = me === null && !solo;
  const submit = () => open({ game: { ...draft, bots }, start: solo, name: needsName ? name : undefined });
  const nameless = needsName && !name.trim();
  const ready = !busy && !nameless;

  return (
    <Page title={title} ruleset={draft.ruleset} wide>
      <SettingsForm rulesets={rulesets.data} draft={draft} onChange={setChosen} solo={solo}>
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
