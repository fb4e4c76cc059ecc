import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import { Avatar, Button, CardStrip, Dialog, Loading, Note } from "../kit";
import { peopleOf, useTable } from "../table/context";
import { at } from "../table/source";
import { Poster } from "./Chief";
import { JobBrief } from "./JobBrief";
import { MyPitches } from "./Keeping";
import { useBriefing } from "./useBriefing";

function HintDialog({ onClose }: { onClose: () => void }) {
  const { view } = useTable();
  const { data: hint, error } = useQuery({
    queryKey: ["hint", view.id, view.version],
    staleTime: Number.POSITIVE_INFINITY,
    queryFn: () => answer(api.POST("/api/v1/games/{id}/hint", at(view))),
  });
  return (
    <Dialog title="A hint" onClose={onClose}>
      <div className="stack" aria-live="polite">
        {!hint && (error ? <p>{error.message}</p> : <Loading>Thinking</Loading>)}
        {hint?.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {hint?.cards.map((card) => (
        <CardStrip key={card.id} card={card} />
      ))}
      {hint && <p className="quiet">A hint goes only by what you have seen, so it can be wrong.</p>}
    </Dialog>
  );
}

function ChiefDialog({ title, onHint, onClose }: { title: string; onHint?: () => void; onClose: () => void }) {
  const { data: briefing, error } = useBriefing();
  const hintButton = onHint && (
    <Button className="solo-wide" icon="light-bulb" onClick={onHint}>
      Ask for a hint
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={hintButton}>
      {!briefing && (error ? <p>{error.message}</p> : <Loading />)}
      {briefing?.characters.map((who) => (
        <div key={who.key} className="stack">
          <Poster who={who} />
          <Note>“{who.greeting}”</Note>
        </div>
      ))}
      {!!briefing?.characters.length && <p className="quiet">A card with a tag that they love wins a close call.</p>}
      {briefing?.job && <JobBrief job={briefing.job} />}
      <MyPitches as="h3" />
    </Dialog>
  );
}

/** The header's way to the Chief and to hints. It takes one button's room, or two where there is no chat. */
export default function Counsel() {
  const { view } = useTable();
  const [sheet, setSheet] = useState<"chief" | "hint" | null>(null);
  const close = () => setSheet(null);
  const judges = view.seats.filter(({ kind }) => kind === "judge");
  const [chief] = judges;
  const hints = peopleOf(view).length === 1 && view.options.notebook !== false;
  const briefed = view.sealed || chief !== undefined;
  const title = judges.length > 1 ? "Your jury" : chief ? "Your Chief" : "The job";
  return (
    <>
      {briefed && (
        <button
          type="button"
          className="solo-counsel"
          aria-label={title}
          aria-haspopup="dialog"
          onClick={() => setSheet("chief")}
        >
          <Avatar who={chief ?? { name: title, avatar: "round-star", kind: "judge" }} size={30} />
        </button>
      )}
      {hints && (view.sealed || !briefed) && (
        <Button
          variant="bare"
          icon="light-bulb"
          aria-label="Ask for a hint"
          aria-haspopup="dialog"
          onClick={() => setSheet("hint")}
        />
      )}
      {sheet === "chief" && (
        <ChiefDialog title={title} onHint={hints ? () => setSheet("hint") : undefined} onClose={close} />
      )}
      {sheet === "hint" && <HintDialog onClose={close} />}
    </>
  );
}
