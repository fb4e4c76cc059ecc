import type { Entry } from "../../api/types";
import { listOf, sentences } from "../../lib/words";
import { nameOf } from "../../table";
import type { Beat, Scene } from "../contract";
import { toldItBest } from "./ending";
import { Getaway, StorytellerReveal, VoteReveal } from "./Reveal";
import type { Ballot, StorytellerChosen, ThiefPaid, ThievesEvent, ThievesView, VotesCounted } from "./types";
import { against, chosen, STAGES, titles, verdict, writerOf } from "./words";

const A_VOTE_MS = 1100;
const GETAWAY_MS = 2400;

const ballotBeats = (view: ThievesView, ballots: readonly Ballot[], choice: (ballot: Ballot) => string): Beat[] =>
  ballots.map((ballot) => ({
    say: sentences(`${writerOf(view, ballot)}: ${choice(ballot)}`, ballot.reason),
    by: ballot.seat,
    ms: A_VOTE_MS,
    sound: "card",
  }));

function outcomeOf({ passed, plan: { tally, stage } }: VotesCounted): string {
  if (passed) return stage === "first_room" ? "A way in" : "Straight through";
  return tally?.yes === tally?.no ? "A tie fails" : "Caught in the act";
}

function voteScene(view: ThievesView, vote: VotesCounted): Scene {
  const { plan, ballots } = vote;
  const outcome = outcomeOf(vote);
  return {
    subtitle: `Round ${vote.round} · ${STAGES[plan.stage]}`,
    beats: [
      { say: `The votes are in on ${titles(plan.cards)} against ${against(plan)}.` },
      ...ballotBeats(view, ballots, ({ choice }) => (choice === "yes" ? "it works" : "it fails")),
      { say: sentences(outcome, verdict(plan)), sound: "stamp" },
    ],
    render: (beat) => <VoteReveal vote={vote} opened={beat} outcome={beat > ballots.length ? outcome : undefined} />,
  };
}

function storytellerScene(view: ThievesView, vote: StorytellerChosen): Scene {
  const { ballots, winners } = vote;
  const outcome = toldItBest(view, winners);
  return {
    subtitle: "The storyteller vote",
    beats: [
      { say: "Who told it best?" },
      ...ballotBeats(view, ballots, (ballot) => chosen(view, ballot)),
      { say: outcome, sound: "stamp" },
    ],
    render: (beat) => (
      <StorytellerReveal vote={vote} opened={beat} outcome={beat > ballots.length ? outcome : undefined} />
    ),
  };
}

function getawayScene(view: ThievesView, seat: number, paid: ThiefPaid): Scene {
  const haul = [paid.gold_counts && `${paid.gold} Gold`, paid.loot?.title].filter((part) => typeof part === "string");
  const text = `${nameOf(view, seat)} left ${paid.building.title} ${haul.length > 0 ? `with ${listOf(haul)}` : "in one piece"}.`;
  return {
    passing: true,
    beats: [{ say: text, ms: GETAWAY_MS, sound: "point" }],
    render: () => <Getaway seat={seat} paid={paid} text={text} />,
  };
}

export function scenes({ seat, data }: Entry<ThievesEvent>, { view }: { view: ThievesView }): Scene[] {
  switch (data.type) {
    case "votes_counted":
      return [voteScene(view, data)];
    case "storyteller_chosen":
      return [storytellerScene(view, data)];
    case "thief_paid":
      return seat === null ? [] : [getawayScene(view, seat, data)];
    default:
      return [];
  }
}
