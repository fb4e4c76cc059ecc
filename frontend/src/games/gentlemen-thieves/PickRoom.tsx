import { ActionBar, Button, Card, CardStrip } from "../../kit";
import { numberKey, useNumberKeys } from "../../lib/keys";
import { useMedia } from "../../lib/media";
import { findAction, useDraft, useMove } from "../../table";
import { Sheet } from "./Sheet";
import { useThieves } from "./types";

export function PickRoom({ defender }: { defender: number }) {
  const { view, table } = useThieves();
  const { play, pending } = useMove();
  const [picked, pick] = useDraft<string | null>("room", null);
  const rooms = table.room_choices;
  // Three cards across would be too thin to read.
  const narrow = useMedia("(max-width: 379px)");
  useNumberKeys(rooms.length, (index) => pick(rooms[index]?.id ?? null));
  return (
    <>
      <Sheet seat={defender} title="Pick your next Room" shows="page">
        <ul className="gt-choices" data-strips={narrow || undefined}>
          {rooms.map((room, index) => (
            <li key={room.id} className="deal" style={{ "--order": index }}>
              {narrow ? (
                <>
                  <CardStrip card={room} tagged selected={room.id === picked} onSelect={() => pick(room.id)} />
                  <p aria-hidden="true">{room.text}</p>
                </>
              ) : (
                <Card
                  card={room}
                  size="fill"
                  hotkey={numberKey(index)}
                  selected={room.id === picked}
                  onSelect={() => pick(room.id)}
                />
              )}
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
