// node server.js PORT DECK_FILE [DATABASE_URL]

import { readFileSync } from "node:fs";
import { PostgresStore } from "bgio-postgres";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { larceny } from "./larceny.js";

const [port, deckFile, databaseUrl] = process.argv.slice(2);
const server = Server({
  games: [larceny(JSON.parse(readFileSync(deckFile)))],
  db: databaseUrl ? new PostgresStore(databaseUrl, { logging: false, pool: { max: 10 } }) : undefined,
  origins: false,
});
// `port` goes to Node's `listen` as it is, which is the only way to keep the server on loopback.
await server.run({ port: { host: "127.0.0.1", port: Number(port) } });
