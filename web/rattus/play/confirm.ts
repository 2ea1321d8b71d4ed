/** Which moves take a confirming tap, and what the player is told will follow. */

import { CARDS, cardsInPlay } from "../cards/index.ts";
import type { Board } from "../cards/kinds.ts";
import { regionName } from "../names.ts";
import { endsOf, linksOf, piecesIn, total } from "../sight.ts";
import { say } from "../texts/index.ts";
import { readMove, waysOf } from "./moves.ts";

const SLOTS = 3;

function roomAround(board: Board, region: string): number[] {
  const { regions, bishops } = board.view;
  return linksOf(region, board).open.map((other) =>
    piecesIn(other, bishops) ? 0 : SLOTS - regions[other].rats.length
  );
}

/** How many of the tokens that are due can spread from a region. */
export const spreading = (board: Board, region: string, due: number): number =>
  Math.min(due, board.view.supply, total(roomAround(board, region)));

/** Whether the player has no choice left in this turn, once a rat has spread to `goal`, or none. */
function lastChoice(goal: string | undefined, board: Board): boolean {
  const { view, moves, seat } = board;
  const { rats, cubes } = view.regions[view.plague];
  const left = spreading(board, view.plague, view.to_spread);
  const open = () => moves.length - Number(view.regions[goal!].rats.length === SLOTS - 1);
  const soldierAsks = view.cards.soldier === seat && left === view.to_spread;
  const spreadsOn = left > 1 && (soldierAsks || open() > 1);
  const chooses = rats.length > 1 || view.cards.crusader === seat;
  return !spreadsOn && !(chooses && cubes.some(Boolean));
}

/** The links that the plague can leave by, at the fewest, once the move is made. */
function waysOut(move: string, board: Board): number {
  const [verb, , link] = move.split(" ");
  const { plague } = board.view;
  return linksOf(plague, board).open.length -
    Number(verb === "emperor" && endsOf(link).includes(plague));
}

/**
 * Whether a move takes a confirming tap. The shell plays forced moves and a bot answers at once, so
 * there is no undoing a move that may leave the player without a further choice.
 */
export function needsConfirming(move: string, board: Board): boolean {
  const { view, binding } = board;
  const { words, kind } = readMove(move, view.phase);
  if (view.phase === "spread") return lastChoice(words[0], board);
  return binding.includes(move) || !!kind.alwaysConfirmed || view.last_seat !== null ||
    waysOut(move, board) < 2;
}

function afterPlague(region: string, board: Board): string {
  const { rats, cubes } = board.view.regions[region];
  const own = cubes[board.seat!];
  if (!rats.length) return say.warnings.plagueFindsNoRats;
  if (own) return say.warnings.plagueRisksOwn({ count: own });
  const spreads = spreading(board, region, rats.length) > 0;
  if (cubes.some(Boolean)) {
    return spreads ? say.warnings.plagueSpreadsAndReveals : say.warnings.plagueOnlyReveals;
  }
  return spreads ? say.warnings.plagueOnlySpreads : say.warnings.plagueDoesNothing;
}

function afterSpread({ view, setup }: Board): string {
  return view.regions[view.plague].cubes.some(Boolean)
    ? say.warnings.revealFollows({ where: regionName(setup.set, view.plague) })
    : say.warnings.turnEnds;
}

function afterFinalMove(move: string, { view, seat }: Board): string {
  const taps = waysOf(move, view.phase).flat();
  const unused = cardsInPlay(view).filter((card) =>
    view.cards[card] === seat && view.abilities[card] !== "used"
  );
  const played = unused.filter((card) => card === view.phase || taps.includes(`card:${card}`));
  const again = played.some((card) =>
    CARDS[card].repeats && !(view.series?.card === card && view.series.left === 1)
  );
  if (again) return say.warnings.mayRepeat;
  // Cubes on the Baker may yet be this seat's to drop.
  const last = played.length === unused.length && !view.baker?.some(Boolean);
  return last ? say.warnings.lastMove : say.warnings.goMayEnd;
}

export function warning(move: string, board: Board): string | null {
  const { view } = board;
  const { verb, words, kind } = readMove(move, view.phase);
  const own = kind.warning?.(words, board);
  if (own !== undefined) return own;
  if (view.last_seat !== null) return afterFinalMove(move, board);
  if (view.phase === "spread") return afterSpread(board);
  if (verb === "plague") return afterPlague(words[0], board);
  if (verb === "emperor") return say.cards.emperor.warning;
  return waysOut(move, board) ? say.warnings.plagueHasOneWay : say.warnings.plagueShutIn;
}
