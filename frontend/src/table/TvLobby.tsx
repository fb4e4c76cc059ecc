import { useMode } from "../api/rulesets";
import { NightScores } from "../evening/Scoreboard";
import { billing } from "../games/catalogue";
import { isMadeToOrder } from "../setup/options";
import { useTable } from "./context";
import { Invite } from "./Invite";
import { Roster } from "./Roster";
import { showsInvite } from "./Tv";
import "./TvLobby.css";

/** The lobby from across a room: the way in, the game and who is here. The small print is on the phones. */
export function TvLobby() {
  const { view } = useTable();
  const mode = useMode(view);
  return (
    <div className="tv-lobby">
      {view.invite_code && showsInvite(view) && (
        <div className="sheet lobby-invite on-paper">
          <Invite code={view.invite_code} />
        </div>
      )}
      <section className="stack">
        <h2>
          {billing(view.ruleset).name}: {view.variant.name}
        </h2>
        {mode && <p>{isMadeToOrder(mode) ? view.variant.rules : mode.summary}</p>}
        <Roster />
        <NightScores />
      </section>
    </div>
  );
}
