import "../browser.ts";
import assert from "node:assert/strict";
import { en as circleEn } from "../../../web/shell/circle/texts/en.ts";
import { ja as circleJa } from "../../../web/shell/circle/texts/ja.ts";
import { chosenLanguage, nextLanguage, pick } from "../../../web/shell/kit/language.ts";
import { en as kitEn } from "../../../web/shell/kit/texts/en.ts";
import { ja as kitJa } from "../../../web/shell/kit/texts/ja.ts";
import { inWords, Refusal } from "../../../web/shell/refusal.ts";
import { en } from "../../../web/shell/texts/en.ts";
import { say } from "../../../web/shell/texts/index.ts";
import { ja } from "../../../web/shell/texts/ja.ts";
import { testCatalogue } from "../catalogues.ts";

testCatalogue("the shell", en, ja, ["time.span"]);
testCatalogue("a circle", circleEn, circleJa);
testCatalogue("the kit", kitEn, kitJa);

Deno.test("a catalogue follows the language, and is English for one that it lacks", () => {
  for (const [chosen, words] of [["ja", "ルール"], ["en", "Rules"], ["fr", "Rules"]]) {
    chosenLanguage.value = chosen;
    assert.equal(say.terms.rules, words);
  }
});

Deno.test("the masthead's button leads to the other language and back", () => {
  chosenLanguage.value = "en";
  assert.equal(chosenLanguage.value = nextLanguage.value, "ja");
  assert.equal(nextLanguage.value, "en");
});

Deno.test("a set's text falls back on the language that it has", () => {
  chosenLanguage.value = "ja";
  assert.equal(pick({ en: "Fox", ja: "妖狐" }), "妖狐");
  assert.equal(pick({ en: "Fox", ja: "" }), "Fox");
  chosenLanguage.value = "en";
  assert.equal(pick({ ja: "妖狐" }), "妖狐");
});

Deno.test("each language has its own lists, plurals and times", () => {
  const said = ({ ending, time }: typeof en) => [
    ending.winners({ names: ["Aki"] }),
    ending.winners({ names: ["Aki", "Ben"] }),
    time.span({ count: 1, unit: "hour" }),
    time.span({ count: 3, unit: "day" }),
    time.ago({ count: 5, unit: "minute" }),
  ];
  chosenLanguage.value = "en";
  assert.deepEqual(said(say), ["Aki wins", "Aki and Ben win", "1 hour", "3 days", "5 minutes ago"]);
  chosenLanguage.value = "ja";
  assert.deepEqual(said(say), ["Akiの勝ち", "Aki、Benの勝ち", "1時間", "3日", "5分前"]);
});

Deno.test("a refusal has words for its code, and the server's where they name a cause", () => {
  chosenLanguage.value = "ja";
  assert.equal(inWords(new Refusal("bad_set", "for programmers")), ja.refusals.bad_set);
  assert.equal(inWords(new Refusal("bad_set", "why", "理由")), `${ja.refusals.bad_set}\n理由`);
  assert.equal(inWords(new Refusal("wrong_token")), ja.refusals.no_seat);
  assert.equal(inWords(new Refusal("of_a_newer_server" as never)), ja.refusals.bad_request);
  assert.equal(inWords(new Refusal("cancelled")), "");
  assert.equal(inWords(new TypeError("for programmers")), ja.app.crashed);
});
