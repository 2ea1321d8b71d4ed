/** Why a duel was won: what became of the wolves, and where the winner was ahead. */

import { characterNames } from "../characters.ts";
import { deedOf } from "../deeds.ts";
import { roleName } from "../roles.ts";
import { say as table } from "../texts/index.ts";
import { VERBS } from "../wire.ts";
import { type Death, deathsOf, type Finished, hasStandingPower } from "./hindsight.ts";
import { say } from "./texts/index.ts";

/** A smaller lead in questions is within what one card gives. */
const MORE_QUESTIONS = 2;

const among = (deaths: Death[], seat: number) => deaths.filter(({ event }) => event.seat === seat);
const of = (deaths: Death[], cause: Death["event"]["cause"]) =>
  deaths.filter(({ event }) => event.cause === cause);

/** The winner, if the other's wolves are all dead. */
function winnerOf({ result: { winners }, events }: Finished): number | undefined {
  const end = events.findLast((event) => event.type === "end");
  return end && !["power", "time"].includes(end.reason) ? winners[0] : undefined;
}

export function fateOfWolves(duel: Finished): string[] {
  const { view, secrets, names, setup: { set } } = duel;
  const seat = winnerOf(duel);
  if (seat === undefined) return [];
  const left = secrets.villages[seat].roles.flatMap((role, index) =>
    set.roles[role].nature === "wolf" && view.villages[seat].alive[index] ? index + 1 : []
  );
  const slots = { winner: names[seat], count: left.length, whom: characterNames(set, seat, left) };
  return left.length ? [say.wolvesLeft(slots)] : [];
}

function questionsOf({ events, setup: { set } }: Finished, seat: number): number {
  return events.filter((event) => {
    const deed = deedOf(event, set);
    return deed?.seat === seat && deed.village !== seat && VERBS[deed.do].answers;
  }).length;
}

export function edgesOfWinner(duel: Finished): string[] {
  const { names, events, setup: { set } } = duel;
  const seat = winnerOf(duel);
  if (seat === undefined) return [];
  const deaths = deathsOf(duel);
  const who = { winner: names[seat], loser: names[1 - seat] };
  const both = <T>(figure: (seat: number) => T) => ({ won: figure(seat), lost: figure(1 - seat) });

  const hanged = both((each) => of(among(deaths, 1 - each), "executed"));
  const hits = (dead: Death[]) =>
    say.edges.hits({ hits: dead.filter(({ isWolf }) => isWolf).length, tries: dead.length });
  const misses = (dead: Death[]) => dead.filter(({ isWolf }) => !isWolf).length;
  const given = both((each) => of(among(deaths, each), "lost").length);
  const questions = both((each) => questionsOf(duel, each));
  const blocks = both((each) =>
    events.filter((event) =>
      event.type === "attack" && event.seat !== each && event.answer === "guarded"
    ).length
  );
  const gifted = both((each) =>
    among(deaths, each).filter(({ role }) => hasStandingPower(duel, role))
  );
  const lostSooner = gifted.lost.filter(({ role, day }) =>
    day < duel.view.day && !gifted.won.some((own) => own.role === role && own.day <= day)
  ).map(({ role, day }) => say.edges.roleOnDay({ role: roleName(set, role), day }));

  return [
    lostSooner.length && say.edges.gifted({ ...who, roles: table.both({ names: lostSooner }) }),
    questions.won >= questions.lost + MORE_QUESTIONS &&
    say.edges.questions({ ...who, ...questions }),
    misses(hanged.won) < misses(hanged.lost) &&
    say.edges.executions({ ...who, won: hits(hanged.won), lost: hits(hanged.lost) }),
    blocks.won > blocks.lost && say.edges.guards({ ...who, ...blocks }),
    given.won < given.lost && say.edges.damage({ ...who, ...given }),
  ].filter((edge) => typeof edge === "string");
}
