/** Choosing which numbers may move, and how far. */

import { IconButton } from "../../../shell/kit/icon.tsx";
import { Select } from "../../../shell/parts/forms.tsx";
import type { DuelSet } from "../../wire.ts";
import { typedNumber } from "../draft.ts";
import { say as forms } from "../forms/texts/index.ts";
import { type Movable, movables } from "./numbers.ts";
import { say } from "./texts/index.ts";

/** The ends are as typed. */
export type Move = { key: string; from: string; to: string };

const REACH = 2;

export const asText = ({ key, from, to }: Move) => `${key}=${from}..${to}`;

/** How many values it has; 0 if its ends are no range. */
export function breadth({ from, to }: Move): number {
  const [low, high] = [from, to].map(typedNumber);
  return typeof low === "number" && typeof high === "number" ? Math.max(0, high - low + 1) : 0;
}

/** Those that the set still has. */
export function possible(set: DuelSet, moves: Move[]): Move[] {
  const keys = movables(set).map(({ key }) => key);
  return moves.filter(({ key }) => keys.includes(key));
}

function around({ key, value }: Movable): Move {
  const least = /(cost|draw|resolve|damage|amount)$|^decks/.test(key) ? 0 : 1;
  return { key, from: `${Math.max(least, value - REACH)}`, to: `${value + REACH}` };
}

interface Props {
  set: DuelSet;
  moves: Move[];
  most: number;
  onChange(moves: Move[]): void;
}

export function Moves({ set, moves, most, onChange }: Props) {
  const numbers = movables(set);
  const free = numbers.filter(({ key }) => !moves.some((move) => move.key === key));

  function line(move: Move) {
    const { name, value } = numbers.find(({ key }) => key === move.key)!;
    const end = (which: "from" | "to") => (
      <input
        class="input"
        inputMode="numeric"
        maxLength={3}
        aria-label={say.numbers[which]({ name })}
        value={move[which]}
        onInput={({ currentTarget }) =>
          onChange(
            moves.map((each) => each === move ? { ...move, [which]: currentTarget.value } : each),
          )}
      />
    );
    return (
      <li key={move.key}>
        <span>
          {name} <small class="muted">{say.numbers.now({ value })}</small>
        </span>
        {end("from")}–{end("to")}
        <IconButton
          icon="close"
          label={forms.form.remove({ name })}
          onClick={() => onChange(moves.filter((each) => each !== move))}
        />
      </li>
    );
  }

  return (
    <div class="stack">
      {moves.length > 0 && <ul class="duel-lines duel-moves">{moves.map(line)}</ul>}
      {moves.length < most && (
        <Select<Movable | null>
          label={say.numbers.add}
          value={null}
          options={[[null, say.numbers.add], ...free.map((it): [Movable, string] => [it, it.name])]}
          onChange={(number) => number && onChange([...moves, around(number)])}
        />
      )}
    </div>
  );
}
