// Spectators who listen on sockets, and vote one after another for as long as a contest is open.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { request } from "./http.js";

const VOTE_EVERY_MS = 10;

export class Crowd {
  #table;
  #people = [];
  #timer;
  #sent = 0;
  #counted = { step: 0, votes: 0 };

  constructor(table) {
    this.#table = table;
  }

  get #view() {
    return this.#table.seats[0].view;
  }

  async gather(count) {
    const { url } = this.#table.seats[0];
    for (let number = 0; number < count; number++) {
      const { token } = await request("POST", `${url}/api/v1/auth/guest`, { body: { name: `Fan ${number}` } });
      const socket = new WebSocket(`${url.replace("http", "ws")}/ws/v1/watch/${this.#view.watch_code}`);
      const person = { url, token, socket };
      // Kept unread: parsing 200 copies here would delay the players' sockets, which share this process.
      socket.on("message", (data) => {
        person.message = data;
      });
      await once(socket, "message");
      this.#people.push(person);
    }
    this.#timer = setInterval(() => this.#vote(), VOTE_EVERY_MS);
  }

  async catchUp() {
    const { version, step, audience } = this.#view;
    const voted = () => this.#counted.step === step && this.#counted.votes >= this.#people.length;
    while (audience && !voted()) await sleep(VOTE_EVERY_MS);
    while (!this.#people.every(({ message }) => message.includes(`"version":${version},`))) await sleep(VOTE_EVERY_MS);
  }

  close() {
    clearInterval(this.#timer);
    for (const { socket } of this.#people) socket.close();
  }

  async #vote() {
    const { audience, step, watch_code } = this.#view;
    if (!audience) return;
    const { url, token } = this.#people[this.#sent % this.#people.length];
    const body = { step, entry: audience.options[this.#sent++ % audience.options.length].value };
    try {
      const headers = { Authorization: `Bearer ${token}` };
      await request("POST", `${url}/api/v1/watch/${watch_code}/votes`, { body, headers });
      this.#counted = { step, votes: this.#counted.step === step ? this.#counted.votes + 1 : 1 };
    } catch (error) {
      // The verdict overtakes the last few. Any other refusal ends the run.
      if (!error.message.includes("stale_step")) throw error;
    }
  }
}
