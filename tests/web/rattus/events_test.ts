import { board, inJapanese, tapped } from "./boards.ts";
import assert from "node:assert/strict";
import type { Board } from "../../../web/rattus/cards/kinds.ts";
import { describe, duration, flightsOf } from "../../../web/rattus/play/events.ts";
import { facesIn, lookAt, markedSlots } from "../../../web/rattus/play/faces.ts";
import { oddsIn, percent } from "../../../web/rattus/play/odds.ts";
import type { RattusEvent } from "../../../web/rattus/wire.ts";

const event = (fields: object) => ({ seat: 0, ...fields }) as RattusEvent;
const lines = (fields: object, table = board()) => {
  const line = () => describe(event(fields), table);
  return [line(), inJapanese(line)];
};

const look = { type: "witch", region: "gallia", slot: 2 };
const reveal = { type: "reveal", region: "italia", limit: 3, symbols: ["all"], neutral: 0 };

Deno.test("only the Witch's seat reads the face that she saw", () => {
  assert.deepEqual(lines(look), [
    "Aki used the Witch to look at token 2 in Gallia.",
    "Akiが魔女を使い、ガリアの2枚目のトークンを見ました。",
  ]);
  assert.deepEqual(lines({ ...look, token: "s1" }), [
    "Aki used the Witch to look at token 2 in Gallia (limit 1: All).",
    "Akiが魔女を使い、ガリアの2枚目のトークンを見ました（限界値1：オール）。",
  ]);
});

Deno.test("a reveal sets the head count against the limit, and names who lost", () => {
  assert.deepEqual(lines({ ...reveal, heads: 1, outbreak: false, lost: [0, 0] }), [
    "A token was turned in Italia (limit 3: All). With 1 cube, nothing happened.",
    "イタリアで公開されたトークンは「限界値3：オール」。コマは1個で限界値に届かず、何も起きませんでした。",
  ]);
  assert.deepEqual(lines({ ...reveal, heads: 5, neutral: 2, outbreak: true, lost: [1, 2] }), [
    "A token was turned in Italia (limit 3: All). It broke out among 5 cubes, 2 of them neutral: Aki lost 1 cube and Mio lost 2 cubes.",
    "イタリアで公開されたトークンは「限界値3：オール」。コマが5個（うち中立コマ2個）あったため疫病が発生し、Akiが1個、Mioが2個失いました。",
  ]);
  assert.match(
    lines({ ...reveal, heads: 3, outbreak: true, lost: [0, 0] })[0]!,
    /but hit nobody\.$/,
  );
});

Deno.test("a tie is explained, and whoever resigned does not win", () => {
  const over = { type: "over", winner: 1, scores: [9, 9], tied: [1, 0] };
  assert.match(lines(over)[0]!, /^Mio and Aki tied with 9 cubes alive\. Mio won/);
  const resigned = (seat: number) =>
    board({ resignations: [{ seat, ply: 9 }], placing: { winners: [1 - seat], places: [] } });
  assert.equal(lines(over, resigned(0))[0], "Mio won with the most cubes alive: 9.");
  assert.match(lines(over, resigned(1))[0]!, /but Mio had resigned\. Aki won\.$/);
});

Deno.test("pieces fly from where they were to where they go", () => {
  assert.deepEqual(flightsOf(event({ type: "king", region: "italia" })), [
    { from: "region:italia", to: "palace", piece: { seat: 0, cubes: 1 } },
  ]);
  assert.deepEqual(flightsOf(event({ type: "place", region: null, count: 0 })), []);
});

Deno.test("a face stays long enough to be read, and a new turn takes no time", () => {
  assert.ok(duration(event({ ...look, token: "s1" })) > duration(event(look)));
  assert.equal(duration(event({ type: "turn" })), 0);
});

Deno.test("a look turns one token, in its own region, for the Witch's seat alone", () => {
  const rats = { gallia: 2, italia: 2 };
  const own = board({ rats, showing: event({ ...look, token: "s1" }) });
  const rival = board({ rats, showing: event(look) });
  assert.deepEqual(facesIn("gallia", own), [null, { limit: 1, symbols: ["all"] }]);
  assert.deepEqual([
    lookAt({ region: "italia", slot: 2 }, own),
    lookAt({ region: "gallia", slot: 2 }, rival),
  ], [undefined, undefined]);
  assert.deepEqual([markedSlots("gallia", rival), markedSlots("italia", rival)], [[2], []]);
});

Deno.test("the odds count the neutral cubes only where they are about to go", () => {
  const figures = (figure: number) => ({ anglia: [figure], italia: [figure] });
  const notebook = {
    losses: figures(1),
    knight_losses: figures(2),
    outbreaks: {},
    knight_outbreaks: {},
  } as unknown as Board["notebook"];
  const turn = board({ notebook, moves: ["plague anglia", "plague anglia knight"] });
  const shown = (region: string, move: string) => {
    const { neutral, losses } = oddsIn(
      region,
      turn,
      tapped(turn, "region:anglia", `option:${move}`),
    );
    return [neutral, losses];
  };
  assert.deepEqual(shown("anglia", "plague anglia knight"), [2, [2]]);
  assert.deepEqual(shown("italia", "plague anglia knight"), [0, [1]]);
  assert.deepEqual(shown("anglia", "plague anglia"), [0, [1]]);
});

Deno.test("a chance is never rounded to a certainty", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "1%", "50%", "99%", "100%"]);
});
