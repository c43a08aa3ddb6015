// Two friends at a table. The limits that depend on time are tested in site.c.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accepted, refused, serverFor } from "./server.js";

test("a game from the invitation to the rematch", async (t) => {
  const server = await serverFor(t);
  const host = accepted(await server.post("/api/tables", { name: "Ada" }));
  assert.match(host.code, /^[2-9A-HJKMNP-Z]{4}$/);
  const events = await server.listen(host);
  assert.equal((await events.next("table")).friend, null);
  refused(await server.act(host, "move", { move: "a1" }), 409, /not joined yet/);

  const guest = accepted(
    await server.post(`/api/tables/${host.code.toLowerCase()}/join`, { name: "Ben" }),
  );
  assert.deepEqual((await events.next("table")).friend, {
    name: "Ben",
    side: "dark",
    connected: false,
    wants_rematch: false,
  });
  refused(await server.act(guest, "move", { move: "a1" }), 409, /Light's turn/);
  refused(
    await server.act(host, "move", { move: "b2" }),
    400,
    /the centre is closed on the first move/,
  );
  refused(await server.act(host, "move"), 400, /needs a 'move'/);
  refused(await server.act(host, "rematch"), 409, /not over/);

  for (const [ply, move] of ["a1", "a2", "b1", "b2", "c1"].entries()) {
    accepted(await server.act(ply % 2 ? guest : host, "move", { move }));
    assert.equal((await events.next("table")).game.moves[ply], move);
  }
  assert.equal(events.seen.at(-1).data.game.result, "Light has won with three in a row");
  refused(await server.act(guest, "move", { move: "c2" }), 409, /the game is over/);
  refused(await server.act(guest, "resign"), 409, /the game is over/);

  accepted(await server.act(guest, "rematch"));
  assert.equal(accepted(await server.act(guest, "rematch")).round, 1);
  const again = accepted(await server.act(host, "rematch"));
  assert.deepEqual([again.round, again.you.side, again.game.moves], [2, "dark", []]);
  const { game } = accepted(await server.act(guest, "resign"));
  assert.deepEqual([game.ending, game.winner, game.legal], ["resignation", "dark", []]);
});

test("the code alone gives no seat, move or message", async (t) => {
  const server = await serverFor(t);
  const [host, guest] = await server.seatTwo({ rules: "achi", side: "dark" });
  const [stranger] = await server.seatTwo();
  const { code } = host;
  assert.deepEqual([host.side, guest.side], ["dark", "light"]);
  refused(await server.post(`/api/tables/${code}/join`), 409, /both seats/);
  for (const secret of ["", code, stranger.secret, host.secret.slice(0, -1), `${host.secret}A`]) {
    for (const action of ["move", "chat", "resign", "rematch"])
      refused(await server.act({ code, secret }, action), 403, /no seat/);
    refused(await server.request(`/api/tables/${code}/events?secret=${secret}`), 403, /no seat/);
  }
  refused(await server.act({ ...host, code: "0000" }, "resign"), 403, /no seat/);
  refused(await server.act({ ...host, code: `${code}A` }, "resign"), 403, /no seat/);
  const table = await (await server.listen(guest)).next("table");
  assert.ok(!JSON.stringify(table).includes(host.secret));
});

test("chat stays text, and a new stream catches up", async (t) => {
  const server = await serverFor(t);
  const [host, guest] = await server.seatTwo({ name: "<b>Zoë</b>" });
  const texts = ['<script>"hi"</script> \\n %s', "event: closed", "🙂".repeat(300)];
  const events = await server.listen(guest);
  for (const [i, text] of texts.entries()) {
    accepted(await server.act(host, "chat", { text }));
    assert.deepEqual(await events.next("chat"), {
      number: i + 1,
      name: "<b>Zoë</b>",
      yours: false,
      text,
    });
  }
  events.close();
  refused(
    await server.act(host, "chat", { text: "x".repeat(301) }),
    400,
    /limit of 300 characters/,
  );
  refused(await server.act(host, "chat", { text: "  " }), 400, /empty/);
  for (const text of ["a\n\nevent: closed", "\u001b[31m", "\u009b"])
    refused(await server.act(host, "chat", { text }), 400, /control/);
  refused(
    await server.post("/api/tables", { name: "n".repeat(25) }),
    400,
    /limit of 24 characters/,
  );

  accepted(await server.act(host, "move", { move: "a1" }));
  const resumed = await server.listen(guest, { "Last-Event-ID": "2" });
  assert.deepEqual((await resumed.next("table")).game.moves, ["a1"]);
  assert.equal((await resumed.next("chat")).number, 3);
  assert.deepEqual(await (await server.listen(host)).next("chat"), {
    number: 1,
    name: "<b>Zoë</b>",
    yours: true,
    text: texts[0],
  });
});

test("a seat's fifth stream ends its first", async (t) => {
  const server = await serverFor(t);
  const [host] = await server.seatTwo();
  const streams = [];
  while (streams.length < 5) streams.push(await server.listen(host));
  assert.match((await streams.shift().next("closed")).reason, /too many windows/);
  accepted(await server.act(host, "chat", { text: "still here" }));
  for (const stream of streams) assert.equal((await stream.next("chat")).text, "still here");
});

test("floods of messages and of guesses are told to wait", async (t) => {
  const server = await serverFor(t);
  const [host] = await server.seatTwo();
  for (const send of [
    () => server.act(host, "chat", { text: "hello" }),
    () => server.post("/api/tables/0000/join"),
  ]) {
    const answers = await Promise.all(Array.from({ length: 40 }, send));
    const stopped = answers.filter(({ status }) => status === 429);
    assert.ok(stopped.length > 0 && stopped.length <= 30);
    assert.ok(stopped[0].headers["retry-after"] >= 1);
  }
});
