/** The turning points of a finished duel, told with its secrets open. */

import type { GlyphName } from "../art/glyph.tsx";
import { cardOf } from "../cards.ts";
import { characterNames, namesWithOwner } from "../characters.ts";
import { claimName, roleName } from "../roles.ts";
import type { EventOf } from "../shapes.ts";
import { sentences } from "../terms.ts";
import { say as table } from "../texts/index.ts";
import type { DuelEvent } from "../wire.ts";
import { standInsFor } from "../wording/cards.ts";
import { byDay, type Death, deathsOf, type Finished, hasStandingPower } from "./hindsight.ts";
import { say } from "./texts/index.ts";

interface Line {
  day: number;
  glyph: GlyphName;
  text: string;
}

type Told = [GlyphName, string] | undefined;

const CAUSE_GLYPHS: Record<Death["event"]["cause"], GlyphName> = {
  executed: "gallows",
  killed: "claws",
  divined: "eye",
  wounds: "drop",
  lost: "drop",
  power: "dagger",
};

class Teller {
  readonly #deaths: Death[];
  /** By seat, how many claims have been told, and who were decoys in them. */
  readonly #claims = [0, 0];
  readonly #decoys: number[][] = [[], []];
  /** By seat, who have been disguised today. */
  #disguised: number[][] = [[], []];

  constructor(readonly duel: Finished) {
    this.#deaths = deathsOf(duel);
  }

  tell(event: DuelEvent): Told {
    if (event.type === "day") this.#disguised = [[], []];
    if (event.type === "disguise") this.#disguised[event.seat].push(...event.targets);
    if (event.type === "speak" && event.last) return this.#claim(event);
    if (event.type === "attack" && event.target) return this.#attack(event, event.target);
    if (event.type === "trigger" && event.stops && event.on === "executed" && event.it) {
      return ["barred", say.story.spared(this.#about(event.it.village, event.it.position))];
    }
    const death = this.#deaths.find((each) => each.event === event);
    return death && this.#death(death);
  }

  #about(seat: number, position: number) {
    const { names } = this.duel;
    return { whom: namesWithOwner(this.duel, seat, [position]), enemy: names[1 - seat] };
  }

  #claim({ seat, speakers, card }: EventOf<"speak">): Told {
    const { secrets, names, setup: { set } } = this.duel;
    const roles = secrets.villages[seat].claims[this.#claims[seat]++];
    const played = cardOf(set, card);
    const backing = [...played.needs, ...standInsFor(set, played)];
    const real = speakers.filter((_, index) => backing.includes(roles[index]));
    const decoys = speakers.filter((at) => !real.includes(at));
    this.#decoys[seat].push(...decoys);
    const unmasked = decoys.map((at) =>
      table.withRole({
        name: characterNames(set, seat, [at]),
        role: roleName(set, roles[speakers.indexOf(at)]),
      })
    );
    const slots = { who: names[seat], claim: claimName(set, played.needs) };
    const text = sentences(
      real.length
        ? say.story.claim({ ...slots, real: characterNames(set, seat, real) })
        : say.story.lie(slots),
      decoys.length && say.story.decoys({ decoys: table.both({ names: unmasked }) }),
    );
    return ["speech", text];
  }

  #attack({ seat, answer }: EventOf<"attack">, target: number): Told {
    const slots = this.#about(1 - seat, target);
    if (answer === "guarded") return ["shield", say.story.guarded(slots)];
    if (answer !== "wolf") return undefined;
    const isDecoy = this.#decoys[1 - seat].includes(target);
    return ["wolf", (isDecoy ? say.story.wolfDecoy : say.story.wolfMet)(slots)];
  }

  #death({ event: { seat, position, cause }, role, isWolf }: Death): Told {
    const { set } = this.duel.setup;
    const slots = { ...this.#about(seat, position), role: roleName(set, role) };
    const told = (
      text: (given: typeof slots) => string,
    ): Told => [CAUSE_GLYPHS[cause], text(slots)];
    if (isWolf || hasStandingPower(this.duel, role)) return told(say.story.died[cause]);
    if (cause === "executed" && this.#disguised[seat].includes(position)) {
      return told(say.story.fooled);
    }
    const isDecoy = cause === "killed" && this.#decoys[seat].includes(position);
    return isDecoy ? told(say.story.decoyKilled) : undefined;
  }
}

export function storyOf(duel: Finished): Line[] {
  const teller = new Teller(duel);
  return byDay(duel.events).flatMap(([event, day]) => {
    const told = teller.tell(event);
    return told ? { day, glyph: told[0], text: told[1] } : [];
  });
}
