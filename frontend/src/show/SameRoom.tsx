import { useState } from "react";
import { api } from "../api/client";
import { useMode } from "../api/rulesets";
import { Switch } from "../kit";
import { canBeSpoken, isSpoken, withSpoken } from "../setup/spoken";
import { isHost, useTable } from "../table/context";
import { TvDialog } from "../table/Invite";
import { useCommand } from "../table/useMove";

/** One choice sets what a living room needs: pitches aloud, no clock, and the join code on the TV. */
export function SameRoom() {
  const { view } = useTable();
  const mode = useMode(view);
  const { run } = useCommand();
  const [findingTv, setFindingTv] = useState(false);
  if (!mode || !isHost(view)) return null;
  const aloud = canBeSpoken(mode.options);

  const choose = (together: boolean) => {
    const body = {
      options: withSpoken(view.options, mode.options, together),
      show_invite: together,
      ...(together && { turn_seconds: null }),
    };
    run((table) => api.PATCH("/api/v1/games/{id}", { ...table, body }), { onSuccess: () => setFindingTv(together) });
  };

  return (
    <>
      <Switch
        label="We’re in the same room"
        hint={`${aloud ? "Pitch aloud, with no typing and" : "Play with"} no clock, and put the table on a TV.`}
        checked={aloud ? isSpoken(view.options) : view.show_invite && view.turn_seconds === null}
        onChange={choose}
      />
      {findingTv && <TvDialog onClose={() => setFindingTv(false)} />}
    </>
  );
}
