import { useState } from "react";
import { billing } from "../games/catalogue";
import { Button, Dialog } from "../kit";
import { useDesktop } from "../lib/media";
import { Counsel } from "../solo/atTable";
import { mayWriteCards, WriteCardsDialog } from "../writing/WriteCards";
import { useUnread } from "./Chat";
import { isHost, isOver, useTable } from "./context";
import { InviteDialog, TvDialog } from "./Invite";
import { KeepTableVariant } from "./KeepTableVariant";
import { Menu } from "./Menu";
import { TalkDialog } from "./Talk";
import { useCommand } from "./useMove";

type Sheet = "chat" | "log" | "rules" | "invite" | "tv" | "menu" | "cards";

/** The header's buttons, and the sheets that they open. */
export function Controls({ talkInSight }: { talkInSight: boolean }) {
  const { view, game } = useTable();
  const desktop = useDesktop();
  const { change } = useCommand();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const unread = useUnread(talkInSight || sheet === "chat" || sheet === "log");
  const close = () => setSheet(null);
  const code = isOver(view) || view.sealed ? null : view.invite_code;

  function showOnTv() {
    if (isHost(view) && !isOver(view) && !view.show_invite_chosen && !view.show_invite) change({ show_invite: true });
    setSheet("tv");
  }

  const shortcuts = (
    <>
      {!talkInSight && view.status !== "lobby" && (
        <Button icon="scroll-unfurled" onClick={() => setSheet("log")}>
          Log
        </Button>
      )}
      {code && view.status !== "lobby" && (
        <Button icon="key" onClick={() => setSheet("invite")}>
          Invite
        </Button>
      )}
      {mayWriteCards(view) && view.status !== "lobby" && !view.sealed && (
        <Button icon="quill-ink" onClick={() => setSheet("cards")}>
          Write a card
        </Button>
      )}
      {!view.sealed && (
        <Button icon="tv" onClick={showOnTv}>
          Show on TV
        </Button>
      )}
      <Button icon="open-book" onClick={() => setSheet("rules")}>
        Rules
      </Button>
    </>
  );

  return (
    <>
      {desktop && shortcuts}
      {view.you !== null && view.status === "playing" && <Counsel />}
      {!talkInSight && !view.sealed && (
        <Button
          variant="bare"
          icon="chat-bubble"
          aria-label={unread ? `Chat, ${unread} unread` : "Chat"}
          aria-haspopup="dialog"
          data-unread={unread || undefined}
          onClick={() => setSheet("chat")}
        />
      )}
      <Button variant="bare" icon="menu" aria-label="Table menu" onClick={() => setSheet("menu")} />
      {(sheet === "chat" || sheet === "log") && <TalkDialog first={sheet} onClose={close} />}
      {sheet === "invite" && code && <InviteDialog code={code} onClose={close} />}
      {sheet === "cards" && mayWriteCards(view) && <WriteCardsDialog onClose={close} />}
      {sheet === "tv" && <TvDialog onClose={close} />}
      {sheet === "menu" && <Menu shortcuts={!desktop && shortcuts} onClose={close} />}
      {sheet === "rules" && (
        <Dialog title={`${billing(view.ruleset).name}: the rules`} wide onClose={close}>
          <div className="prose">
            <game.Rules mode={view.mode} variant={view.variant} />
          </div>
          {view.you !== null && <KeepTableVariant />}
        </Dialog>
      )}
    </>
  );
}
