/** Building a deck within the set's limits. */

import { Sheet } from "../../shell/kit/index.ts";
import { Action } from "../../shell/parts/forms.tsx";
import { cardName, cardOf } from "../cards.ts";
import { CardFace } from "../faces.tsx";
import type { DeckLimits, DuelSet } from "../wire.ts";
import { cardText } from "../wording/index.ts";
import { copiesOf, type Counts, deckName, shortfall, sizeOf } from "./deck.ts";
import { say } from "./texts/index.ts";

interface LineProps {
  set: DuelSet;
  id: string;
  copies: number;
  most: number;
  onChange(copies: number): void;
}

function Line({ set, id, copies, most, onChange }: LineProps) {
  const name = cardName(set, id);
  // Not `disabled`, which would drop the keyboard's focus at the limit.
  const stepper = (to: number, sign: string, label: string) => {
    const allowed = to >= 0 && to <= most;
    return (
      <button
        type="button"
        class="button"
        aria-label={label}
        aria-disabled={!allowed}
        onClick={() => allowed && onChange(to)}
      >
        {sign}
      </button>
    );
  };
  return (
    <li class={copies ? "" : "duel-left-out"}>
      <span class="duel-deck-face">
        <CardFace set={set} id={id} brief />
      </span>
      <b>{name}</b>
      <span class="duel-stepper">
        {stepper(copies - 1, "−", say.fewer({ name }))}
        <output>{copies}</output>
        {stepper(copies + 1, "+", say.more({ name }))}
      </span>
      <p>{cardText(set, cardOf(set, id))}</p>
    </li>
  );
}

interface LinesProps extends Pick<LineProps, "set" | "most"> {
  counts: Counts;
  onChange(counts: Counts): void;
}

export function DeckLines({ set, counts, most, onChange }: LinesProps) {
  return (
    <ul class="duel-deck-lines">
      {Object.keys(set.cards ?? {}).map((id) => (
        <Line
          key={id}
          set={set}
          id={id}
          copies={copiesOf(counts, id)}
          most={most}
          onChange={(copies) => onChange({ ...counts, [id]: copies })}
        />
      ))}
    </ul>
  );
}

interface BuilderProps {
  set: DuelSet;
  limits: DeckLimits;
  counts: Counts;
  onChange(counts: Counts): void;
  onUse(counts: Counts): unknown;
  onClose(): void;
}

export function Builder({ set, limits, counts, onChange, onUse, onClose }: BuilderProps) {
  const lacking = shortfall(limits, counts);
  const range = { least: limits.min_size, most: limits.max_size };
  const starts: [string, Counts][] = Object.entries(set.decks!).map((
    [id, { cards }],
  ) => [deckName(set, id), cards]);
  starts.push([say.empty, {}]);
  return (
    <Sheet title={say.build} large onClose={onClose}>
      <p class="small muted">{say.limits({ ...range, copies: limits.copies })}</p>
      <details class="duel-deck-starts">
        <summary>{say.startOver}</summary>
        <div>
          {starts.map(([name, cards], index) => (
            <button
              key={index}
              type="button"
              class="button"
              onClick={() => onChange(cards)}
            >
              {name}
            </button>
          ))}
        </div>
      </details>
      <DeckLines set={set} counts={counts} most={limits.copies} onChange={onChange} />
      <div class="duel-deck-bar">
        <p role="status">
          <b>{say.size({ count: sizeOf(counts) })}</b>
          <small class={lacking ? "duel-deck-misfit" : ""}>
            {lacking > 0 && say.add({ count: lacking })}
            {lacking < 0 && say.takeOut({ count: -lacking })}
            {lacking === 0 && say.range(range)}
          </small>
        </p>
        <Action class="button accent" disabled={lacking !== 0} run={() => onUse(counts)}>
          {say.use}
        </Action>
      </div>
    </Sheet>
  );
}
