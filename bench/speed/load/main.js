// The load generator. It reads one command a line as JSON, and answers each with a line.

import { createInterface } from "node:readline";
import { Crowd } from "./crowd.js";
import { HeistsTable } from "./heists.js";
import { PeerTable } from "./peer.js";

const PATIENCE_MS = 120_000;
const KINDS = { heists: HeistsTable, peer: PeerTable };

const tables = new Map();
const crowds = new Map();
let stirred;
const changed = (view, before) => view.version > before.version;
const judged = (view, before) => view.table.round > before.table.round || view.status === "finished";

const commands = {
  async open({ kind, count, ...table }) {
    const opened = [];
    while (opened.length < count) {
      const one = new KINDS[kind]();
      await one.open(table);
      tables.set(one.id, one);
      opened.push(one.id);
    }
    return opened;
  },

  async connect({ ids }) {
    for (const id of ids) await tables.get(id).connect();
  },

  /** Every table at once, each as fast as its sockets hear of the last move, to the game's end or for `most` moves. */
  async race({ ids, most }) {
    const racing = ids.map((id) => tables.get(id));
    const began = performance.now();
    const made = await Promise.all(racing.map((table) => playOn(table, most ?? Infinity)));
    const seconds = (performance.now() - began) / 1000;
    const viewBytes = sum(racing.map(({ traffic }) => traffic.bytes)) / sum(racing.map(({ traffic }) => traffic.views));
    return { moves: sum(made), seconds, view_bytes: viewBytes };
  },

  /** These tables play on in the background, each as fast as it can, until `rest`. */
  stir({ ids }) {
    stirred = { going: true, moves: 0 };
    stirred.tables = ids.map(async (id) => {
      for (; stirred.going; stirred.moves++) await tables.get(id).move(judged);
      await tables.get(id).settle();
    });
  },

  async rest() {
    const { moves } = stirred;
    stirred.going = false;
    await Promise.all(stirred.tables);
    return moves;
  },

  move: ({ id }) => tables.get(id).move(changed),

  moveForVerdict: ({ id }) => tables.get(id).move(judged),

  settle: ({ id }) => tables.get(id).settle(),

  async gather({ id, count }) {
    crowds.set(id, new Crowd(tables.get(id)));
    await crowds.get(id).gather(count);
  },

  hear: ({ id }) => crowds.get(id)?.catchUp(),

  close({ ids }) {
    for (const id of ids) {
      crowds.get(id)?.close();
      crowds.delete(id);
      tables.get(id).close();
      tables.delete(id);
    }
  },
};

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function playOn(table, most) {
  let made = 0;
  for (; made < most && !table.over; made++) await table.move(changed);
  return made;
}

function giveUp(command) {
  console.error(`The load generator gave up on "${command}" after ${PATIENCE_MS / 1000} s.`);
  process.exit(1);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { command, ...args } = JSON.parse(line);
  const timer = setTimeout(giveUp, PATIENCE_MS, command);
  console.log(JSON.stringify((await commands[command](args)) ?? null));
  clearTimeout(timer);
}
process.exit(0);
