// boardgame.io's protocol, in Socket.IO's frames. Its own client would also run the reducer, on the servers' cores.

import { request } from "./http.js";
import { Table } from "./table.js";

const [OPEN, PING, PONG, JOIN, EVENT] = ["0", "2", "3", "40/larceny,", "42/larceny,"];

export class PeerTable extends Table {
  async open({ urls: [url], people, options }) {
    this.url = url;
    const post = (path, body) => request("POST", `${url}/games/larceny/${path}`, { body });
    this.id = (await post("create", { numPlayers: people, setupData: options })).matchID;
    for (let number = 0; number < people; number++) {
      const player = { playerID: String(number), playerName: `Thief ${number + 1}` };
      const { playerCredentials } = await post(`${this.id}/join`, player);
      this.seats.push({ playerID: player.playerID, credentials: playerCredentials });
    }
  }

  socketFor() {
    return [`${this.url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`];
  }

  read(seat, text) {
    if (text.startsWith(EVENT)) {
      const [event, , payload] = JSON.parse(text.slice(EVENT.length));
      const state = event === "sync" ? payload.state : event === "update" ? payload : undefined;
      return state && { ...state.G, stateID: state._stateID };
    }
    if (text.startsWith(JOIN)) emit(seat, "sync", this.id, seat.playerID, seat.credentials, this.seats.length);
    else if (text.startsWith(OPEN)) seat.socket.send(JOIN);
    else if (text === PING) seat.socket.send(PONG);
  }

  send(seat, type, fields) {
    const { playerID, credentials } = seat;
    const action = { type: "MAKE_MOVE", payload: { type, args: [fields], playerID, credentials } };
    emit(seat, "update", action, seat.view.stateID, this.id, playerID);
  }
}

const emit = (seat, ...event) => seat.socket.send(EVENT + JSON.stringify(event));
