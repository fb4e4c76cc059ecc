import { useMutation, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Button, Dialog, Icon, toast } from "../kit";
import { useTable } from "./context";
import { at, reactionsQuery, receiveReaction } from "./source";
import "./Reactions.css";

type Reaction = Schemas["ReactionView"]["reaction"];

const REACTIONS: { name: Reaction; icon: string; label: string }[] = [
  { name: "laugh", icon: "delighted", label: "Ha!" },
  { name: "applause", icon: "thumb-up", label: "Bravo" },
  { name: "gasp", icon: "surprised", label: "Gasp" },
  { name: "groan", icon: "tomato", label: "Groan" },
  { name: "love", icon: "hearts", label: "Love it" },
];

/** The table's reactions to a revealed card, with a button to add one. */
export function Reactions({ card }: { card: string }) {
  const { view, log, source } = useTable();
  const { data: all = [] } = useQuery(reactionsQuery(source));
  const [choosing, setChoosing] = useState(false);
  // A reaction is filed under the entry that showed the card.
  const entry = useMemo(
    () => log.findLast(({ data }) => JSON.stringify(data).includes(`"id":"${card}"`))?.number,
    [log, card],
  );
  const react = useMutation({
    mutationFn: (body: Schemas["NewReaction"]) =>
      answer(api.POST("/api/v1/games/{id}/reactions", { ...at(view), body })),
    onSuccess: (reaction) => receiveReaction({ id: view.id }, reaction),
    onError: (error) => toast(error.message),
  });
  const bySeat = new Map(all.filter((one) => one.card === card).map(({ seat, reaction }) => [seat, reaction]));
  const canReact = source !== null && view.you !== null && entry !== undefined;
  if (!canReact && bySeat.size === 0) return null;

  return (
    <div className="reactions">
      {REACTIONS.map(({ name, icon, label }) => {
        const total = [...bySeat.values()].filter((reaction) => reaction === name).length;
        return (
          total > 0 && (
            <span key={`${name}${total}`} className="reaction thump" role="img" aria-label={`${label}: ${total}`}>
              <Icon name={icon} /> {total}
            </span>
          )
        );
      })}
      {canReact && (
        <button type="button" className="reactions-add" onClick={() => setChoosing(true)}>
          <Icon name="delighted" /> React
        </button>
      )}
      {canReact && choosing && (
        <Dialog title="React" onClose={() => setChoosing(false)}>
          <div className="reactions-choices">
            {REACTIONS.map(({ name, icon, label }) => (
              <Button
                key={name}
                icon={icon}
                aria-pressed={bySeat.get(view.you ?? -1) === name}
                onClick={() => {
                  setChoosing(false);
                  react.mutate({ entry, card, reaction: name });
                }}
              >
                {label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
