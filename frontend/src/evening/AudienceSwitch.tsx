import { Switch } from "../kit";
import { isHost, useTable } from "../table/context";
import { useCommand } from "../table/useMove";

export function AudienceSwitch() {
  const { view } = useTable();
  const { change } = useCommand();
  if (!isHost(view) || view.audience_votes === null) return null;
  return (
    <Switch
      label="Let spectators vote"
      hint="They back a favourite in each contest. It never changes points."
      checked={view.audience_votes}
      onChange={(audience_votes) => change({ audience_votes })}
    />
  );
}
