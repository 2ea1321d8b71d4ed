/** Turns the legal moves into taps on the board. */

import { isCard } from "../cards/index.ts";
import type { Board, Progress, Tap, TapKind } from "../cards/kinds.ts";
import type { Card } from "../wire.ts";
import { needsConfirming } from "./confirm.ts";
import { readMove, waysOf } from "./moves.ts";

const kindOf = (tap: Tap) => tap.split(":")[0] as TapKind;
const targetOf = (tap: Tap) => tap.split(":")[1];

export interface Choice extends Progress {
  /** The card that was tapped, or whose own phase this is. */
  card: Card | null;
  /** The moves that are now buttons. */
  options: string[];
  /** The move that waits for its confirming tap. */
  confirming: string | null;
  /** Whether there is a tap to take back. */
  begun: boolean;
  /** The next tap of the suggested move. */
  pointer: Tap | "confirm" | "cancel" | null;
  /** Whether this is `pointer`; where no move can be made, any tap of the suggested move. */
  pointsAt(tap: Tap): boolean;
  offers(tap: Tap): boolean;
  /** The move, as far as this region, that a tap on it would mean; none unless regions are lit. */
  attempt(region: string): string | undefined;
  tap(tap: Tap): void;
  confirm(): void;
  cancel(): void;
}

const startsWith = (path: Tap[], taps: Tap[]) => taps.every((tap, index) => path[index] === tap);

export function choiceAfter(taps: Tap[], board: Board, setTaps: (taps: Tap[]) => void): Choice {
  const { moves, view, suggestion, play } = board;
  const ways = moves.flatMap((move) => waysOf(move, view.phase).map((path) => ({ move, path })));
  const begunBy = (some: Tap[]) => ways.filter(({ path }) => startsWith(path, some));
  const after = (
    some: Tap[],
  ) => [...new Set(begunBy(some).flatMap(({ path }) => path[some.length] ?? []))];
  const moveOf = (some: Tap[]) =>
    begunBy(some).find(({ path }) => path.length === some.length)?.move ?? null;
  const next = after(taps);
  const confirming = moveOf(taps);

  /** The taps that stay under a new one: another region or token replaces the last. */
  const under = (kind: TapKind): Tap[] => {
    const replaces = !next.some((other) => kindOf(other) === kind);
    const last = taps.findLastIndex((other) => kindOf(other) === kind);
    return kind === "card" ? [] : replaces && last >= 0 ? taps.slice(0, last) : taps;
  };
  /** The same, if this tap is on offer. */
  const kept = (tap: Tap): Tap[] | null => {
    const base = under(kindOf(tap));
    return after(base).includes(tap) ? base : null;
  };
  const attempt = (region: string) => {
    const base = under("region");
    const alike = begunBy(base).find(({ path }) => path[base.length]?.startsWith("region:"));
    const words = base.filter((tap) => kindOf(tap) !== "card").map(targetOf);
    return alike && [alike.move.split(" ")[0], ...words, region].join(" ");
  };
  /** These taps, and those after them that leave nothing to ask: which of one token, or cube. */
  const completed = (some: Tap[]): Tap[] => {
    const open = begunBy(some);
    const [{ move, path }] = open;
    const following = path[some.length];
    if (
      !following || open.some((way) => way.move !== move && way.path[some.length] !== following)
    ) return some;
    const kind = kindOf(following);
    const unasked = kind === "option"
      ? readMove(move, view.phase).kind.skipsLoneOption
      : kind !== "region";
    return unasked ? completed([...some, following]) : some;
  };
  const send = (move: string) => {
    setTaps([]);
    play(move);
  };
  const tap = (tapped: Tap) => {
    const base = kept(tapped);
    // One of several tokens is put back by a second tap.
    if (!base) {
      return taps.at(-1) === tapped && kindOf(tapped) === "slot"
        ? setTaps(taps.slice(0, -1))
        : undefined;
    }
    if (kindOf(tapped) === "card" && taps[0] === tapped) return setTaps([]);
    const path = completed([...base, tapped]);
    const move = moveOf(path);
    if (move && !needsConfirming(move, board)) send(move);
    else setTaps(path);
  };

  const suggested = suggestion === null ? [] : waysOf(suggestion, view.phase);
  const wanted = suggested.find((path) => startsWith(path, taps)) ?? suggested[0] ?? [];
  const pointer = () => {
    if (suggestion === null || !moves.includes(suggestion)) return null;
    if (startsWith(wanted, taps)) return wanted[taps.length] ?? "confirm";
    const astray = taps.findIndex((tap, index) => tap !== wanted[index]);
    return kept(wanted[astray])?.length === astray && kindOf(wanted[astray]) !== "option"
      ? wanted[astray]
      : "cancel";
  };
  const named = (some: Tap[], kind: TapKind) =>
    some.filter((tap) => kindOf(tap) === kind).map(targetOf);
  const kinds: TapKind[] = ["region", "slot", "seat", "option"];
  return {
    card: [...named(taps, "card"), view.phase].find(isCard) ?? null,
    regions: named(taps, "region"),
    slots: named(taps, "slot").map(Number),
    seats: named(taps, "seat").map(Number),
    step: confirming ? "confirm" : kinds.find((kind) => named(next, kind).length) ?? null,
    options: named(next, "option"),
    confirming,
    begun: taps.length > 0,
    pointer: pointer(),
    pointsAt: (tap) => moves.length ? tap === pointer() : wanted.includes(tap),
    offers: (tap) => kept(tap) !== null,
    attempt,
    tap,
    confirm: () => confirming && send(confirming),
    cancel: () => setTaps([]),
  };
}
