/** How each fact about a character looks when it is pinned on them. */

import type { GlyphName } from "./art/glyph.tsx";
import { namesRole, verbGlyph } from "./cards.ts";
import { foolersOf } from "./contents.ts";
import type { Deed } from "./deeds.ts";
import { roleLook, roleName } from "./roles.ts";
import { lookUp, term } from "./terms.ts";
import { say } from "./texts/index.ts";
import type { AttackAnswer, Cause, DuelSet, Verb } from "./wire.ts";
import { usualKind } from "./wording/kinds.ts";

/** The glyph says what was learnt, since a small board has no room for the label. */
export interface Mark {
  glyph: GlyphName;
  tone: string;
  label?: string;
  /** An answer that is a number. */
  count?: number;
  /** The role that it proves. */
  role?: string;
  /** The natures of which it proves one. */
  natures?: string[];
  /** Whether the character is not what it shows. */
  denied?: boolean;
  /** Whether only one seat was told the answer. */
  secret?: boolean;
}

export const DISGUISED: Mark = { glyph: "mask", tone: "duel-gift-0" };
export const TOLLED: Mark = { glyph: "gust", tone: "duel-gift-3" };

const NATURES = {
  human: { glyph: "person", tone: "duel-clear" },
  wolf: { glyph: "wolf", tone: "duel-wolf" },
  beast: { glyph: "paw", tone: "duel-beast" },
  beastfolk: { glyph: "eye", tone: "duel-wolf" },
} satisfies Record<string, Mark>;

const natureMark = (id: keyof typeof NATURES): Mark => ({ ...NATURES[id], label: term(id) });

const provedNature = (id: keyof typeof NATURES): Mark => ({
  ...natureMark(id),
  natures: id === "beastfolk" ? ["wolf", "beast"] : [id],
});

export const roleMark = (set: DuelSet, role: string): Mark => ({
  ...roleLook(set, role),
  role,
  label: roleName(set, role),
});

/** A nature goes before a role of the same id. Several kinds have no look in common. */
export function kindMark(set: DuelSet, kind: string[]): Mark {
  const marks = kind.map((id) =>
    lookUp(NATURES, id) ? natureMark(id as keyof typeof NATURES) : roleMark(set, id)
  );
  if (marks.length === 1) return marks[0];
  const label = say.either({ names: marks.map((mark) => mark.label!) });
  return { glyph: "scales", tone: "duel-plain", label };
}

export function outcomeMark(outcome: AttackAnswer | Cause): Mark | null {
  switch (outcome) {
    case "killed":
      return provedNature("human");
    case "wolf":
    case "lost":
      return provedNature("wolf");
    case "unharmed":
      return { ...provedNature("beast"), label: say.about.unharmedPin };
    case "guarded":
      return { glyph: "shield", tone: "duel-plain" };
    case "stopped":
      return { glyph: "barred", tone: "duel-plain" };
    case "wounds":
      return { glyph: "bow", tone: "duel-hunter", label: say.about.hunterPin };
    case "divined":
      return { glyph: "ghost", tone: "duel-gift-0" };
    case "executed":
    case "power":
      return null;
  }
}

/** Whether another role passes for this one when the verb asks. */
const isFeigned = (set: DuelSet, verb: Verb, role: string) =>
  foolersOf(set, verb).some((id) => id !== role && set.roles[id].reads_as === role);

function answerMark(set: DuelSet, { do: verb, answer, kind }: Deed): Mark {
  const glyph = verbGlyph(verb);
  if (typeof answer === "number") {
    return { glyph, tone: answer ? "duel-beast" : "duel-clear", count: answer };
  }
  if (typeof answer !== "string") {
    return { glyph: "question", tone: "duel-plain", label: say.about.secretPin };
  }
  if (verb === "divine") {
    const mark = foolersOf(set, verb).length ? natureMark : provedNature;
    return mark(answer === "human" ? "human" : "beastfolk");
  }
  const { role, ...mark } = namesRole(verb)
    ? roleMark(set, answer)
    : verb === "guess"
    ? roleMark(set, kind[0])
    : kindMark(set, kind.length ? kind : [usualKind(verb)]);
  if (!namesRole(verb) && answer === "no") {
    const label = say.about.deniedPin({ kind: mark.label! });
    return { ...mark, label, tone: "duel-plain", denied: true };
  }
  return { ...mark, role: role && !isFeigned(set, verb, role) ? role : undefined };
}

/** Null for a verb that leaves nothing to remember. */
export function deedMark(set: DuelSet, deed: Deed): Mark | null {
  if (deed.do === "transform") return roleMark(set, deed.kind[0]);
  if (deed.do === "revive") return { glyph: "ankh", tone: "duel-hunter" };
  if (deed.secret) return { ...answerMark(set, deed), secret: true };
  return deed.answer === null ? null : answerMark(set, deed);
}
