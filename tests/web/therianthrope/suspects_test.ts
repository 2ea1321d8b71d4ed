import "../browser.ts";
import assert from "node:assert/strict";
import { rolesOpenTo } from "../../../web/therianthrope/board/suspects.ts";
import { pinsOf } from "../../../web/therianthrope/pins.ts";
import type { Role } from "../../../web/therianthrope/wire.ts";
import { played, setWith, table } from "./tables.ts";

const ability = { phases: ["day" as const], speakers: 2, effect: "divine" as const };
const claims = [{ card: "seer", role: "seer", speakers: [1, 2], day: 1 }];

function open(position: number, events: object[] = [], madman: Partial<Role> = {}) {
  const board = table({ set: setWith({}, { seer: { ability }, madman }), foe: { claims }, events });
  return rolesOpenTo(board, pinsOf(board.events, board), 1, position);
}

Deno.test("only a speaker may be the one who came out", () => {
  assert.ok(open(1).includes("seer"));
  assert.ok(!open(3).includes("seer"));
});

Deno.test("a disguise or a stand-in opens the role to others again", () => {
  assert.ok(open(3, [{ type: "disguise", seat: 1, targets: [1, 3] }]).includes("seer"));
  assert.ok(open(3, [], { speaks_for: "seer" }).includes("seer"));
});

Deno.test("a divination narrows the roles, unless one fools it", () => {
  const events = [played(0, "divine", [1], "beast")];
  assert.deepEqual(open(1, events), ["wolf", "fox"]);
  assert.ok(open(1, events, { reads_as: "beast" }).includes("madman"));
});
