// Classic Larceny for boardgame.io: the cards, moves, state and views of ours, without the Specialists' actions.
// It is written the way that is fastest there: no undo history, no phases, and card faces outside the state.

import { randomBytes } from "node:crypto";
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const HAND = 7;
const CATCHES = [0, 1];

export function larceny(deck) {
  const cards = new Map(
    deck.map((face) => {
      const id = randomBytes(4).toString("hex");
      return [id, { id, ...face }];
    }),
  );
  const secret = (move) => ({ move, client: false, redact: true });
  return {
    name: "larceny",
    disableUndo: true,
    setup: (context, options) => setUp(cards, context, options),
    turn: { activePlayers: ActivePlayers.ALL },
    moves: { play_fixes: secret(playFixes), verdict: secret(verdict) },
    endIf: ({ G }) => G.over,
    playerView: ({ G, playerID }) => view(cards, G, Number(playerID)),
  };
}

function setUp(cards, { ctx, random }, { rounds }) {
  const pile = (kind) => random.Shuffle([...cards.values()].filter((card) => card.kind === kind).map(({ id }) => id));
  const seats = Array.from({ length: ctx.numPlayers }, () => ({ points: 0, hand: [] }));
  const piles = { score: pile("score"), catch: pile("catch"), fix: pile("fix") };
  const G = { version: 1, round: 0, rounds, over: false, seats, piles, discards: [] };
  deal(G);
  return G;
}

function deal(G) {
  G.chief = G.round++ % G.seats.length;
  G.score = G.piles.score.pop();
  G.catches = G.piles.catch.splice(-CATCHES.length);
  G.plays = [];
  for (const { hand } of G.seats) {
    while (hand.length < HAND) hand.push(G.piles.fix.pop());
  }
}

const yetToPlay = (G) =>
  [...G.seats.keys()].filter((seat) => seat !== G.chief && !G.plays.some((p) => p.seat === seat));

function playFixes({ G, playerID }, fields) {
  const seat = Number(playerID);
  const { hand } = G.seats[seat];
  const fixes = [...new Set(fields.fixes)].filter((card) => hand.includes(card));
  if (!yetToPlay(G).includes(seat) || fixes.length !== CATCHES.length) return INVALID_MOVE;
  for (const [on, card] of fixes.entries()) {
    hand.splice(hand.indexOf(card), 1);
    G.plays.push({ seat, card, on, pitch: fields[`pitch_${on + 1}`] });
  }
  G.version++;
}

function verdict({ G, playerID }, fields) {
  const winners = CATCHES.map((on) => G.plays.find((p) => p.on === on && p.card === fields[`winner_${on + 1}`][0]));
  if (Number(playerID) !== G.chief || yetToPlay(G).length || !winners.every(Boolean)) return INVALID_MOVE;
  for (const { seat } of winners) G.seats[seat].points++;
  if (winners[0].seat === winners[1].seat) G.seats[winners[0].seat].points++;
  G.discards.push(G.score, ...G.catches, ...G.plays.map(({ card }) => card));
  G.version++;
  if (G.round === G.rounds) G.over = true;
  else deal(G);
}

function view(cards, G, you) {
  const card = (id) => cards.get(id);
  const shown = (play) => ({ cards: [card(play.card)], pitch: play.pitch, catch: play.on });
  const crew = yetToPlay(G);
  const waiting = G.over ? [] : crew.length ? crew : [G.chief];
  const piles = crew.length ? [] : CATCHES.map((on) => G.plays.filter((play) => play.on === on));
  const hand = G.seats[you]?.hand.map(card) ?? [];
  const offered = piles.map((plays) => plays.map((play) => card(play.card)));
  return {
    version: G.version,
    status: G.over ? "finished" : "playing",
    waiting_on: waiting,
    seats: G.seats.map(({ points }, seat) => ({ seat, points })),
    table: {
      round: G.round,
      chief: G.chief,
      score: card(G.score),
      catches: G.catches.map(card),
      hand,
      my_plays: G.plays.filter((play) => play.seat === you).map(shown),
      piles: piles.map((plays) => plays.map(shown)),
    },
    actions: waiting.includes(you) ? [crew.length ? fixesForm(hand) : verdictForm(offered)] : [],
  };
}

const text = (name) => ({ type: "text", name, min: 0, max: 500 });

function choice(name, cards, count) {
  const options = cards.map(({ id, title }) => ({ value: id, label: title }));
  return { type: "choice", name, min: count, max: count, options };
}

function fixesForm(hand) {
  return { name: "play_fixes", optional: false, fields: [choice("fixes", hand, 2), text("pitch_1"), text("pitch_2")] };
}

function verdictForm(piles) {
  const fields = piles.flatMap((cards, on) => [choice(`winner_${on + 1}`, cards, 1), text(`reason_${on + 1}`)]);
  return { name: "verdict", optional: false, fields };
}
