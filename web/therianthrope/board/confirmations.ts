/** What a move that waits for its confirming tap will do, as things stand now. */

import { aimedStep, cardName, cardOf, type Playable, targetOf } from "../cards.ts";
import { characterNames } from "../characters.ts";
import { penaltyOf, possibleRoles } from "../contents.ts";
import { claimSlots, parseMove } from "../moves.ts";
import { pinsOf, provedRole } from "../pins.ts";
import { roleName } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { lookUp, sentences } from "../terms.ts";
import { say } from "../texts/index.ts";
import { type Moment, type Role, type Step, type Trigger, VERBS, type Village } from "../wire.ts";
import { cardText, priceText, stepsText } from "../wording/index.ts";
import { kindNoun } from "../wording/kinds.ts";
import { stepText } from "./questions.ts";
import { backers, isLie } from "./speakers.ts";
import { rolesOpenTo } from "./suspects.ts";

/** The table from the side of the seat that is to move. */
interface Sides extends Table {
  own: Village;
  foe: Village;
  /** The enemy's role at a position, if an answer has named it. */
  known(position: number): string | undefined;
  /** The roles that the enemy at a position may have. */
  open(position: number): string[];
}

/** The roles of this kind that the enemy character at `position` may have. */
function suspects(sides: Sides, position: number, kind: (role: Role) => unknown = () => true) {
  return sides.open(position).filter((id) => kind(sides.setup.set.roles[id]));
}

/** The enemy's guards who may yet live. */
function possibleGuards({ foe, known }: Sides): string[] {
  const buried = foe.alive.flatMap((alive, index) => alive ? [] : known(index + 1) ?? []);
  return foe.guards.filter(({ role, shown }) => shown === null && !buried.includes(role))
    .map(({ role }) => role);
}

/** The enemy's roles and cards whose triggers these moments may wake, happening to `position`. */
function reactions(sides: Sides, moments: Moment[], position?: number): string {
  const { foe, seat, view, setup: { set } } = sides;
  const wakes = (triggers: Trigger[] = [], isBearer: boolean) =>
    triggers.some(({ on, who, only_moons }) =>
      moments.includes(on) && (isBearer || who) && (only_moons?.includes(view.moon!) ?? true)
    );
  const bearers = position ? suspects(sides, position) : possibleRoles(set);
  const roles = bearers.filter((id) => wakes(set.roles[id].triggers, true));
  const cards = foe.in_play.filter(({ may_be, on }) => {
    const isBearer = !on || !position || on.village !== seat && on.position === position;
    return may_be.some((id) => wakes(cardOf(set, id).triggers, isBearer));
  });
  const names = new Set([
    ...cards.map(({ card }) => card ? cardName(set, card) : say.confirm.faceDownCard),
    ...roles.map((id) => say.confirm.rolePower({ role: roleName(set, id) })),
  ]);
  return names.size ? say.confirm.mayFire({ names: say.either({ names: [...names] }) }) : "";
}

function tolls(sides: Sides, position: number, cause: "executed" | "attacked"): string {
  const { own, setup: { set } } = sides;
  const spared = own.toughen && cause === "attacked" && { damage: 0 };
  const priceOf = (id: string) => priceText({ ...set.roles[id][`when_${cause}`], ...spared });
  const roles = suspects(sides, position);
  return sentences(
    ...[...new Set(roles.map(priceOf))].map((price) => {
      const names = roles.filter((id) => priceOf(id) === price).map((id) => roleName(set, id));
      return price && say.confirm.toll[cause]({ role: say.either({ names }), price });
    }),
  );
}

function attackRisk(sides: Sides, position: number): string {
  const { own, known, setup: { set } } = sides;
  if (own.toughen) {
    return say.confirm.noDamage;
  }
  const wolf = suspects(sides, position, (role) => role.nature === "wolf").length > 0;
  const guard = !own.stealth && possibleGuards(sides).some((id) => id !== known(position));
  if (!wolf && !guard) return "";
  const sure = !suspects(sides, position, (role) => role.nature !== "wolf").length;
  const cause = !wolf ? "guard" : sure ? "knownWolf" : guard ? "guardOrWolf" : "wolf";
  return say.confirm[(own.damage + 1) % set.damage_per_wolf ? "damageFrom" : "lossFrom"][cause];
}

function execution(sides: Sides, position: number): string {
  const role = sides.known(position);
  const name = role && roleName(sides.setup.set, role);
  return sentences(
    name ? say.confirm.roleKnown({ role: name }) : say.confirm.roleStaysSecret,
    tolls(sides, position, "executed"),
    reactions(sides, ["executed", "dies"], position),
  );
}

function guarding({ own, view, setup: { set } }: Sides): string {
  const { role, wounds } = own.guards.find(({ role }) => role === view.guarding)!;
  const last = own.guards.length > 1
    ? say.confirm.lastWoundOf({ role: roleName(set, role) })
    : say.confirm.lastWound;
  return sentences(
    say.confirm.guardStaysSecret,
    wounds + 1 === (set.roles[role].wounds ?? set.hunter_wounds) && last,
  );
}

function sacrifice({ own, setup: { set } }: Sides): string {
  const wolves = own.roles!.filter((id, at) => own.alive[at] && set.roles[id].nature === "wolf");
  return wolves.length === 1 ? say.confirm.lastWolf : say.confirm.wolfIsShown;
}

