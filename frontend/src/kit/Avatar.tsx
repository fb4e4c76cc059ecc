import clsx from "clsx";
import { hash } from "../lib/words";
import { Icon } from "./Icon";
import "./Avatar.css";

const TINTS = ["sky", "pink", "lime", "lilac", "aqua", "gold", "manila"];

/** A seat, a user or a chat's author. */
export interface Someone {
  name: string;
  avatar?: string | null;
  kind?: string;
  seat?: number | null;
}

const isAi = ({ kind = "human" }: Someone) => kind !== "human";

/** People are round; AI seats are square. `done` adds a tick, and `online` a dot. */
export function Avatar({
  who,
  size = 32,
  done,
  online,
}: {
  who: Someone;
  size?: number;
  done?: boolean;
  online?: boolean;
}) {
  const tint = who.kind === "judge" ? "red" : isAi(who) ? "mist" : TINTS[(who.seat ?? hash(who.name)) % TINTS.length];
  return (
    <span
      className={clsx("avatar", isAi(who) && "avatar-ai")}
      style={{ fontSize: size, background: `var(--${tint})` }}
      aria-hidden="true"
    >
      <Icon name={who.avatar || "domino-mask"} />
      {online && <span className="avatar-online" />}
      {done && (
        <span className="avatar-done">
          <Icon name="check" />
        </span>
      )}
    </span>
  );
}

export function AiLabel({ who }: { who: Someone }) {
  if (!isAi(who)) return null;
  return (
    <>
      {" "}
      <span className="name-ai">AI</span>
    </>
  );
}

/** A name, labelled if it is an AI's. */
export function Name({ who, you }: { who: Someone; you?: boolean }) {
  return (
    <span className="name">
      <bdi className="ellipsis">{you ? "You" : who.name}</bdi>
      <AiLabel who={who} />
    </span>
  );
}
