import { type ReactNode, useState } from "react";
import { Button, Card, CardStrip, Cue, Dialog, Headline, Note, useQuestion } from "../../kit";
import { useDesktop } from "../../lib/media";
import { count } from "../../lib/words";
import { findAction, Reactions, Who } from "../../table";
import { Asked } from "./Asked";
import { Credit } from "./Credit";
import { allPlays, face, STAGES, titles } from "./cards";
import { OpenHeist, RuleOnPlay } from "./HeistChief";
import { IdleBar } from "./IdleBar";
import { Detail } from "./Job";
import { MyHand } from "./MyHand";
import { OneCardForm } from "./OneCardForm";
import { TeamTalk } from "./TeamTalk";
import { type Play, useLarceny } from "./types";
import { creditOf } from "./wording";

function Attempt({ play }: { play: Play }) {
  return (
    <div className="lar-attempt deal">
      <div className="lar-play-head">
        {play.cards.map((card) => (
          <CardStrip key={card.id} {...face(card)} />
        ))}
        <Reactions card={play.id} />
      </div>
      {play.pitch ? <Note label={<Credit to={play} size={20} />}>{play.pitch}</Note> : <Credit to={play} size={20} />}
      {play.reply && (
        <p className="lar-reply typed">
          <b>The Chief:</b> {play.reply}
        </p>
      )}
    </div>
  );
}

/** What has been tried against one stage's Catch. The latest is the Chief's question, and news to the others. */
function Attempts({ stage }: { stage: number }) {
  const { view, table } = useLarceny();
  const plays = allPlays(table).filter((play) => play.catch === stage);
  const latest = plays.at(-1);
  const current = stage === table.catches.length - 1;
  if (!latest) return null;
  return (
    <div className="stack">
      {plays.slice(0, -1).map((play) => (
        <Attempt key={play.id} play={play} />
      ))}
      {current && findAction(view, "approve") ? (
        <Asked>
          <Attempt play={latest} />
        </Asked>
      ) : (
        <Cue label={`${creditOf(view, latest)} tried ${titles(latest.cards)}`} news={current && latest.id}>
          <Attempt key={latest.id} play={latest} />
        </Cue>
      )}
    </div>
  );
}

function Story() {
  return useLarceny()
    .table.catches.slice(0, -1)
    .map((card, index) => (
      <div key={card.id} className="stack">
        <CardStrip card={card} label={`${STAGES[index]} · beaten`} />
        <Attempts stage={index} />
      </div>
    ));
}

/** What a phone has no room for beside the Catch. */
function Sheet({ title, children }: { title: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog dark title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

function CrewHands({ open }: { open: boolean }) {
  const { table } = useLarceny();
  return table.crew_hands.map(({ seat, cards }) => (
    <details key={seat} className="lar-fold" open={open}>
      <summary>
        <Who seat={seat} size={24} /> <span className="quiet">holds {count(cards.length, "card")}</span>
      </summary>
      <div className="lar-strips">
        {cards.map((card) => (
          <CardStrip key={card.id} {...face(card)} />
        ))}
      </div>
    </details>
  ));
}

/** The Heist mode: the four stages, the Catch in hand, the story so far, and what the Crew has left. */
export function Heist() {
  const { view, table, tv } = useLarceny();
  const stage = table.catches.length - 1;
  const current = table.catches[stage];
  const [open, stepUp, approve] = ["open_heist", "step_up", "approve"].map((name) => findAction(view, name));
  const desktop = useDesktop();
  const asked = useQuestion(view.step);
  const hands = <CrewHands open={desktop && table.crew_hands.length === 1} />;
  const tried = table.piles.some((pile) => pile.plays[0]?.catch === stage);
  return (
    <>
      <section className="lar-section stack" aria-label="The heist">
        <ol className="lar-stages">
          {STAGES.map((name, index) => (
            <li key={name} aria-current={index === stage ? "step" : undefined} data-done={index < stage}>
              {name}
            </li>
          ))}
        </ol>
        {table.score && current ? (
          <div className="lar-heist">
            <div className="stack">
              <CardStrip card={table.score} label="The Score" />
              <Detail card={table.score.id} />
              <div className="lar-faced" ref={approve ? undefined : asked}>
                <Card key={current.id} card={current} size="fill" className="deal" />
                <div className="stack">
                  {(desktop || tv) && <Headline>{STAGES[stage] ?? ""}</Headline>}
                  <p>
                    <b>{count(table.crew_cards_left ?? 0, "card")}</b> left in the Crew. Finish with one to spare.
                  </p>
                  {stepUp && (
                    <p className="quiet">
                      {tried ? "Not enough yet. Build on it." : "The first to play takes the lead."}
                    </p>
                  )}
                  {!desktop && !tv && (
                    <div className="lar-sheets">
                      {table.crew_hands.length > 0 && (
                        <Sheet title="Hands">
                          <CrewHands open />
                        </Sheet>
                      )}
                      {stage > 0 && (
                        <Sheet title="Story">
                          <Story />
                        </Sheet>
                      )}
                    </div>
                  )}
                </div>
              </div>
              <Detail card={current.id} />
            </div>
            <div className="stack">
              <Attempts stage={stage} />
              <TeamTalk team={table.crew} title="Crew talk" />
              {desktop && hands}
              {desktop && stage > 0 && !tv && (
                <details className="lar-fold">
                  <summary>The story so far</summary>
                  <Story />
                </details>
              )}
            </div>
          </div>
        ) : (
          !open && (
            <>
              <Headline>The Chief is choosing the job</Headline>
              <p>The Crew wins or loses together: four Catches to beat, and no more cards to come.</p>
              {hands}
            </>
          )
        )}
      </section>
      {open && <OpenHeist />}
      {approve && <RuleOnPlay approve={approve} />}
      {stepUp ? <OneCardForm action={stepUp} confirm="Make your move" scope={`${table.round}/${stage}`} /> : <MyHand />}
      <IdleBar />
    </>
  );
}