function divining(sides: Sides, position: number): string {
  const { set } = sides.setup;
  const named = (kind: (role: Role) => unknown) =>
    say.either({ names: suspects(sides, position, kind).map((id) => roleName(set, id)) });
  const isHuman = (kind: string) => (lookUp(set.roles, kind)?.nature ?? kind) === "human";
  const liars = named(({ nature, reads_as, fools = ["divine"] }) =>
    reads_as && fools.includes("divine") && isHuman(reads_as) !== (nature === "human")
  );
  const frail = named((role) => role.dies_when_divined);
  return sentences(
    liars && say.confirm.readsFalsely({ roles: liars }),
    frail && say.confirm.diesOfIt({ roles: frail }),
    reactions(sides, ["divined"], position),
  );
}

/** Where a step will now do less, or more, than it says. A verb needs no entry here. */
function caveat(sides: Sides, step: Step, position?: number, cost = 0): string {
  const { own, foe, view, seat, setup: { set } } = sides;
  const { amount = 1, who } = step;
  if (who) return position ? say.confirm.kindIsShown({ kind: kindNoun(set, who).one }) : "";
  if (amount === "answer" || targetOf(step) !== VERBS[step.do].target) return "";
  const uselessIf = (holds: boolean) => holds ? say.confirm.useless : "";
  switch (step.do) {
    case "gain":
      return own.resolve - cost + amount > set.resolve_cap
        ? say.confirm.resolveCapped({ limit: set.resolve_cap })
        : "";
    case "drain":
    case "steal":
      return foe.resolve < amount ? say.confirm.littleToDrain({ resolve: foe.resolve }) : "";
    case "divine":
      return position ? divining(sides, position) : "";
    case "execute":
      return position ? execution(sides, position) : "";
    case "shelter":
      return view.turn.stage === "dusk" && view.first !== seat && view.turn.seat === seat
        ? say.confirm.alibiTooLate
        : "";
    case "stealth":
      return uselessIf(own.stealth || !possibleGuards(sides).length);
    case "toughen":
    case "lie_low":
      return uselessIf(own[step.do]);
    case "heal":
      return uselessIf(own.damage % set.damage_per_wolf === 0);
    case "mend":
      return uselessIf(!own.guards.some(({ wounds, shown }) => wounds && shown === null));
    default:
      return "";
  }
}

/** What is said of a step alone is true of a card or an option only if that is all that it does. */
const soleStep = ([step, ...more]: Step[]) =>
  step && !more.length && !step.if && !step.unless ? step : undefined;

function playing(sides: Sides, card: Playable, position: number, speakers: number[]): string {
  const { own, seat, view, setup: { set } } = sides;
  const draw = Math.min(card.draw, own.deck_size);
  const step = aimedStep(card) ?? (card.staysInPlay ? undefined : soleStep(card.steps));
  const claim = { ...claimSlots(set, card.id), whom: characterNames(set, seat!, speakers) };
  const named = speakers.length > 0 && say.confirm.speakers(claim);
  const text = cardText(set, { ...card, draw });
  // The text was read on the way here, if there was one, and a lie's warning needs the room.
  if (isLie(sides, card, speakers)) return named || (position ? "" : text);
  return sentences(
    named || text,
    step && caveat(sides, step, position, view.phase === "night" ? 0 : card.cost),
    card.face_down
      ? !backers(sides, card).length && say.confirm.bluff(claim)
      : !card.gains && reactions(sides, ["enemy_card"]),
  );
}

function endingDay({ moves, setup: { set } }: Sides): string {
  const cards = moves.map(parseMove).flatMap(({ card }) => card ? [cardOf(set, card)] : []);
  if (!cards.length) return "";
  return cards.some((card) => card.gains) ? say.confirm.resolveCardLeft : say.confirm.cardsLeft;
}

function choosing(sides: Sides, position: number): string {
  const { step, owner } = sides.view.prompt!;
  return sentences(
    stepText(sides),
    (step!.who || owner === sides.seat) && caveat(sides, step!, position),
  );
}

/** What a doubt would cost, if the move plays a card as a lie. */
export function lieWarning(table: Table, text: string, speakers: number[] = []): string {
  const { view, setup: { set } } = table;
  const move = parseMove(text);
  if (move.verb !== "play" && move.verb !== "speak") return "";
  if (!isLie(table, cardOf(set, move.card ?? view.prompt!.source.id), speakers)) return "";
  return say.confirm.lie({ steps: stepsText(set, penaltyOf(set, "liar")) });
}

export function consequence(table: Table, text: string, speakers: number[] = []): string {
  const { view: { villages, prompt }, setup: { set } } = table;
  const seat = table.seat!;
  const pins = pinsOf(table.events, table);
  const known = (position: number) => provedRole(pins, 1 - seat, position);
  const open = (position: number) => rolesOpenTo(table, pins, 1 - seat, position);
  const sides = { ...table, own: villages[seat], foe: villages[1 - seat], known, open };
  const move = parseMove(text);
  const [position] = move.targets;
  switch (move.verb) {
    case "play":
      return playing(sides, cardOf(set, move.card), position, speakers);
    case "pick":
      return cardText(set, cardOf(set, move.card));
    case "option": {
      const step = prompt!.owner === seat && soleStep(prompt!.options[move.option - 1]);
      return step ? caveat(sides, step) : "";
    }
    case "done":
      return endingDay(sides);
    case "swap":
    case "keep":
      return say.confirm.staysSecret;
    case "guard":
      return position ? guarding(sides) : say.confirm.noGuardStaysSecret;
    case "choose":
      return position ? choosing(sides, position) : say.prompt.noneIsShown;
    case "execute":
      return position ? execution(sides, position) : "";
    case "lose":
      return position ? sacrifice(sides) : "";
    case "attack":
      if (!position) return "";
      return sentences(
        attackRisk(sides, position),
        tolls(sides, position, "attacked"),
        reactions(sides, ["attacked", "dies"], position),
      );
    default:
      return "";
  }
}
