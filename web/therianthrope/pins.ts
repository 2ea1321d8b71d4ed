/** The public answers about each character, kept where they were given. */

import { t } from "../shell/kit/index.ts";
import type { GlyphName } from "./art/glyph.tsx";
import { readingName, WORDINGS } from "./effects.ts";
import { roleLook } from "./roles.ts";
import type { EventOf, Scene } from "./shapes.ts";
import { answerText, deathText, describe } from "./story.ts";
import { term } from "./terms.ts";
import type { AttackAnswer, DuelEvent } from "./wire.ts";

interface Mark {
  glyph: GlyphName;
  tone: string;
  label?: string;
  /** The role that the answer named. */
  role?: string;
}

export interface Pin extends Mark {
  seat: number;
  /** The positions that it is about, the target first. */
  span: number[];
  day: number;
  text: string;
  /** Whether a disguise may since have moved what it told. */
  doubtful: boolean;
}

const attackMark = (answer: AttackAnswer): Mark =>
  (({
    guarded: { glyph: "shield", tone: "duel-hunter" },
    killed: { glyph: "claws", tone: "duel-clear", label: term("human") },
    wolf: { glyph: "wolf", tone: "duel-wolf", label: term("wolf") },
    unharmed: { glyph: "paw", tone: "duel-beast", label: term("beast") },
  }) satisfies Record<AttackAnswer, Mark>)[answer];

function cardMark({ card, answer }: EventOf<"play">, { setup: { set } }: Scene): Mark {
  const { effect } = set.cards![card];
  const { glyph } = WORDINGS[effect];
  if (typeof answer === "number") {
    return { glyph, tone: answer ? "duel-beast" : "duel-clear", label: String(answer) };
  }
  if (effect !== "divine") {
    return { glyph, tone: roleLook(set, String(answer)).tone, role: String(answer) };
  }
  return answer === "beast"
    ? { glyph, tone: "duel-wolf", label: t("beast", readingName(answer)) }
    : { glyph, tone: "duel-clear", label: readingName(answer!) };
}

export function pinsOf(events: DuelEvent[], scene: Scene): Pin[] {
  const pins: Pin[] = [];
  let day = 0;
  const pin = (seat: number, span: number[], mark: Mark, text: string | null) =>
    pins.push({ ...mark, seat, span, day, text: text ?? "", doubtful: false });
  for (const event of events) {
    if (event.type === "day") day = event.day;
    else if (event.type === "play" && event.answer !== null && event.targets.length) {
      const [at] = event.targets;
      const span = typeof event.answer === "number" ? [at, at - 1, at + 1] : [at];
      pin(1 - event.seat, span, cardMark(event, scene), answerText(event, scene));
    } else if (event.type === "attack" && event.answer) {
      pin(1 - event.seat, [event.target!], attackMark(event.answer), describe(event, scene));
    } else if (event.type === "toll") {
      pin(
        1 - event.seat,
        [event.target],
        { glyph: "paw", tone: "duel-gift-0" },
        describe(event, scene),
      );
    } else if (event.type === "death") {
      const mark = event.cause === "lost" ? attackMark("wolf") : ({
        executed: { glyph: "gallows", tone: "duel-plain" },
        divined: { glyph: "ghost", tone: "duel-gift-0" },
        wounds: { glyph: "bow", tone: "duel-hunter", label: t("hunter", "狩人") },
        killed: null,
      } as const)[event.cause];
      if (mark) pin(event.seat, [event.position], mark, deathText(event));
    } else if (event.type === "disguise") {
      for (const old of pins.filter(({ seat, glyph }) => seat === event.seat && glyph !== "mask")) {
        // A swap within a survey's three leaves its count true.
        old.doubtful ||= event.targets.filter((at) => old.span.includes(at)).length === 1;
      }
      for (const at of event.targets) {
        pin(event.seat, [at], { glyph: "mask", tone: "duel-gift-0" }, describe(event, scene));
      }
    }
  }
  return pins;
}
