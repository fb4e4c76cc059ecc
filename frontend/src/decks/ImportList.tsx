import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ApiError, answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Button, Choices, Dialog, Switch, TextArea, toast } from "../kit";
import { count, humanize, listOf } from "../lib/words";
import { CardGrid } from "./CardGrid";
import { at, type OwnDeck, useDeckChange } from "./queries";

type Report = Schemas["ImportReport"];

interface Upload {
  file: Blob;
  kind: string;
  removeOthers: boolean;
}

const MAX_FILE_BYTES = 1024 * 1024;
const MOST_REMARKS = 20;

async function send(deck: OwnDeck, { file, kind, removeOthers }: Upload, dryRun: boolean): Promise<Report> {
  if (file.size > MAX_FILE_BYTES) throw new Error("That is larger than the limit of 1 MB.");
  const form = new FormData();
  form.set("file", file);
  form.set("kind", kind);
  form.set("remove_others", String(removeOthers));
  form.set("dry_run", String(dryRun));
  return answer(
    api.POST("/api/v1/me/decks/{deck_id}/import", { ...at(deck), body: { file: "" }, bodySerializer: () => form }),
  );
}

function summary({ new: added, changed, unchanged, removed }: Report): string {
  const counts = Object.entries({
    "to add": added,
    "to change": changed,
    "to delete": removed,
    "here already": unchanged,
  });
  const parts = counts.filter(([, number]) => number > 0).map(([what, number]) => `${count(number, "card")} ${what}`);
  return listOf(parts) || "No cards";
}

function Remarks({ title, lines, className }: { title: string; lines: string[]; className: string }) {
  if (lines.length === 0) return null;
  return (
    <section className="stack deck-remarks">
      <h3>{title}</h3>
      <ul className={className}>
        {[...new Set(lines)].slice(0, MOST_REMARKS).map((line) => (
          <li key={line}>{line.charAt(0).toUpperCase() + line.slice(1)}</li>
        ))}
        {lines.length > MOST_REMARKS && <li>And {lines.length - MOST_REMARKS} more.</li>}
      </ul>
    </section>
  );
}

interface ImportListProps {
  deck: OwnDeck;
  text: string;
  onText: (text: string) => void;
  onClose: () => void;
}

/** A pasted list or a file is shown as cards first, and stored only then. */
export function ImportList({ deck, text, onText, onClose }: ImportListProps) {
  const [file, setFile] = useState<File>();
  const [kind, setKind] = useState("");
  const [removeOthers, setRemoveOthers] = useState(false);
  const preview = useMutation({ mutationFn: (upload: Upload) => send(deck, upload, true) });
  const store = useDeckChange((upload: Upload) => send(deck, upload, false));
  const { data: report, variables: previewed } = preview;
  const upload = { file: file ?? new Blob([text]), kind, removeOthers };

  function stored() {
    toast("The list is in your deck.");
    if (!file) onText("");
    onClose();
  }

  function back() {
    preview.reset();
    store.reset();
    // A browser will not read a chosen file again once it has been mended.
    setFile(undefined);
  }

  if (report && previewed && report.faults.length === 0) {
    const changes = report.new + report.changed + report.removed;
    return (
      <Dialog
        key="preview"
        title="Is this right?"
        wide
        onClose={onClose}
        footer={
          <div className="stack">
            <Trouble error={store.error} />
            <div className="deck-pair">
              <Button onClick={back}>Back</Button>
              <Button
                variant="gold"
                disabled={changes === 0 || store.isPending}
                onClick={() => store.mutate(previewed, { onSuccess: stored })}
              >
                {changes === report.new ? `Add ${count(changes, "card")}` : "Apply changes"}
              </Button>
            </div>
          </div>
        }
      >
        <p>
          <b>{summary(report)}.</b>{" "}
          {report.cards.length < report.new + report.changed && `Here are the first ${report.cards.length}.`}
        </p>
        <Remarks title="Notes" lines={report.notes} className="quiet" />
        {report.cards.length > 0 && <CardGrid cards={report.cards} />}
      </Dialog>
    );
  }

  return (
    <Dialog
      key="list"
      title="Add a list"
      onClose={onClose}
      footer={
        <div className="stack">
          <Trouble error={preview.error} />
          <Button
            variant="gold"
            arrow
            disabled={preview.isPending || !(file || text.trim())}
            onClick={() => preview.mutate(upload)}
          >
            See the cards
          </Button>
        </div>
      }
    >
      <div role="alert">
        <Remarks title="Mend these first" lines={report?.faults ?? []} className="warning" />
      </div>
      {!file && (
        <TextArea
          label="Paste or type, one card a line"
          rows={5}
          placeholder={"Rubber Duck\nBorrowed Ladder"}
          value={text}
          onChange={onText}
        />
      )}
      <label className="button button-outline deck-file">
        <input
          className="covering-input"
          type="file"
          accept=".csv,.tsv,.txt,.md,.json,.jsonl,.xlsx"
          onChange={({ target }) => {
            setFile(target.files?.[0] ?? file);
            target.value = "";
            preview.reset();
          }}
        />
        <span className="button-words">
          <span>{file ? file.name : "Or choose a file"}</span>{" "}
          <small>{file ? "Choose another" : "Spreadsheet, text or JSON, up to 1 MB"}</small>
        </span>
      </label>
      {deck.kinds.length > 1 && (
        <Choices
          label="What kind are they?"
          value={kind}
          onChange={(chosen) => {
            setKind(chosen);
            preview.reset();
          }}
          options={[
            ...deck.kinds.map((each) => ({ value: each.kind, label: humanize(each.kind) })),
            { value: "", label: "The list says" },
          ]}
        />
      )}
      {deck.card_count > 0 && (
        <Switch
          label="Replace the deck"
          hint="Deletes the cards that the list lacks."
          checked={removeOthers}
          onChange={setRemoveOthers}
        />
      )}
    </Dialog>
  );
}

function Trouble({ error }: { error: Error | null }) {
  if (!error) return null;
  const needsKind = error instanceof ApiError && error.code === "kind_needed";
  return (
    <p className="warning" role="alert">
      {needsKind ? "The list does not say what kind its cards are. Pick one above." : error.message}
    </p>
  );
}
