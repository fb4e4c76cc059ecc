import { useMutation, useQuery } from "@tanstack/react-query";
import { type FormEvent, useEffect, useEffectEvent, useState } from "react";
import { answerOnce, api } from "../api/client";
import { Avatar, announce, Button, Chip, Choices, Cue, toast } from "../kit";
import { playSound } from "../lib/sound";
import { recall, remember, storedValue } from "../lib/storage";
import { type Audience, audienceOf, type ChatDraft } from "./chatDraft";
import { useTable } from "./context";
import { Feed } from "./Feed";
import { chatQuery, receiveMessage } from "./source";
import "./Chat.css";

const MAX_LENGTH = 500;
const AUDIENCES = [
  { value: "table", label: "Everyone" },
  { value: "team", label: "Your team" },
] as const;

export const useMessages = () => useQuery(chatQuery(useTable().source)).data;

/** Sounds and announces other people's messages as they come, and counts those since the chat was last `open`. */
export function useUnread(open: boolean): number {
  const { view } = useTable();
  const messages = useMessages();
  const theirs = messages?.filter(({ seat }) => seat !== view.you);
  const latest = theirs && (theirs.at(-1)?.id ?? 0);
  const readKey = `chat-read:${view.id}`;
  const [read, setRead] = useState(() => recall<number>(readKey) ?? 0);
  const [heard, setHeard] = useState(latest);
  const catchUp = useEffectEvent(() => {
    const fresh = theirs?.filter(({ id }) => id > (heard ?? id)) ?? [];
    for (const { name, text } of fresh) announce(`${name} says: ${text}`);
    if (fresh.length > 0) playSound("chat");
    setHeard(latest);
  });
  const markRead = useEffectEvent((id: number) => {
    setRead(id);
    remember(readKey, id);
  });
  useEffect(() => {
    if (latest === undefined) return;
    catchUp();
    if (open) markRead(latest);
  }, [latest, open]);
  return open ? 0 : (theirs?.filter(({ id }) => id > read).length ?? 0);
}

export function ChatLines({ audience }: { audience?: Audience }) {
  const { view } = useTable();
  const messages = useMessages()?.filter((message) => !audience || message.audience === audience) ?? [];
  if (messages.length === 0) return <p className="quiet">Nobody has said anything yet.</p>;
  return (
    <ul className="chat-lines">
      {messages.map((message) => (
        <li key={message.id}>
          <Avatar who={view.seats.find(({ seat }) => seat === message.seat) ?? message} size={26} />
          <p>
            <b>
              <bdi>{message.seat !== null && message.seat === view.you ? "You" : message.name}</bdi>
            </b>{" "}
            {!audience && message.audience === "team" && <Chip>Team</Chip>} <bdi>{message.text}</bdi>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function useSay() {
  const { id } = useTable().view;
  return useMutation({
    mutationFn: (body: { text: string; audience: Audience }) =>
      answerOnce([id, body], (header) =>
        api.POST("/api/v1/games/{id}/chat", { params: { path: { id }, header }, body }),
      ),
    onSuccess: (message) => receiveMessage({ id }, message),
    onError: (error) => toast(error.message),
  });
}

export function ChatInput({ audience: fixed, placeholder }: { audience?: Audience; placeholder?: string }) {
  const { view } = useTable();
  const messages = useMessages() ?? [];
  const blank: ChatDraft = { text: "", audience: "table", after: 0 };
  const store = storedValue(`draft:chat:${view.id}:${view.you}:${fixed ?? "any"}`, blank);
  const draft = store.useValue();
  const say = useSay();
  if (view.you === null) return null;
  const inTeam = view.team.length > 1;
  const audience = fixed ?? audienceOf(draft, messages, inTeam);
  const choosing = !fixed && (inTeam || audience === "team");
  const { text } = draft;
  const change = (to: Partial<ChatDraft>) => store.set({ text, audience, after: messages.at(-1)?.id ?? 0, ...to });

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    change({ text: "" });
    // Refused words come back, before any typed since, and never to a wider audience.
    say.mutateAsync({ text: text.trim(), audience }).catch(() => {
      const since = store.get();
      change({ text: `${text} ${since.text}`.trim(), audience: since.audience === "team" ? "team" : audience });
    });
  }

  return (
    <form className="chat-input" onSubmit={submit}>
      {choosing && (
        <Choices label="Say it to" options={AUDIENCES} value={audience} onChange={(to) => change({ audience: to })} />
      )}
      <input
        aria-label={audience === "team" ? "Message to your team" : "Message to the table"}
        placeholder={placeholder ?? (audience === "team" ? "Only your team hears this…" : "Say something…")}
        enterKeyHint="send"
        autoComplete="off"
        maxLength={MAX_LENGTH}
        value={text}
        onChange={(event) => change({ text: event.target.value })}
      />
      <Button type="submit" icon="arrow" aria-label="Send" />
    </form>
  );
}

/** The chat with its input. With `audience`, it shows and sends only that one, and cues its new lines. */
export function Chat({ audience, placeholder }: { audience?: Audience; placeholder?: string }) {
  const { view } = useTable();
  const heard = useMessages()?.findLast((message) => message.audience === audience && message.seat !== view.you);
  return (
    <Cue className="chat" label={`${heard?.name}: ${heard?.text}`} news={heard?.id}>
      <Feed label={audience === "team" ? "Team chat" : "Table talk"}>
        <ChatLines audience={audience} />
      </Feed>
      <ChatInput audience={audience} placeholder={placeholder} />
    </Cue>
  );
}
