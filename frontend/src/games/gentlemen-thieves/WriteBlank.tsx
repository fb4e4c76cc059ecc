import type { Action } from "../../api/types";
import { ActionBar, Button, Card, TextField } from "../../kit";
import type { Stroke } from "../../kit/Drawing";
import { useDraft, useManyWords, useMove } from "../../table";
import { DrawButton } from "../../writing/DrawingPad";
import { useDraw } from "../../writing/requests";
import { Sheet } from "./Sheet";
import { useThieves } from "./types";
import { turnKey } from "./words";

/** The form has a title and a text for each blank, and the card beside them fills in as they are typed. */
export function WriteBlank({ form, seat }: { form: Action; seat: number }) {
  const { play, pending } = useMove();
  const { view, table } = useThieves();
  const names = form.fields.map(({ name }) => name);
  const [words, write] = useManyWords(names, turnKey(table));
  const kind = form.name === "write_room" ? "room" : "gear";
  const titles = form.fields.filter(({ name }) => name.startsWith("title"));
  const named = titles.every(({ name, min }) => min === 0 || words[name]?.trim());
  const [drawings, setDrawings] = useDraft<Record<string, Stroke[]>>("drawings", {});
  const draw = useDraw();
  // In the order of the form's titles. Writing on a blank takes its tag away.
  const onShow = kind === "room" ? [table.street[seat]?.room] : (table.plan?.cards ?? []);
  const blanks = onShow.filter((card) => card?.tags.includes("blank"));

  async function send() {
    if (!(await play(form.name, words))) return;
    for (const [place, { name }] of titles.entries()) {
      const [card, strokes] = [blanks[place], drawings[name]];
      if (card && strokes?.length) draw(card.id, strokes);
    }
  }

  return (
    <>
      <Sheet seat={seat} title={kind === "room" ? "Invent a Room" : "Invent your Gear"} shows="page">
        <div className="gt-plan">
          <ul className="gt-plan-cards">
            {titles.map(({ name }) => {
              const text = words[name.replace("title", "text")] ?? "";
              return (
                <li key={name}>
                  <Card
                    card={{
                      id: name,
                      kind,
                      title: words[name] || "Blank",
                      text,
                      icon: "quill-ink",
                      drawing: drawings[name],
                    }}
                    size="fill"
                  />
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
            {view.table_cards &&
              titles.map(({ name }) => (
                <DrawButton
                  key={name}
                  of={titles.length > 1 ? words[name] || "Blank" : undefined}
                  strokes={drawings[name] ?? []}
                  onChange={(strokes) => setDrawings({ ...drawings, [name]: strokes })}
                />
              ))}
            <p className="quiet">It stays as you write it until it is discarded.</p>
          </div>
        </div>
      </Sheet>
      <ActionBar>
        <Button variant="gold" arrow={named} disabled={pending || !named} onClick={send}>
          {named ? "Write it on the card" : "Give it a name"}
        </Button>
      </ActionBar>
    </>
  );
}
