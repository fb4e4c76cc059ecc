import { useMedia } from "../../lib/media";
import { SeatStrip } from "../../table";
import { Kit, PinnedKit } from "./Kit";
import { Meanwhile } from "./Meanwhile";
import { PickRoom } from "./PickRoom";
import { Scheming } from "./Scheming";
import { StorytellerVote } from "./StorytellerVote";
import { Street } from "./Street";
import { Discussion, History, Jury } from "./Talk";
import { useThieves } from "./types";
import { type Scheme, useScheme } from "./useScheme";
import { Voting } from "./Voting";
import { WriteBlank } from "./WriteBlank";
import "./Table.css";

function Business({ scheme }: { scheme: Scheme }) {
  const { view, table } = useThieves();
  const blank = view.actions.find(({ name }) => name === "write_gear" || name === "write_room");
  if (scheme.form) return <Scheming scheme={scheme} />;
  if (blank && view.you !== null) return <WriteBlank form={blank} seat={view.you} />;
  if (table.plan) return <Voting plan={table.plan} scheme={scheme} />;
  if (table.room_choices.length > 0 && table.defender !== null) return <PickRoom defender={table.defender} />;
  return <Meanwhile />;
}

export function Table() {
  const { view } = useThieves();
  const scheme = useScheme();
  const phone = useMedia("(max-width: 759px)");
  if (view.phase === "storyteller_vote") return <StorytellerVote />;
  return (
    <div className="gt-table">
      <SeatStrip />
      <Street scheme={scheme} />
      <div className="gt-floor">
        {phone && scheme.form ? <PinnedKit scheme={scheme} /> : <Kit scheme={scheme} />}
        <Business scheme={scheme} />
        <div className="gt-side">
          <History building={scheme.target} />
          <Discussion amending={scheme.form !== undefined} />
          <Jury />
        </div>
      </div>
    </div>
  );
}
