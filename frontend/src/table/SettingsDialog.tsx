import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { rulesetsQuery } from "../api/rulesets";
import { Button, Dialog } from "../kit";
import type { Draft } from "../setup/draft";
import { SettingsForm } from "../setup/SettingsForm";
import { useTable } from "./context";

interface SettingsDialogProps {
  title: string;
  action: string;
  pending: boolean;
  onSave: (draft: Draft) => void;
  onClose: () => void;
}

/** The settings form, starting from this table's. */
export function SettingsDialog({ title, action, pending, onSave, onClose }: SettingsDialogProps) {
  const { view } = useTable();
  const { data: rulesets } = useQuery(rulesetsQuery);
  const { ruleset, mode, name, options, decks, turn_seconds } = view;
  const llm = view.llm || !view.llm_available;
  const [draft, setDraft] = useState<Draft>({ ruleset, mode, name, options, decks, turn_seconds, llm });
  const save = (
    <Button variant="gold" disabled={pending} onClick={() => onSave(draft)}>
      {action}
    </Button>
  );
  return (
    <Dialog title={title} dark wide onClose={onClose} footer={save}>
      {rulesets && <SettingsForm rulesets={rulesets} draft={draft} onChange={setDraft} />}
    </Dialog>
  );
}
