import { useState } from "react";
import { Choices, Dialog } from "../kit";
import { Chat, ChatInput, ChatLines, useMessages } from "./Chat";
import { useTable } from "./context";
import { Feed } from "./Feed";
import { LogLines } from "./Log";
import "./Talk.css";

const TABS = [
  { value: "chat", label: "Table talk" },
  { value: "log", label: "The log" },
] as const;

export type TalkTab = (typeof TABS)[number]["value"];

/** Log and chat on a roll of paper beside the table. */
export function TalkColumn() {
  const { log } = useTable();
  const spoken = Boolean(useMessages()?.length);
  return (
    <aside className="talk-column" aria-label="Log and chat">
      <div className="talk-roll on-paper">
        <h2>The log</h2>
        <Feed label="The log">
          <LogLines entries={log} />
        </Feed>
        {spoken && (
          <>
            <h3 className="label ruled">Table talk</h3>
            <Feed label="Table talk">
              <ChatLines />
            </Feed>
          </>
        )}
      </div>
      <div className="talk-foot">
        <ChatInput />
      </div>
    </aside>
  );
}

export function TalkDialog({ first, onClose }: { first: TalkTab; onClose: () => void }) {
  const { log } = useTable();
  const [tab, setTab] = useState(first);
  return (
    <Dialog title={tab === "chat" ? "Table talk" : "The log"} onClose={onClose}>
      <div className="talk-sheet">
        <Choices<TalkTab> label="Show" options={TABS} value={tab} onChange={setTab} />
        {tab === "chat" ? (
          <Chat />
        ) : (
          <Feed label="The log">
            <LogLines entries={log} />
          </Feed>
        )}
      </div>
    </Dialog>
  );
}
