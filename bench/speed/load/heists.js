import { randomUUID } from "node:crypto";
import { request } from "./http.js";
import { Table } from "./table.js";

let seated = 0;

export class HeistsTable extends Table {
  /** People are spread over the web processes in `urls`, as a proxy would spread them. */
  async open({ urls, people, bots, options }) {
    for (let number = 0; number < people; number++) {
      const seat = { url: urls[seated++ % urls.length] };
      seat.token = (await this.#post(seat, "auth/guest", { name: `Thief ${number + 1}` })).token;
      this.seats.push(seat);
    }
    const [host, ...guests] = this.seats;
    const lobby = await this.#post(host, "games", { ruleset: "larceny", mode: "classic", bots, options });
    this.id = lobby.id;
    for (const guest of guests) await this.#post(guest, `invites/${lobby.invite_code}/join`);
    await this.#post(host, `games/${this.id}/start`);
  }

  socketFor(seat) {
    return [`${seat.url.replace("http", "ws")}/ws/v1/games/${this.id}`, { headers: signedIn(seat) }];
  }

  read(_seat, text) {
    return JSON.parse(text).view;
  }

  async send(seat, action, fields) {
    const body = { action, step: seat.view.step, fields };
    this.keep(seat, await this.#post(seat, `games/${this.id}/moves`, body, { "Idempotency-Key": randomUUID() }));
  }

  #post(seat, path, body = {}, headers = {}) {
    return request("POST", `${seat.url}/api/v1/${path}`, { body, headers: { ...headers, ...signedIn(seat) } });
  }
}

const signedIn = ({ token }) => (token ? { Authorization: `Bearer ${token}` } : {});
