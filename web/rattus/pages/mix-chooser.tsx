/** Which six class cards a table plays with. Whoever cannot change them reads them here too. */

import { useState } from "preact/hooks";
import type { OptionProps } from "../../shell/game.ts";
import { Sheet } from "../../shell/kit/index.ts";
import { Select, Warning } from "../../shell/parts/forms.tsx";
import { CARD_IDS, CARDS } from "../cards/index.ts";
import { cardsOf, wayOf, WAYS } from "../mix.ts";
import type { Card } from "../wire.ts";
import { CardList, CardText, Sources } from "./card-list.tsx";
import { guide } from "./texts/index.ts";

const IN_PLAY = 6;

const lacksKnight = (cards: Card[]) => !cards.some((card) => CARDS[card].symbol === "knight");

interface PickerProps {
  first: Card[];
  accept(cards: Card[]): void;
  onClose(): void;
}

function Picker({ first, accept, onClose }: PickerProps) {
  const [picked, setPicked] = useState(first);
  const whole = picked.length === IN_PLAY;
  const toggle = (card: Card) =>
    setPicked(picked.includes(card) ? picked.filter((each) => each !== card) : [...picked, card]);
  return (
    <Sheet title={guide.mix.choose} large onClose={onClose}>
      <div class="stack">
        <ul class="rattus-legend rattus-picker">
          {CARD_IDS.map((card) => (
            <li key={card}>
              <label class={picked.includes(card) ? "rattus-picked" : undefined}>
                <CardText card={card} />
                <input
                  type="checkbox"
                  value={card}
                  checked={picked.includes(card)}
                  onChange={() => toggle(card)}
                />
              </label>
            </li>
          ))}
        </ul>
        <Sources />
        <div class="rattus-tally">
          {whole && lacksKnight(picked) && <Warning>{guide.mix.knightAdvised}</Warning>}
          <div class="row spread">
            <span role="status" class={picked.length > IN_PLAY ? "fault" : undefined}>
              {guide.mix.chosen({ count: picked.length })}
            </span>
            <button
              type="button"
              class="button accent"
              disabled={!whole}
              onClick={() => accept(picked)}
            >
              {guide.mix.accept}
            </button>
          </div>
        </div>
      </div>
    </Sheet>
  );
}

export function MixChooser({ value, disabled, onChange }: OptionProps) {
  const [sheet, open] = useState<"picker" | "all" | null>(null);
  const close = () => open(null);
  const [way, cards] = [wayOf(value), cardsOf(value)];
  const opener = (wanted: typeof sheet, label: string) => (
    <button
      type="button"
      class="button"
      aria-haspopup="dialog"
      onClick={() => open(wanted)}
    >
      {label}
    </button>
  );
  return (
    <div class="rattus-mix">
      <div class="setting">
        <span>
          {guide.mix.title}
          <small>{guide.mix.about[way]}</small>
        </span>
        <Select
          label={guide.mix.title}
          value={sheet === "picker" ? "own" : way}
          options={WAYS.map((way) => [way, guide.mix.names[way]])}
          disabled={disabled}
          onChange={(way) => way === "own" ? open("picker") : onChange(way)}
        />
      </div>
      {way === "random" && <Warning>{guide.mix.knightMayLack}</Warning>}
      {cards && lacksKnight(cards) && <Warning>{guide.mix.knightAdvised}</Warning>}
      {way === "own" && !disabled && opener("picker", guide.mix.change)}
      {!cards
        ? opener("all", guide.mix.showAll)
        : way !== "base"
        ? <CardList cards={cards} />
        : (
          <details>
            <summary>{guide.mix.showCards}</summary>
            <CardList cards={cards} />
          </details>
        )}
      {sheet === "all" && (
        <Sheet title={guide.mix.allCards} large onClose={close}>
          <div class="stack">
            <CardList cards={CARD_IDS} />
          </div>
        </Sheet>
      )}
      {sheet === "picker" && (
        <Picker
          first={way === "base" ? [] : cards ?? []}
          accept={(cards) => {
            close();
            onChange(cards);
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
