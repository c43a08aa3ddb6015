// Usage: node serve_tables.js TABLES. Plays at so many tables at once, on a server of its own.
// Each player learns of the other's moves from the events alone. Prints the figures as JSON.

import { readFileSync } from "node:fs";
import { Server, accepted } from "../web/server.js";

const PLIES = 60;
const PLIES_PER_MESSAGE = 7;

const server = await new Server().start();

async function seatTable() {
  const tickets = await server.seatTwo({ rules: "nine-mens" });
  return { tickets, streams: await Promise.all(tickets.map((ticket) => server.listen(ticket))) };
}

/** Counts the places at which what arrived differs from what was sent. */
function differences(sent, arrived) {
  return (
    sent.filter((item, i) => item !== arrived[i]).length + Math.max(0, arrived.length - sent.length)
  );
}

async function playTable({ tickets, streams }, number) {
  const [moves, messages] = [[], []];
  const say = async (ticket) => {
    messages.push(`table ${number}, message ${messages.length}`);
    accepted(await server.act(ticket, "chat", { text: messages.at(-1) }));
  };
  for (let ply = 0; ply < PLIES; ply++) {
    const { game } = await streams[ply % 2].next(
      "table",
      (table) => table.game.moves.length >= ply,
    );
    if (game.ending) break;
    moves.push(game.legal[(number * 31 + ply * ply) % game.legal.length].move);
    accepted(await server.act(tickets[ply % 2], "move", { move: moves.at(-1) }));
    if (ply % PLIES_PER_MESSAGE === 0) await say(tickets[ply % 2]);
  }
  await say(tickets[0]);

  let lost = 0;
  for (const stream of streams) {
    await stream.next("chat", (message) => message.text === messages.at(-1));
    const seen = (type) =>
      stream.seen.filter((event) => event.type === type).map((event) => event.data);
    lost += differences(moves, seen("table").at(-1).game.moves);
    lost += differences(
      messages,
      seen("chat").map((message) => message.text),
    );
  }
  return { moves: moves.length, messages: messages.length, lost };
}

const tables = await Promise.all(Array.from({ length: Number(process.argv[2]) }, seatTable));
const started = Date.now();
const results = await Promise.all(tables.map(playTable));
const seconds = (Date.now() - started) / 1000;
const kibibytes = readFileSync(`/proc/${server.process.pid}/status`, "utf8").match(
  /VmHWM:\s*(\d+)/,
)[1];
await server.stop();

const total = (name) => results.reduce((sum, result) => sum + result[name], 0);
const counts = { moves: total("moves"), messages: total("messages"), lost: total("lost") };
console.log(JSON.stringify({ ...counts, seconds, megabytes: (kibibytes * 1024) / 1e6 }));
