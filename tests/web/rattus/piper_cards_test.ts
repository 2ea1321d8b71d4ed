import { board, inJapanese, tapped } from "./boards.ts";
import assert from "node:assert/strict";
import type { Board, Tap } from "../../../web/rattus/cards/kinds.ts";
import { cardsOf } from "../../../web/rattus/mix.ts";
import { symbolMeaning } from "../../../web/rattus/names.ts";
import { needsConfirming, warning } from "../../../web/rattus/play/confirm.ts";
import { concerns, describe, flightsOf } from "../../../web/rattus/play/events.ts";
import { explainPlague, explainSeat } from "../../../web/rattus/play/explain.ts";
import { facesIn } from "../../../web/rattus/play/faces.ts";
import { buttonLabel } from "../../../web/rattus/play/moves.ts";
import { oddsIn } from "../../../web/rattus/play/odds.ts";
import { promptText } from "../../../web/rattus/play/prompts.ts";
import { tip } from "../../../web/rattus/play/tips.ts";
import type { RattusEvent } from "../../../web/rattus/wire.ts";

const event = (fields: object) => ({ seat: 0, ...fields }) as RattusEvent;
const labels = (turn: Board, ...taps: Tap[]) =>
  tapped(turn, ...taps).options.map((move) => buttonLabel(move, turn));

Deno.test("a new piece takes one tap on its goal, and a piece that moves is asked for", () => {
  const first = board({ moves: ["nun none italia"] });
  assert.deepEqual(tapped(first, "card:nun", "region:italia").sent, ["nun none italia"]);
  const later = board({ moves: ["nun none italia", "nun anglia italia", "nun italia anglia"] });
  assert.deepEqual(labels(later, "card:nun", "region:italia"), ["A new nun", "From Anglia"]);
  assert.deepEqual(labels(later, "card:nun", "region:anglia"), ["From Italia"]);
});

Deno.test("a wall goes between two regions, tapped in either order", () => {
  const turn = board({ moves: ["emperor none anglia-scandia", "emperor none anglia-italia"] });
  assert.deepEqual(tapped(turn, "card:emperor", "region:anglia").lit, ["italia", "scandia"]);
  assert.deepEqual(tapped(turn, "card:emperor", "region:scandia", "region:anglia").sent, [
    "emperor none anglia-scandia",
  ]);
});

Deno.test("the Courier's cubes come in either order, and whose is asked only among several", () => {
  const turn = board({ moves: ["courier anglia 0 italia 1", "courier anglia 1 gallia 0"] });
  assert.equal(tapped(turn, "card:courier", "region:anglia").step, "seat");
  assert.deepEqual(tapped(turn, "card:courier", "region:anglia", "seat:1").lit, ["gallia"]);
  assert.deepEqual(tapped(turn, "card:courier", "region:italia", "region:anglia").sent, [
    "courier anglia 0 italia 1",
  ]);
});

Deno.test("the Piper's tokens are asked for only if some must stay, and can be put back", () => {
  const some = ["1 2", "1 3", "2 3"].map((slots) => `piper anglia italia ${slots}`);
  const turn = board({ moves: [...some, "piper anglia scandia 1 2 3", "piper gallia italia 1 2"] });
  const from = (region: string, ...taps: Tap[]) =>
    tapped(turn, "card:piper", `region:${region}`, ...taps);
  assert.deepEqual(from("anglia", "region:scandia").sent, ["piper anglia scandia 1 2 3"]);
  assert.deepEqual(from("gallia", "region:italia").sent, ["piper gallia italia 1 2"]);
  assert.deepEqual(from("anglia", "region:italia", "slot:3", "slot:1").sent, [some[1]]);
  assert.deepEqual(from("anglia", "region:italia", "slot:3", "slot:3").slots, []);
});

Deno.test("in the final round any card that moves the plague offers its combinations", () => {
  const moves = ["knight", "serf", "knight serf"].map((cards) => `plague italia ${cards}`);
  const final = board({ moves, view: { phase: "final", last_seat: 1 } });
  assert.deepEqual(labels(final, "card:serf", "region:italia"), ["Serf", "Knight + Serf"]);
  const both = tapped(final, "card:knight", "region:italia", `option:${moves[2]}`);
  assert.equal(oddsIn("italia", final, both).neutral, 2);
});

Deno.test("a card that acts on one tap waits for a second", () => {
  for (const card of ["baker", "mayor", "crusader"]) {
    assert.equal(tapped(board({ moves: [card] }), `card:${card}`).confirming, card);
  }
});

