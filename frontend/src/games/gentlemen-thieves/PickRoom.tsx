import { ActionBar, Button, Card } from "../../kit";
import { numberKey, useNumberKeys } from "../../lib/keys";
import { findAction, useDraft, useMove } from "../../table";
import { inSight } from "./inSight";
import { Sheet } from "./Sheet";
import { useThieves } from "./types";

export function PickRoom({ defender }: { defender: number }) {
  const { view, table } = useThieves();
  const { play, pending } = useMove();
  const [picked, pick] = useDraft<string | null>("room", null);
  const rooms = table.room_choices;
  useNumberKeys(rooms.length, (index) => pick(rooms[index]?.id ?? null));
  return (
    <>
      <Sheet seat={defender} title="Pick your next Room">
        <ul ref={inSight} className="gt-choices">
          {rooms.map((room, index) => (
            <li key={room.id} className="deal" style={{ "--order": index }}>
              <Card
                card={room}
                size="fill"
                hotkey={numberKey(index)}
                selected={room.id === picked}
                onSelect={() => pick(room.id)}
              />
            </li>
          ))}
        </ul>
      </Sheet>
      {findAction(view, "pick_room") && (
        <ActionBar>
          <Button
            variant="gold"
            arrow={picked !== null}
            disabled={pending || picked === null}
            onClick={() => picked && play("pick_room", { room: [picked] })}
          >
            {picked ? "Keep this Room" : "Pick a Room"}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
