import { CardBack, Headline, Slot } from "../../kit";
import { findAction, Who } from "../../table";
import { Asked } from "./Asked";
import { sideOf, TEAMS } from "./cards";
import { IdleBar } from "./IdleBar";
import { Job } from "./Job";
import { MyHand } from "./MyHand";
import { OneCardForm } from "./OneCardForm";
import { MyPlay, TeamBanner } from "./Plays";
import { TeamTalk } from "./TeamTalk";
import { useLarceny } from "./types";

const AIMS = ["Guard it", "Steal it"];

/** Troubleshooters, while the two teams choose their cards. */
export function Teams() {
  const { view, table } = useLarceny();
  const action = findAction(view, "play_card");
  const side = sideOf(table, view.you);
  const [mine] = table.my_plays;
  return (
    <>
      <Asked className="lar-aim">
        <Job />
        <Headline>{AIMS[side] ?? "Kept or stolen?"}</Headline>
      </Asked>
      <section className="lar-section stack">
        <div className="lar-teams">
          {table.teams.map((team, index) => (
            <section key={TEAMS[index]} className="stack" aria-label={TEAMS[index]}>
              <TeamBanner side={index} />
              {index === side && mine ? (
                <MyPlay play={mine} />
              ) : team.some((seat) => table.played.includes(seat)) ? (
                <CardBack name="Their card" size="sm" className="deal" />
              ) : (
                <Slot selected={index === side}>
                  {index === side ? "Any of you may play the card" : "Still choosing"}
                </Slot>
              )}
              <div className="row">
                {team.map((seat) => (
                  <Who key={seat} seat={seat} size={22} />
                ))}
              </div>
            </section>
          ))}
        </div>
        <TeamTalk team={table.teams[side] ?? []} title="Team talk" />
      </section>
      {action ? <OneCardForm action={action} confirm="Play it for the team" /> : <MyHand />}
      <IdleBar />
    </>
  );
}
