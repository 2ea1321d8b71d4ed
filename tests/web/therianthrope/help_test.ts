import "../browser.ts";
import assert from "node:assert/strict";
import { counterText } from "../../../web/therianthrope/counters.ts";
import { lesson } from "../../../web/therianthrope/help/lesson.ts";
import { tip } from "../../../web/therianthrope/help/tips.ts";
import type { DuelView, Village } from "../../../web/therianthrope/wire.ts";
import { inJapanese, setWith, table } from "./tables.ts";

const LESSONS = ["starter", "moonlit"].map(lesson);

Deno.test("a tip holds only while its choice is open", () => {
  const cases: [DuelView["phase"], string[], boolean][] = [
    ["day", ["play gain", "done"], true],
    ["day", ["done"], false],
    ["day", [], false],
    ["dusk", ["execute 1"], true],
    ["dusk", ["execute none"], false],
    ["guard", ["guard 1", "guard none"], true],
    ["guard", ["guard none"], false],
    ["night", ["attack 1"], true],
    ["night", [], false],
    ["lose", ["lose 1"], false],
    ["arrange", [], false],
    ["over", [], false],
  ];
  for (const [phase, moves, holds] of cases) {
    assert.equal(
      tip(table({ view: { phase } }).view, moves, setWith())?.id,
      holds ? `duel-${phase}` : undefined,
    );
  }
  assert.ok(tip(table({ view: { phase: "arrange" }, own: { assigned: 0 } }).view, [], setWith()));
});

Deno.test("the lesson's notes fit a phone", () => {
  for (const read of LESSONS.flatMap(({ notes }) => Object.values(notes))) {
    assert.ok(read().length <= 132, read());
    assert.ok(inJapanese(read).length <= 66, inJapanese(read));
  }
});

Deno.test("the lesson names each tool that it points at", () => {
  const names: Record<string, string> = { notebook: "推理メモ", log: "ログ", hint: "ヒント" };
  for (const { tools, notes } of LESSONS) {
    assert.deepEqual(Object.values(tools!).sort(), Object.keys(names).sort());
    for (const [ply, tool] of Object.entries(tools!)) {
      assert.ok(notes[Number(ply)]().includes(tool));
      assert.ok(inJapanese(notes[Number(ply)]).includes(`「${names[tool]}」`));
    }
  }
});

Deno.test("a tip about speakers holds while their power does, and one about passing at the brink", () => {
  const set = setWith({}, { seer: { when_executed: { damage: 1 } } });
  const claims = [{ card: "seer", role: "seer", speakers: [1, 4], day: 1 }];
  const out = { claims, in_play: [{ card: "seer" }] } as Partial<Village>;
  const shown = (phase: DuelView["phase"], moves: string[], own = {}, foe = {}) =>
    tip(table({ view: { phase }, own, foe }).view, moves, set)?.id;
  assert.equal(shown("dusk", ["execute 1"], {}, out), "duel-spareSpeakers");
  assert.equal(shown("guard", ["guard 1"], out), "duel-guardSpeakers");
  assert.equal(shown("night", ["attack 1"], {}, out), "duel-huntSpeakers");
  assert.equal(shown("night", ["attack 1"], {}, { claims }), "duel-night");
  assert.equal(shown("night", ["attack 1", "attack none"], { damage: 1 }, out), "duel-brink");
  assert.equal(shown("night", ["attack 1"], { damage: 1 }), "duel-night");
});

Deno.test("the Japanese rules say what each counter's sentence is about", () => {
  const subjects = { resolve: "決定力は、", damage: "狼ダメージは、", wounds: "狩人ダメージは、" };
  for (const [counter, subject] of Object.entries(subjects)) {
    assert.ok(inJapanese(() => counterText(counter as "resolve", setWith())).startsWith(subject));
  }
});
