import { Card, CardStrip, Headline, Note } from "../../kit";
import { useDesktop } from "../../lib/media";
import { count } from "../../lib/words";
import { findAction, Reactions, Who } from "../../table";
import { Credit } from "./Credit";
import { allPlays, face, STAGES } from "./cards";
import { OpenHeist, RuleOnPlay } from "./HeistChief";
import { IdleBar } from "./IdleBar";
import { Detail } from "./Job";
import { MyHand } from "./MyHand";
import { OneCardForm } from "./OneCardForm";
import { PassButton } from "./PassButton";
import { TeamTalk } from "./TeamTalk";
import { type Play, useLarceny } from "./types";

function Attempt({ play }: { play: Play }) {
  return (
    <li className="lar-attempt deal">
      {play.cards.map((card) => (
        <CardStrip key={card.id} {...face(card)} />
      ))}
      <Note label={<Credit to={play} size={20} />}>{play.pitch}</Note>
      {play.reply && <p className="lar-reply typed">{play.reply}</p>}
      <Reactions card={play.id} />
    </li>
  );
}

function Attempts({ stage }: { stage: number }) {
  const plays = allPlays(useLarceny().table).filter((play) => play.catch === stage);
  return (
    <ol className="stack">
      {plays.map((play) => (
        <Attempt key={play.id} play={play} />
      ))}
    </ol>
  );
}

function CrewHands() {
  const { table } = useLarceny();
  const desktop = useDesktop();
  return table.crew_hands.map(({ seat, cards }) => (
    <details key={seat} className="lar-fold" open={desktop && table.crew_hands.length === 1}>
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
              <div className="lar-faced">
                <Card key={current.id} card={current} size="fill" className="deal" />
                <div className="stack">
                  <Headline>{STAGES[stage] ?? ""}</Headline>
                  <p>
                    <b>{count(table.crew_cards_left ?? 0, "card")}</b> left in the Crew. Finish with one to spare.
                  </p>
                  {stepUp && (
                    <p className="quiet">
                      {tried ? "Not enough yet. Build on it." : "The first to play takes the lead."}
                    </p>
                  )}
                </div>
              </div>
              <Detail card={current.id} />
            </div>
            <div className="stack">
              <Attempts stage={stage} />
              <PassButton />
              <TeamTalk team={table.crew} title="Crew talk" />
              <CrewHands />
              {stage > 0 && !tv && (
                <details className="lar-fold">
                  <summary>The story so far</summary>
                  {table.catches.slice(0, -1).map((card, index) => (
                    <div key={card.id} className="stack">
                      <CardStrip card={card} label={`${STAGES[index]} · beaten`} />
                      <Attempts stage={index} />
                    </div>
                  ))}
                </details>
              )}
            </div>
          </div>
        ) : (
          !open && (
            <>
              <Headline>The Chief is choosing the job</Headline>
              <p>The Crew wins or loses together: four Catches to beat, and no more cards to come.</p>
              <CrewHands />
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
