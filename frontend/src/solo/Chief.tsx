import type { ReactNode } from "react";
import { AiLabel, Chip, Icon } from "../kit";
import type { Character } from "./queries";
import "./solo.css";

export const asSeat = (who: Character) => ({ ...who, kind: "judge" });

export function Tastes({ who }: { who: Character }) {
  return (
    <p className="solo-tastes">
      <span className="label">Loves</span>{" "}
      {who.loves.map((tag) => (
        <Chip key={tag} colour="gold">
          {tag}{" "}
        </Chip>
      ))}
    </p>
  );
}

/** A character's portrait, name and taste, cut from red paper. */
export function Poster({
  who,
  as: Heading = "h3",
  children,
}: {
  who: Character;
  as?: "h2" | "h3";
  children?: ReactNode;
}) {
  return (
    <div className="solo-poster on-red">
      <span className="solo-portrait">
        <Icon name={who.avatar} />
      </span>
      <div>
        <Heading>
          {who.name}
          <AiLabel who={asSeat(who)} />
        </Heading>
        {children}
        <Tastes who={who} />
      </div>
    </div>
  );
}