Deno.test("warnings count on walls and bishops", () => {
  assert.ok(needsConfirming("emperor none anglia-gallia", board()));
  assert.ok(!needsConfirming("emperor none anglia-scandia", board()));
  const shutIn = board({ view: { walls: ["anglia-gallia", "gallia-italia"] } });
  assert.match(warning("place anglia 1", shutIn)!, /shut in/);
  const guarded = board({ rats: { scandia: 1 }, view: { bishops: ["anglia"] } });
  assert.equal(warning("plague scandia", guarded), "Nothing happens: your turn just ends.");
});

Deno.test("a final move is not called the last while a nun or the Baker's cubes may follow", () => {
  const says = (move: string, view: object) => {
    const cards = { [move.split(" ")[0]]: 0 };
    return warning(move, board({ cards, view: { phase: "final", last_seat: 1, ...view } }))!;
  };
  assert.match(says("nun none italia", {}), /again/);
  assert.match(says("nun none italia", { series: { card: "nun", left: 1 } }), /last move/);
  assert.doesNotMatch(says("wizard italia", { baker: [0, 2] }), /last move/);
});

Deno.test("the prompt tells the Soldier's token from the usual ones, and that a nun may follow", () => {
  const prompt = (turn: Board) => promptText(turn, tapped(turn));
  const spread = (to_spread: number, ...moves: string[]) =>
    board({ moves, cards: { soldier: 0 }, view: { phase: "spread", to_spread } });
  assert.match(prompt(spread(3, "spread anglia")), /\(2 to place\)/);
  assert.match(prompt(spread(1, "spread anglia", "pass")), /^Soldier: You may/);
  const series = board({ moves: ["nun none italia"], view: { series: { card: "nun", left: 2 } } });
  assert.match(prompt(series), /Nun again \(2 more\)/);
});

Deno.test("the log counts nuns and potions, and the card that was hit lights up", () => {
  const reveal = event({
    type: "reveal",
    region: "italia",
    limit: 3,
    symbols: ["monk"],
    heads: 3,
    neutral: 0,
    nuns: 1,
    outbreak: true,
    hits: [{ symbol: "monk", card: "nun", seats: [], shielded: [0] }],
    lost: [0, 0],
    cubes: [3, 1],
    potions_lost: [1, 0],
  });
  assert.match(
    describe(reveal, board())!,
    /among 4 cubes \(less 1 nun\), but cost no cube\. Aki lost 1 potion\.$/,
  );
  assert.match(inJapanese(() => describe(reveal, board()))!, /4個（修道女コマで−1）.*Akiの秘薬1個/);
  assert.deepEqual([concerns(reveal, "nun"), concerns(reveal, "monk")], [true, false]);
});

Deno.test("a wall flies from its card to its link, and the Crusader turns every token", () => {
  assert.deepEqual(flightsOf(event({ type: "emperor", from: null, to: "anglia-gallia" })), [
    { from: "card:emperor", to: "link:anglia-gallia", piece: "wall" },
  ]);
  const showing = event({ type: "crusader", region: "gallia", tokens: ["s1", "r1"] });
  const faces = facesIn("gallia", board({ rats: { gallia: 2 }, showing }));
  assert.deepEqual(faces.map((face) => face?.limit), [1, 3]);
});

Deno.test("explanations follow the cards in play", () => {
  const cards = cardsOf("rat_control")!;
  assert.match(symbolMeaning("monk", cards), /^The Monk, Bishop, and Nun each cost/);
  assert.match(symbolMeaning("king", cards), /^Whoever holds the Emperor/);
  assert.match(symbolMeaning("knight", cards), /hits nobody/);
  assert.match(explainPlague(board({ mix: "rat_control" }))[1], /cannot cross a wall/);
  assert.doesNotMatch(explainPlague(board())[1], /wall/);
  const [, text] = explainSeat(
    0,
    board({ mix: "prosperity", view: { scores: [3, 3], palace: [0, 0] } }),
  );
  assert.match(text, /^Score: 3 cubes alive\. .* on the Baker\.$/);
});

Deno.test("each card gets a tip once it is held: one's own first, a rival's last", () => {
  const { view, setup } = board({
    mix: "war",
    cards: { courier: 1, piper: 0, knight: 0 },
    view: { seat: 0 },
  });
  const seen: string[] = [];
  const next = () => tip(view, ["place gallia 1"], setup.set, (id) => !seen.includes(id))!.id;
  while (!seen.includes(next())) seen.push(next());
  assert.deepEqual(seen, ["rattus-piper", "rattus-place", "rattus-courier"]);
});
