import type { Action } from "../../api/types";
import { ActionBar, Button, Chip, Headline, TextArea } from "../../kit";
import { findAction, textField, useMove, useWords, Waiting } from "../../table";
import { Asked } from "./Asked";
import { IdleBar } from "./IdleBar";
import { Job } from "./Job";
import { Plays } from "./Plays";
import { Reason } from "./Reason";
import { useLarceny } from "./types";
import { useSlides } from "./useSlides";
import { question } from "./wording";

function RuleOnLonePlan({ action }: { action: Action }) {
  const { play, pending } = useMove();
  const [reason, setReason] = useWords("reason", useLarceny().table.round);
  return (
    <ActionBar above={<Reason action={action} value={reason} onChange={setReason} />}>
      <Button variant="gold" disabled={pending} onClick={() => play("fell_through", { reason })}>
        It fell through
      </Button>
      <Button variant="gold" disabled={pending} onClick={() => play("came_off", { reason })}>
        It came off
      </Button>
    </ActionBar>
  );
}

function Argue({ action }: { action: Action }) {
  const { view, table } = useLarceny();
  const rest = findAction(view, "rest_case");
  const { play, pending } = useMove();
  const [text, setText] = useWords("argument", table.round);
  const { max } = textField(action, "text") ?? {};
  return (
    <ActionBar above={<TextArea label="Argue your case" rows={1} maxLength={max} value={text} onChange={setText} />}>
      {rest ? (
        <Button disabled={pending} onClick={() => play(rest.name)}>
          Nothing to add
        </Button>
      ) : (
        <Waiting />
      )}
      <Button variant={rest && "gold"} disabled={pending || !text.trim()} onClick={() => play(action.name, { text })}>
        Say it
      </Button>
    </ActionBar>
  );
}

/** The Twist, when there is no pile to take a card from. */
function EmptyPile() {
  return (
    <section className="lar-section">
      <Headline>A twist is coming</Headline>
      <p className="quiet">Nobody played on one Catch, so it gets a second. The Chief is tying the two together.</p>
    </section>
  );
}

/** Everything that is face up, for all but a Chief with piles to choose from. */
export function FaceUp() {
  const { view, table } = useLarceny();
  const [lone, argue] = [findAction(view, "came_off"), findAction(view, "argue")];
  return (
    <>
      <Job brief={table.piles.length > 0} />
      {table.piles.length === 0 && <EmptyPile />}
      <div className="lar-piles">
        {table.piles.map((pile, position) => (
          <section className="lar-section" key={pile.plays[0]?.id}>
            {position === 0 ? (
              <Asked leads>
                <Headline>{question(view, pile)}</Headline>
              </Asked>
            ) : (
              <Headline>{question(view, pile)}</Headline>
            )}
            <Plays plays={pile.plays} />
          </section>
        ))}
      </div>
      {lone && <RuleOnLonePlan action={lone} />}
      {argue ? <Argue action={argue} /> : <IdleBar />}
    </>
  );
}

/** What is face up, as a TV shows it. */
export function FaceUpOnTv() {
  const { view, table } = useLarceny();
  const { slide, index, total } = useSlides(table.piles);
  return (
    <div className="lar-tv">
      <Job brief now={table.piles.length > 1 ? slide?.position : undefined} />
      {slide && (
        <section className="lar-section" key={index}>
          <div className="spread">
            <Headline>{question(view, slide.pile)}</Headline>
            {total > 1 && <Chip>{`${index + 1} of ${total}`}</Chip>}
          </div>
          <Plays plays={slide.plays} />
        </section>
      )}
      {!slide && <EmptyPile />}
    </div>
  );
}
