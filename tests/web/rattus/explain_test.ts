import { board, tapped } from "./boards.ts";
import assert from "node:assert/strict";
import type { Board, Tap } from "../../../web/rattus/cards/kinds.ts";
import { explainCard, explainToken } from "../../../web/rattus/play/explain.ts";
import { promptText } from "../../../web/rattus/play/prompts.ts";
import { tip } from "../../../web/rattus/play/tips.ts";
import type { RattusView } from "../../../web/rattus/wire.ts";

const prompt = (board: Board, ...taps: Tap[]) => promptText(board, tapped(board, ...taps));

Deno.test("the prompt follows a card's taps", () => {
  const turn = board({ moves: ["merchant anglia gallia 1", "place anglia 1"] });
  const taps: Tap[] = ["card:merchant", "region:anglia", "region:gallia"];
  assert.deepEqual([0, 1, 2, 3].map((count) => prompt(turn, ...taps.slice(0, count))), [
    "Your turn: tap a lit region to place, or a card.",
    "Merchant: Choose the region that your cubes leave.",
    "Merchant: Choose where to.",
    "Merchant: Choose how many cubes go.",
  ]);
});

Deno.test("the Witch's second prompt recalls the first token", () => {
  const looked = board({
    moves: ["witch italia 1"],
    rats: { anglia: ["r1"], italia: 1 },
    view: { phase: "witch", picks: [{ region: "anglia", slot: 1 }] },
  });
  assert.equal(prompt(looked), "You saw limit 3: Majority, Monk. Choose a second token.");
  assert.equal(prompt({ ...looked, seat: 1, moves: [] }), "Aki is using the Witch.");
});

Deno.test("where nothing can be played, as in a replay, the prompt names the player", () => {
  assert.equal(prompt(board()), "It is Aki’s turn.");
});

Deno.test("the prompt counts only the rats that can spread", () => {
  const moves = ["spread anglia", "spread italia"];
  const spread = board({ moves, view: { phase: "spread", to_spread: 2, supply: 1 } });
  assert.match(prompt(spread), /\(1 to place\)/);
});

Deno.test("with no rats on the map, the prompt does not ask for a count", () => {
  assert.match(prompt(board({ moves: ["take king", "place none"] })), /you can place no cubes/);
});

Deno.test("a card promises a turn only to a seat that has one to come", () => {
  const abilities = { king: "not_your_turn" } as RattusView["abilities"];
  const about = (view: Partial<RattusView>, events = [] as Board["events"], holder = 0) =>
    explainCard(
      "king",
      board({ cards: { king: holder }, events, view: { abilities, ...view } }),
    )[1];
  assert.match(about({}), /^You can use it in your turn\./);
  assert.match(about({ last_seat: 1 }), /^You can use it in your turn\./);
  assert.match(about({ last_seat: 0 }), /^You have no turn left/);
  assert.match(
    about({ last_seat: 1 }, [{ type: "done", seat: 0 }] as Board["events"]),
    /^You have no turn left/,
  );
  assert.match(about({ phase: "over" }), /^Aki holds it\. Move one/);
  assert.match(about({ phase: "over" }, [], 1), /^Mio holds it\. Move one/);
  assert.match(about({}, [], 1), /^Mio holds it\. You can take it/);
});

Deno.test("a token tells what its symbols do, and who has seen it", () => {
  const [, text] = explainToken({ limit: 1, symbols: ["monk"] }, {
    original: false,
    seen_by: [0, 1],
  }, board());
  assert.equal(
    text,
    "It breaks out if the region has 1 cube or more, counting everyone's. " +
      "Monk: Whoever holds the Monk loses a cube there. Seen by Aki and Mio.",
  );
});

Deno.test("a tip is for the seat that is to move, about what it has to do", () => {
  const id = (view: Partial<RattusView>, ...moves: string[]) =>
    tip(board({ view }).view, moves, board().setup.set, () => true)?.id;
  assert.equal(id({}), undefined);
  assert.equal(id({}, "place none"), undefined);
  assert.equal(id({}, "place gallia 1"), "rattus-place");
  assert.equal(id({ used: ["place"] }, "plague italia"), "rattus-plague");
  assert.equal(id({ used: ["take"] }, "place gallia 1"), "rattus-cards");
  assert.equal(id({ phase: "witch" }, "swap"), "rattus-witch");
});
