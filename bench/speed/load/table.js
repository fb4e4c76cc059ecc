// What the load does at a table, whichever server it is on. A subclass speaks that server's protocol.

import WebSocket from "ws";

let spoons = 0;
/** Never the same twice, since the judge remembers what it has read. */
const words = () => `We go in through the laundry chute while the guards are counting ${++spoons} spoons.`;

export class Table {
  /** Each has `view`, the newest that came by any route, and `pushed`, the newest that its socket got. */
  seats = [];
  traffic = { views: 0, bytes: 0 };
  #waiter;
  #failure;

  get over() {
    return this.seats[0].view.status === "finished";
  }

  async connect() {
    for (const seat of this.seats) {
      seat.socket = new WebSocket(...this.socketFor(seat));
      seat.socket.on("message", (data) => this.#receive(seat, data));
      seat.socket.on("error", (error) => this.#fail(error));
      seat.socket.on("close", (code) => this.#fail(new Error(`A socket closed with ${code}.`)));
    }
    await this.until(() => this.seats.every((seat) => seat.pushed));
  }

  close() {
    for (const seat of this.seats) seat.socket?.close();
  }

  /** Wait until no AI seat owes a move. */
  settle() {
    return this.until(() => this.seats[0].view.waiting_on.every((number) => number in this.seats));
  }

  /** Make the next move. Gives the milliseconds from sending it until every socket has a view that is `done`. */
  async move(done) {
    await this.settle();
    const seat = this.seats[this.seats[0].view.waiting_on[0]];
    const before = seat.view;
    const action = before.actions.find(({ optional }) => !optional);
    const fields = Object.fromEntries(action.fields.map((field) => [field.name, fill(field)]));
    const began = performance.now();
    const heard = this.until(() => this.seats.every(({ pushed }) => done(pushed, before)));
    const [ended] = await Promise.all([heard.then(() => performance.now()), this.send(seat, action.name, fields)]);
    return ended - began;
  }

  /** A view may come by socket or in an answer, in either order. */
  keep(seat, view) {
    if (!seat.view || view.version > seat.view.version) seat.view = view;
  }

  until(condition) {
    return new Promise((resolve, reject) => {
      this.#waiter = { condition, resolve, reject };
      this.#check();
    });
  }

  #receive(seat, data) {
    const view = this.read(seat, data.toString());
    if (!view) return;
    this.traffic.views++;
    this.traffic.bytes += data.length;
    if (!seat.pushed || view.version > seat.pushed.version) seat.pushed = view;
    this.keep(seat, view);
    this.#check();
  }

  #fail(error) {
    this.#failure ??= error;
    this.#check();
  }

  #check() {
    if (this.#failure) this.#waiter?.reject(this.#failure);
    else if (this.#waiter?.condition()) this.#waiter.resolve();
  }
}

function fill(field) {
  return field.type === "text" ? words() : field.options.slice(0, field.min).map(({ value }) => value);
}
