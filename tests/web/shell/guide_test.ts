import "../browser.ts";
import assert from "node:assert/strict";
import { Guide } from "../../../web/shell/table/guide.ts";
import { body, event } from "./tables.ts";
import { settled } from "./time.ts";

const script = ["assign a", "assign b", "assign c", "assign d", "play x", "play y"];
const guideOf = (seat: number) =>
  new Guide({ players: 2, seat, deal: null, script, notes: { 5: () => "Now they answer." } });

Deno.test("the learner is expected to play the script's move, if it is on offer", () => {
  assert.deepEqual(guideOf(0).expected(body({ ply: 4, moves: ["play z", "play x"] })), ["play x"]);
  assert.deepEqual(guideOf(0).expected(body({ ply: 4, moves: ["play z"] })), []);
  assert.deepEqual(guideOf(0).expected(body({ ply: 6, moves: ["play x"] })), []);
});

Deno.test("moves that the board sends together are expected together", () => {
  const script = ["play x", "speak 1", "speak 2", "done"];
  const guide = new Guide({
    players: 2,
    seat: 0,
    deal: null,
    script,
    joined: ["speak"],
    notes: {},
  });
  assert.deepEqual(guide.expected(body({ ply: 0, moves: ["play x"] })), script.slice(0, 3));
  assert.deepEqual(guide.expected(body({ ply: 3, moves: ["done"] })), ["done"]);
});

Deno.test("where all answer at once, the learner's whole share is expected", () => {
  assert.deepEqual(guideOf(0).expected(body({ ply: 0, answering: true })), script.slice(0, 2));
  for (const ply of [0, 2]) {
    assert.deepEqual(guideOf(1).expected(body({ ply, answering: true })), script.slice(2, 4));
  }
});

Deno.test("a move waits until the note before it is read, and only once", async () => {
  const guide = guideOf(0);
  await guide.before(event(1, 5));
  let shown = false;
  guide.before(event(2, 6)).then(() => shown = true);
  await settled();
  assert.ok(!shown);
  guide.proceed.value!();
  await settled();
  assert.ok(shown);
  guide.before(event(3, 6));
  assert.equal(guide.proceed.value, null);
});

Deno.test("the learner's own move does not wait for its note", () => {
  const guide = guideOf(1);
  guide.played(body({ ply: 5 }), ["play y"]);
  guide.before(event(1, 6));
  assert.equal(guide.proceed.value, null);
});
