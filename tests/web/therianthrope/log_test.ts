import "../browser.ts";
import assert from "node:assert/strict";
import { whyItEnded } from "../../../web/therianthrope/ending/ending.tsx";
import { describe } from "../../../web/therianthrope/log.ts";
import { askMove, describeMove } from "../../../web/therianthrope/moves.ts";
import type { DuelEvent } from "../../../web/therianthrope/wire.ts";
import { inJapanese, played, stepped, table } from "./tables.ts";

const LINES: [event: object, en: string, ja: string][] = [
  [
    { type: "day", day: 1, moon: "new", first: 1 },
    "Day 1, new moon. Mio goes first.",
    "1日目。月齢は新月。先攻はMio。",
  ],
  [{ type: "draw", seat: 1, count: 1 }, "Mio drew 1 card.", "Mioがカードを1枚引いた。"],
  [
    { type: "draw", seat: 0, count: 2, cards: ["gain", "spy"] },
    "Aki drew Gain and Spy.",
    "Akiが「Gain」「Spy」を引いた。",
  ],
  [
    played(0, "drain"),
    "Aki played Drain. Mio now has 1 resolve.",
    "Akiが「Drain」を使った。Mioの決定力は1になった。",
  ],
  [
    played(1, "divine", [1], "beast"),
    "Mio played Divine. Aki's pieman reads as beastfolk.",
    "Mioが「Divine」を使った。Akiの村の菓子屋は獣人と出た。",
  ],
  [
    played(0, "count", [], 1),
    "Aki played Count. Mio has 1 wolf left.",
    "Akiが「Count」を使った。Mioの村の人狼は残り1人。",
  ],
  [
    played(0, "spy", [], []),
    "Aki played Spy. Mio held no cards.",
    "Akiが「Spy」を使った。Mioの手札は0枚だった。",
  ],
  [
    { type: "disguise", seat: 0, targets: [1, 4] },
    "Aki's pieman and nun may have swapped roles.",
    "Akiの村の菓子屋と修道女は、役職が入れ替わったかもしれない。",
  ],
  [{ type: "guard", seat: 1 }, "Mio chose a guard in secret.", "Mioがひそかに護衛先を決めた。"],
  [{ type: "guard", seat: 0, target: null }, "Aki guarded nobody.", "Akiは誰も護衛しなかった。"],
  [
    { type: "attack", seat: 0, target: 3, answer: "killed" },
    "Aki attacked Mio's priest. A human: killed.",
    "Akiが、Mioの村の神父を襲撃した。正体は人間で、そのまま死亡した。",
  ],
  [
    { type: "toll", seat: 0, target: 3, cause: "executed", damage: 1, resolve: 2 },
    "Executing Mio's priest has a price: 1 damage and 2 resolve.",
    "Mioの村の神父を処刑したため、代償が生じた（狼ダメージ+1、決定力−2）。",
  ],
  [
    { type: "check", wolves: [true, false] },
    "Mio's village has no wolf left.",
    "Mioの村の人狼が全滅した。",
  ],
  [
    { type: "speak", seat: 1, card: "divine", speakers: [1, 2], last: true },
    "Mio's miller and dancer came out as the Villager.",
    "Mioの村の粉ひきと踊り子がVillagerCOした。",
  ],
  [
    {
      type: "trigger",
      seat: 1,
      source: { kind: "role", id: "fox" },
      on: "executed",
      it: { village: 1, position: 3 },
      self: { village: 1, position: 3 },
      stops: true,
    },
    "The execution of Mio's priest set off Mio's Fox power. Mio's priest is a Fox. The execution was stopped!",
    "Mioの村の神父の処刑に反応して、Mioの「Fox」の能力が発動した。Mioの村の神父はFoxだった。処刑は無効になった！",
  ],
  [
    { type: "choose", seat: 1, village: 1, targets: [3], who: ["seer"], among: [1, 3] },
    "Mio had to choose a Seer, and chose Mio's priest.",
    "MioはSeerの中から、Mioの村の神父を選んだ。",
  ],
  [
    stepped("kill", { targets: [3] }),
    "Divine: Mio's priest died.",
    "【Divine】Mioの村の神父が死亡した。",
  ],
  [
    stepped("divine", { targets: [3], secret: true, answer: undefined }),
    "Divine: Aki got a secret answer about Mio's priest.",
    "【Divine】Akiが、Mioの村の神父をひそかに調べた。",
  ],
  [
    { type: "lay", seat: 1, face_down: true, on: { village: 1, position: 3 }, cost: 1 },
    "Mio laid a card face down on Mio's priest. It cost 1 resolve.",
    "Mioが、Mioの村の神父にカードを伏せた。コストは決定力1。",
  ],
];

for (const [event, en, ja] of LINES) {
  Deno.test(`the log says: ${en}`, () => {
    const line = () => describe(event as DuelEvent, table());
    assert.deepEqual([line(), inJapanese(line)], [en, ja]);
  });
}

Deno.test("the log leaves out what another line tells", () => {
  const events = [
    { type: "assign", seat: 0, position: 2 },
    { type: "draw", seat: 0, count: 0 },
    { type: "death", seat: 0, position: 1, cause: "executed" },
    { type: "death", seat: 0, position: 1, cause: "power" },
    { type: "moment", seat: 0, on: "dawn" },
    { type: "lose", seat: 0, target: 1 },
    { type: "check", wolves: [true, true] },
  ];
  for (const event of events) assert.equal(describe(event as DuelEvent, table()), null);
});

Deno.test("a move names the owner unless the mover reads of their own", () => {
  const cases = [
    ["guard 1", 0, "Guard the pieman"],
    ["guard 1", 1, "Guard Aki's pieman"],
    ["lose 1", null, "Give up Aki's pieman"],
    ["attack 1", 0, "Attack Mio's miller"],
    ["attack none", 0, "Attack nobody"],
    ["play divine 2", 0, "Play Divine on Mio's dancer"],
    ["play disguise 1 4", 0, "Play Disguise on the pieman and the nun"],
    ["assign seer\nassign wolf", 0, "Place the Seer"],
  ] as const;
  for (const [move, seat, words] of cases) {
    const board = table({ seat });
    assert.equal(describeMove(move, board.view, board), words);
    assert.equal(askMove(move, board.view, board), `${words}?`);
  }
});

Deno.test("the ending says which rule decided", () => {
  const both = "Both villages lost their last wolf.";
  const reasons = {
    wolves: "Aki's last wolf died on day 1.",
    damage: `${both} Mio took less damage: 1 against 3.`,
    survivors: `${both} Damage is equal, and Mio has more left alive: 7 against 1.`,
    draw: `${both} Damage and survivors are equal too.`,
  };
  for (const [reason, text] of Object.entries(reasons)) {
    const events = [{ type: "end", reason }];
    const board = table({ events, own: { damage: 3, alive: [true, false] }, foe: { damage: 1 } });
    assert.equal(whyItEnded({ ...board, result: { winners: [1] } } as never), text);
  }
});
