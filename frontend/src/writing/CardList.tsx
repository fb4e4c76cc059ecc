import { useState } from "react";
import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { Button, CardStrip, Confirm, Switch } from "../kit";
import type { Stroke } from "../kit/Drawing";
import { humanize } from "../lib/words";
import { isHost, isOver, useTable } from "../table/context";
import { useCommand } from "../table/useMove";
import { DrawingSheet } from "./DrawingPad";
import { useDraw, useTableCards } from "./requests";

function Row({ listed: { key, kind, name, yours, revealed, card } }: { listed: Schemas["TableCardView"] }) {
  const { view } = useTable();
  const { run } = useCommand();
  const draw = useDraw();
  const [removing, setRemoving] = useState(false);
  const [strokes, setStrokes] = useState<Stroke[] | null>(null);
  const label = `${humanize(kind)} by ${yours ? "you" : name}`;
  const what = card?.title ?? `the ${label}`;
  const remove = () =>
    run(({ params }) =>
      api.DELETE("/api/v1/games/{id}/cards/{card}", { params: { path: { ...params.path, card: key } } }),
    );
  return (
    <li>
      {card ? (
        <CardStrip card={{ ...card, written_by: undefined }} label={label} />
      ) : (
        <p className="written-secret">A secret {label}</p>
      )}
      {card && yours && view.table_cards && !isOver(view) && (
        <Button icon="quill-ink" aria-label={`Draw on ${what}`} onClick={() => setStrokes(card.drawing ?? [])} />
      )}
      {(isHost(view) || (yours && !revealed)) && (
        <Button icon="cross" aria-label={`Remove ${what}`} onClick={() => setRemoving(true)} />
      )}
      {card && strokes && (
        <DrawingSheet
          strokes={strokes}
          onChange={setStrokes}
          onClose={() => {
            draw(card.id, strokes);
            setStrokes(null);
          }}
        />
      )}
      {removing && (
        <Confirm title="Remove this card?" action="Remove it" onConfirm={remove} onClose={() => setRemoving(false)}>
          {card ? `“${card.title}”` : `This ${label}`} goes for good, with any picture on it.
        </Confirm>
      )}
    </li>
  );
}

/** Newest first. The host reads other people's secrets only by choosing to. */
export function CardList() {
  const { view } = useTable();
  const [spoil, setSpoil] = useState(false);
  const cards = useTableCards(spoil);
  if (cards.length === 0) return null;
  return (
    <>
      <h3 className="label ruled">Written so far</h3>
      {isHost(view) && cards.some(({ yours, revealed }) => !yours && !revealed) && (
        <Switch label="Read the secret ones" hint="It spoils the surprise" checked={spoil} onChange={setSpoil} />
      )}
      <ul className="written-list">
        {cards.toReversed().map((listed) => (
          <Row key={listed.key} listed={listed} />
        ))}
      </ul>
    </>
  );
}
