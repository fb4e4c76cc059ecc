import { useState } from "react";
import { ActionBar, Button, CardBack, CardStrip, Choices, Dialog, Note, Slot, TextArea } from "../../kit";
import { choiceField, findAction, textField, useDraft, useMove, Waiting, Who } from "../../table";
import { face } from "./cards";
import { Job } from "./Job";
import { MyHand } from "./MyHand";
import { PlanStory, Plays } from "./Plays";
import { type Play, useLarceny } from "./types";

function DetailDialog({ onClose }: { onClose: () => void }) {
  const { view } = useLarceny();
  const { play, pending } = useMove();
  const action = findAction(view, "add_detail");
  const options = choiceField(action, "card")?.options ?? [];
  const [card, setCard] = useState(options.at(-1)?.value);
  const [detail, setDetail] = useDraft("detail", "");

  async function add() {
    if (!card || !(await play("add_detail", { card: [card], detail }))) return;
    setDetail("");
    onClose();
  }

  return (
    <Dialog title="Add a detail" onClose={onClose}>
      <Choices label="About" options={options} value={card} onChange={setCard} />
      <TextArea
        label="What the Crew should know"
        maxLength={textField(action, "detail")?.max}
        value={detail}
        onChange={setDetail}
      />
      <Button variant="gold" disabled={pending || !detail.trim()} onClick={add}>
        Tell the Crew
      </Button>
    </Dialog>
  );
}

/** The bar of someone who is not waited for, but may still take a play back or add a detail. */
export function IdleBar() {
  const { view } = useLarceny();
  const { play, pending } = useMove();
  const [detailing, setDetailing] = useState(false);
  const [takeBack, detail] = [findAction(view, "take_back"), findAction(view, "add_detail")];
  if (!takeBack && !detail) return null;
  return (
    <ActionBar>
      <Waiting />
      {takeBack && (
        <Button disabled={pending} onClick={() => play("take_back")}>
          Take it back
        </Button>
      )}
      {detail && <Button onClick={() => setDetailing(true)}>Add a detail</Button>}
      {detail && detailing && <DetailDialog onClose={() => setDetailing(false)} />}
    </ActionBar>
  );
}

export function MyPlay({ play }: { play: Play }) {
  const [card, ...more] = play.cards;
  if (!card || more.length > 0) return <PlanStory play={play} />;
  return (
    <>
      <CardStrip {...face(card)} label="Face down" className="lar-placed" />
      {play.pitch && <Note>{play.pitch}</Note>}
    </>
  );
}

/** The Crew is playing face down, and the viewer has nothing more to play. */
export function Thinking() {
  const { view, table } = useLarceny();
  const mine = (position: number | null) =>
    table.my_plays.filter((play) => play.catch === position).map((play) => <MyPlay key={play.id} play={play} />);
  const plans = view.phase === "improvise" ? table.piles.flatMap((pile) => pile.plays) : [];
  return (
    <>
      <Job under={mine} brief={plans.length > 0} />
      <section className="lar-section stack" aria-label="Plays">
        {view.you === table.chief && (
          <p className="lar-aside quiet">You are the Chief. You rule once the Crew has played.</p>
        )}
        <ul className="lar-backs">
          {table.crew.map((seat) => (
            <li key={seat}>
              {table.played.includes(seat) ? <CardBack name="Played" size="fill" className="deal" /> : <Slot>…</Slot>}
              <Who seat={seat} size={22} />
            </li>
          ))}
        </ul>
        {plans.length > 0 ? (
          <Plays plays={plans} />
        ) : (
          view.phase !== "pack_bag" && <div className="stack lar-narrow">{mine(null)}</div>
        )}
        {view.you !== null && view.you !== table.chief && !table.crew.includes(view.you) && (
          <p className="lar-aside quiet">You are dealt in at the next round.</p>
        )}
      </section>
      <MyHand />
      <IdleBar />
    </>
  );
}
