import { CardBack } from "../../kit";
import { seatOf } from "../../table";
import { Sheet } from "./Sheet";
import { useThieves } from "./types";

const DOING: Record<string, [title: string, detail: string]> = {
  break_in: ["is casing the street", "They will pick a Building, lay out some Gear and tell a Plan."],
  pick_room: ["picks the next Room", "The Defender draws three Rooms, and keeps the nastiest."],
  write_room: ["is inventing a Room", "They kept the blank, and can write anything on it."],
  stop_or_go_on: ["may stop or go on", "The first Room is beaten. Failing the second would lose everything."],
  last_obstacle: ["is nearly there", "Both Rooms are beaten, but this Building has one more obstacle."],
};

/** Somebody else is deciding, and there is no Plan to look at. */
export function Meanwhile() {
  const { view, table } = useThieves();
  const seat = view.phase.endsWith("_room") ? (table.defender ?? table.thief) : table.thief;
  const [title, detail] = DOING[view.phase] ?? ["is thinking", ""];
  return (
    <Sheet seat={seat} title={`${seatOf(view, seat).name} ${title}`} shows="field">
      <div className="gt-meanwhile">
        <div aria-hidden="true">
          {[-8, 0, 8].map((tilt) => (
            <CardBack key={tilt} name="A card" size="sm" tilt={tilt} />
          ))}
        </div>
        <p className="typed">{detail}</p>
      </div>
    </Sheet>
  );
}
