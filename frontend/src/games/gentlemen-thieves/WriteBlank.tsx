import type { Action } from "../../api/types";
import { ActionBar, Button, Card, TextField } from "../../kit";
import { useManyWords, useMove } from "../../table";
import { Sheet } from "./Sheet";
import { useThieves } from "./types";
import { turnKey } from "./words";

/** The form has a title and a text for each blank, and the card beside them fills in as they are typed. */
export function WriteBlank({ form, seat }: { form: Action; seat: number }) {
  const { play, pending } = useMove();
  const { table } = useThieves();
  const names = form.fields.map(({ name }) => name);
  const [words, write] = useManyWords(names, turnKey(table));
  const kind = form.name === "write_room" ? "room" : "gear";
  const titles = form.fields.filter(({ name }) => name.startsWith("title"));
  const named = titles.every(({ name }) => words[name]?.trim());
  return (
    <>
      <Sheet seat={seat} title={kind === "room" ? "Invent a Room" : "Invent your Gear"} shows="page">
        <div className="gt-plan">
          <ul className="gt-plan-cards">
            {titles.map(({ name }) => {
              const text = words[name.replace("title", "text")] ?? "";
              return (
                <li key={name}>
                  <Card card={{ id: name, kind, title: words[name] || "Blank", text, icon: "quill-ink" }} size="fill" />
                </li>
              );
            })}
          </ul>
          <div className="stack">
            {form.fields.map(({ name, label, max }) => (
              <TextField
                key={name}
                label={label}
                maxLength={max}
                value={words[name] ?? ""}
                onChange={(event) => write(name, event.target.value)}
              />
            ))}
            <p className="quiet">It stays as you write it until it is discarded.</p>
          </div>
        </div>
      </Sheet>
      <ActionBar>
        <Button variant="gold" arrow={named} disabled={pending || !named} onClick={() => play(form.name, words)}>
          {named ? "Write it on the card" : "Give it a name"}
        </Button>
      </ActionBar>
    </>
  );
}
