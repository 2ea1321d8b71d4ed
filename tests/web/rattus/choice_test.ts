import { board, tapped } from "./boards.ts";
import assert from "node:assert/strict";
import type { Tap } from "../../../web/rattus/cards/kinds.ts";
import { buttonLabel } from "../../../web/rattus/play/moves.ts";

const moves = [
  "take king",
  "place anglia 1",
  "place gallia 1",
  "place gallia 2",
  "place gallia 3",
  "place none",
  "merchant anglia gallia 1",
  "merchant anglia scandia 1",
  "monk anglia 1 italia",
  "monk gallia 1 italia",
  "monk gallia 2 italia",
];
const turn = board({ moves });

Deno.test("nothing is sent before a move's last tap", () => {
  const taps = ["card:merchant", "region:anglia", "region:scandia"] as const;
  assert.deepEqual(tapped(turn, ...taps).sent, []);
  const done = tapped(turn, ...taps, "option:merchant anglia scandia 1");
  assert.deepEqual([done.sent, done.begun], [["merchant anglia scandia 1"], false]);
});

Deno.test("each tap lights only what may follow it", () => {
  assert.deepEqual(tapped(turn).lit, ["anglia", "gallia"]);
  assert.deepEqual(tapped(turn, "card:merchant").lit, ["anglia"]);
  assert.deepEqual(tapped(turn, "card:merchant", "region:anglia").lit, ["gallia", "scandia"]);
});

Deno.test("a tap on what is not lit does nothing", () => {
  assert.equal(tapped(turn, "region:italia", "card:witch", "slot:1").begun, false);
});

Deno.test("another region replaces the last one, and another card starts afresh", () => {
  assert.deepEqual(tapped(turn, "region:anglia", "region:gallia").regions, ["gallia"]);
  const { card, regions } = tapped(turn, "card:merchant", "region:anglia", "card:monk");
  assert.deepEqual([card, regions], ["monk", []]);
});

Deno.test("Cancel, or a second tap on the card, takes every tap back", () => {
  for (const last of ["cancel", "card:merchant"] as const) {
    assert.equal(tapped(turn, "card:merchant", "region:anglia", last).begun, false);
  }
});

Deno.test("nobody is asked which of one token they mean", () => {
  assert.equal(tapped(turn, "card:monk", "region:gallia").step, "slot");
  const { step, slots } = tapped(turn, "card:monk", "region:anglia");
  assert.deepEqual([step, slots], ["region", [1]]);
});

Deno.test("a tap on an unlit region is asked about as the move so far", () => {
  const attempt = (...taps: Tap[]) => tapped(turn, ...taps).attempt("scandia");
  assert.equal(attempt(), "place scandia");
  assert.equal(attempt("region:gallia"), "place scandia");
  assert.equal(
    attempt("card:merchant", "region:anglia", "region:gallia"),
    "merchant anglia scandia",
  );
  // Until the Monk's token is picked, the lit regions are those to take one from.
  assert.equal(attempt("card:monk", "region:gallia"), "monk scandia");
  assert.equal(attempt("card:monk", "region:gallia", "slot:2"), "monk gallia 2 scandia");
  assert.equal(attempt("card:king"), undefined);
});

Deno.test("every count that may be placed is a button", () => {
  const labels = (options: string[]) => options.map((move) => buttonLabel(move, turn));
  assert.deepEqual(labels(tapped(turn).options), ["Place none"]);
  assert.deepEqual(labels(tapped(turn, "region:gallia").options), [
    "Place 1",
    "Place 2",
    "Place 3",
  ]);
  assert.deepEqual(tapped(turn, "region:gallia", "option:place gallia 1").sent, ["place gallia 1"]);
});

Deno.test("only the Knight's holder is asked about neutral cubes", () => {
  const plain = board({ moves: ["plague anglia"] });
  assert.equal(tapped(plain, "region:anglia").confirming, "plague anglia");
  const both = ["plague anglia", "plague anglia knight"];
  assert.deepEqual(tapped(board({ moves: both }), "region:anglia").options, both);
});

Deno.test("in the final round the Peasant and the Knight are tapped like any card", () => {
  const final = board({
    moves: ["place italia 1", "plague anglia knight", "done"],
    view: { phase: "final", last_seat: 1 },
  });
  assert.deepEqual(tapped(final).lit, []);
  assert.equal(tapped(final, "card:peasant", "region:italia").confirming, "place italia 1");
  assert.equal(tapped(final, "card:knight", "region:anglia").confirming, "plague anglia knight");
});

Deno.test("a suggestion points at its next tap, and back from a wrong one", () => {
  const hinted = { ...turn, suggestion: "place gallia 2" };
  assert.equal(tapped(hinted).pointer, "region:gallia");
  assert.equal(tapped(hinted, "region:anglia").pointer, "region:gallia");
  assert.equal(tapped(hinted, "region:gallia").pointer, "option:place gallia 2");
  assert.equal(tapped(hinted, "card:monk").pointer, "cancel");
  assert.equal(tapped({ ...turn, suggestion: "take king" }, "card:king").pointer, "confirm");
});

Deno.test("in a replay a suggestion points at all of its taps", () => {
  const { pointsAt } = tapped(board({ suggestion: "king italia" }));
  assert.ok(pointsAt("card:king") && pointsAt("region:italia") && !pointsAt("region:gallia"));
});
