import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import type { Schemas } from "../api/types";
import { ActionBar, announce, Button, ButtonLink } from "../kit";
import { useTable } from "../table/context";

const FOLLOW_AFTER_MS = 6000;

interface OnwardProps {
  rematch: Schemas["Rematch"];
  /** It was dealt while this page was open. Someone who comes back to an old table came to look at it. */
  isNews: boolean;
}

/** The way to the evening's next table. Whoever need not ask for a seat there is taken along, unless they stay. */
export function Onward({ rematch: { id, seated, invite_code, watch_code }, isNews }: OnwardProps) {
  const played = useTable().view.you !== null;
  const [, navigate] = useLocation();
  const [staying, setStaying] = useState(false);
  const [href, words] = seated
    ? [`/t/${id}`, "Go to the next game"]
    : invite_code && played
      ? [`/join/${invite_code}`, "Join the next game"]
      : [`/watch/${watch_code}`, "Watch the next game"];
  const following = isNews && !staying && (seated || !played);

  useEffect(() => {
    if (!following) return;
    announce("The next game opens in a moment, unless you choose Stay here.");
    // An open sheet may hold something half written, so it puts the move off.
    const timer = setInterval(() => document.querySelector("dialog[open]") || navigate(href), FOLLOW_AFTER_MS);
    return () => clearInterval(timer);
  }, [following, href, navigate]);

  return (
    <ActionBar above={following && <Button onClick={() => setStaying(true)}>Stay here</Button>}>
      <ButtonLink variant="gold" arrow href={href} hint={following && "You follow in a moment"}>
        {words}
      </ButtonLink>
    </ActionBar>
  );
}
