import { useState } from "react";
import { useMe, usePublicUrl } from "../api/session";
import type { Mode, Options } from "../api/types";
import { type NamedVariant, useDropVariant, useKeepVariant, useKeptVariants } from "../api/variants";
import { Button, Confirm, toast } from "../kit";
import { CopyLink } from "../kit/Share";
import { playsTheSame, withoutSeats } from "./options";

const onError = (error: Error) => toast(error.message);

function Kept({ variant: { code, name } }: { variant: NamedVariant }) {
  const origin = usePublicUrl();
  const drop = useDropVariant();
  const [dropping, setDropping] = useState(false);
  return (
    <div className="stack">
      <p className="label">Kept. Pass it on with this link</p>
      <CopyLink label="Variant link" url={`${origin}/variant/${code}`} />
      <Button disabled={drop.isPending} onClick={() => setDropping(true)}>
        Stop keeping it
      </Button>
      {dropping && (
        <Confirm
          title={`Drop ${name}?`}
          action="Drop it"
          onClose={() => setDropping(false)}
          onConfirm={() => drop.mutate(code, { onError })}
        >
          Its link stops working. Tables that play it go on.
        </Confirm>
      )}
    </div>
  );
}

interface KeepVariantProps {
  mode: Mode;
  draft: { ruleset: string; name: string; options: Options };
  /** The name that a visitor is giving on this page, if it asks for one. */
  guest?: string;
}

/** Keeps a variant under the player's account, and then shows its link. */
export function KeepVariant({ mode, draft: { ruleset, name, options }, guest }: KeepVariantProps) {
  const me = useMe();
  const keep = useKeepVariant(guest);
  const [replacing, setReplacing] = useState(false);
  const namesake = useKeptVariants().find((kept) => kept.name === name.trim());
  if (namesake?.mode === mode.key && playsTheSame(mode, namesake.options, options)) return <Kept variant={namesake} />;
  const owed = !name.trim() ? "once it has a name" : !me && guest?.trim() === "" && "once you give your name";
  const save = () => keep.mutate({ ruleset, mode: mode.key, name, options: withoutSeats(options, mode) }, { onError });
  return (
    <>
      <Button
        icon="quill-ink"
        hint={owed || "and get a link to pass on"}
        disabled={Boolean(owed) || keep.isPending}
        onClick={namesake ? () => setReplacing(true) : save}
      >
        Keep this variant
      </Button>
      {replacing && (
        <Confirm title={`Replace ${name}?`} action="Replace it" onClose={() => setReplacing(false)} onConfirm={save}>
          You keep other rules under that name. Its link will lead to these instead.
        </Confirm>
      )}
    </>
  );
}
