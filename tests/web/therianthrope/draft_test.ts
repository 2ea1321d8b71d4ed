import "../browser.ts";
import assert from "node:assert/strict";
import { type Card, MOONS, type Verb, VERBS } from "../../../web/therianthrope/wire.ts";
import { changed, read, total, typedNumber } from "../../../web/therianthrope/workshop/draft.ts";
import {
  idFor,
  settled,
  standIn,
  type Template,
  templateOf,
  withTemplate,
} from "../../../web/therianthrope/workshop/entries.ts";
import {
  changedCard,
  withoutIdleKeys,
  withVerb,
} from "../../../web/therianthrope/workshop/forms/shaping.ts";
import { movables, withValues } from "../../../web/therianthrope/workshop/lab/numbers.ts";
import { changesBetween } from "../../../web/therianthrope/workshop/shelf/changes.ts";
import { RECIPES } from "../../../web/therianthrope/workshop/wire.ts";
import { setWith } from "./tables.ts";

const CARD: Card = { count: 1, needs: "seer", effect: "divine", phases: ["day"], cost: 3 };

Deno.test("a change makes the tables on its way, and leaves the old set alone", () => {
  const set = setWith();
  const tolled = changed(set, ["roles", "fox", "when_attacked", "damage"], 2);
  assert.deepEqual(tolled.roles.fox.when_attacked, { damage: 2 });
  assert.ok(!("fox" in changed(set, ["roles", "fox"], undefined).roles));
  assert.deepEqual(changed({ steps: [1, 2, 3] }, ["steps", 1], undefined), { steps: [1, 3] });
  assert.deepEqual(set, setWith());
  assert.equal(read(set, ["roles", "constructor", "name"]), undefined);
});

Deno.test("a new role never takes the id of a deleted one that a card needs", () => {
  const set = setWith({ cards: { card_1: { ...CARD, needs: "role_1" } } });
  assert.deepEqual([standIn(set, "roles"), standIn(set, "cards")], ["role_2", "card_2"]);
});

Deno.test("an id comes from a name, and is no word that the set has", () => {
  const names = ["Night Eyes!", "Fiancée's Ring", "3 Wishes", "Seer", "Human", "猫又", "Ｎｅｋｏ"];
  assert.deepEqual(
    names.map((name) => idFor(setWith(), name)),
    ["night_eyes", "fiancees_ring", "wishes", "seer_2", "human_2", "", "neko"],
  );
});

Deno.test("a recipe that names its own role goes on naming it", () => {
  const lovers = (RECIPES as Template[]).find((recipe) => recipe.roles?.lover)!;
  let set = setWith();
  for (const id of ["lover", "lover_2"]) {
    const [next, [[, standing]]] = withTemplate(set, "roles", lovers);
    set = settled(next, "roles", standing);
    assert.equal(set.roles[id].triggers![0].who, id);
  }
  assert.deepEqual([set.roles.lover_2.en, set.roles.lover_2.ja], ["Lover 2", "恋人 2"]);
});

Deno.test("a new card is in every deck", () => {
  const set = setWith({ decks: { one: { cards: {} }, two: { cards: {} } } });
  const [next, [[, id]]] = withTemplate(set, "cards", templateOf("cards", { ...CARD, en: "Purr" }));
  const { decks, cards } = settled(next, "cards", id);
  assert.deepEqual([decks!.one.cards, decks!.two.cards], [{ purr: 1 }, { purr: 1 }]);
  assert.ok(!("count" in cards!.purr));
});

Deno.test("any effect gives a card the fields that it needs, and no others", () => {
  for (const effect of Object.keys(setWith().cards!) as Verb[]) {
    const set = setWith({ cards: { it: changedCard(CARD, { effect }) } });
    const { phases, amount, moons, cost } = withoutIdleKeys(set, "cards", "it").cards!.it;
    const night = VERBS[effect].phases[0] === "night";
    assert.deepEqual({ phases, amount, moons, cost }, {
      phases: [VERBS[effect].phases[0]],
      amount: VERBS[effect].keys.some((key) => key === "amount") ? 2 : undefined,
      moons: night ? [...MOONS] : undefined,
      cost: night ? undefined : 3,
    });
  }
});

Deno.test("a card keeps its cost on any way from one phase to another", () => {
  for (const phases of [[], ["night" as const]]) {
    assert.equal(changedCard(changedCard(CARD, { phases }), { phases: ["dusk"] }).cost, 3);
  }
});

Deno.test("a step keeps those keys that mean the same to its new verb", () => {
  const step = { do: "survey", target: "own", width: 5, if: { day: 2 } } as const;
  assert.deepEqual(withVerb(setWith(), step, "kill"), {
    do: "kill",
    target: "own",
    if: { day: 2 },
  });
  assert.deepEqual(withVerb(setWith(), step, "damage"), { do: "damage", if: { day: 2 } });
});

Deno.test("a number inside a step is named as the server names it, and can be set", () => {
  const steps = [{ do: "divine" as const }, { do: "gain" as const, amount: 2, if: { day: 1 } }];
  const set = setWith({ cards: { it: { en: "It", needs: "seer", phases: ["day"], steps } } });
  assert.deepEqual(movables(set).slice(0, 2).map(({ key, name }) => [key, name]), [
    ["cards.it.cost", "It · Cost"],
    ["cards.it.steps.2.amount", "It · Step 2 · Amount"],
  ]);
  assert.equal(withValues(set, { "cards.it.steps.2.amount": 4 }).cards!.it.steps![1].amount, 4);
});

Deno.test("what changed between two versions is told once each", () => {
  const before = setWith({
    hand: 5,
    cards: { old: { ...CARD, en: "Old" }, it: { ...CARD, en: "It" } },
  });
  const cards = { it: { ...CARD, en: "It", cost: 2 }, fresh: { ...CARD, en: "Fresh" } };
  assert.deepEqual(changesBetween(before, before), []);
  assert.deepEqual(
    changesBetween(before, { ...before, hand: 4, cards, characters: [[{ en: "Aki" }]] }),
    [
      "Fresh is new.",
      "Old is gone.",
      "Rules · Cards in the first hand: 5 → 4",
      "It · Cost: 3 → 2",
      "Aki · Name in English: – → Aki",
    ],
  );
});

Deno.test("full-width digits are a number, and other text is kept for the server to refuse", () => {
  assert.deepEqual([" １２ ", "-1", "1.5", ""].map(typedNumber), [12, -1, "1.5", undefined]);
  assert.equal(total({ a: { count: 2 }, b: { count: "many" as never } }), 2);
});
