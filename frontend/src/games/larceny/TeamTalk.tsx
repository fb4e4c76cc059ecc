import { Chat } from "../../table";
import { useLarceny } from "./types";

/** A side's private chat, when there is another person on it to talk to. */
export function TeamTalk({ team, title }: { team: readonly number[]; title: string }) {
  const { view } = useLarceny();
  const people = team.filter((seat) => view.seats[seat]?.kind === "human");
  if (view.you === null || !people.includes(view.you) || people.length < 2) return null;
  return (
    <section className="lar-talk sheet on-paper" aria-label={title}>
      <h2 className="label">{title}</h2>
      <Chat audience="team" placeholder="The Chief cannot hear this" />
    </section>
  );
}
