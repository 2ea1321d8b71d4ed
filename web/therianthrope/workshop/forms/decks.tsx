/** The form for a set's named decks, and for the limits within which players build their own. */

import { useState } from "preact/hooks";
import { makeSure } from "../../../shell/parts/ask.tsx";
import { Action, Select } from "../../../shell/parts/forms.tsx";
import { hasDecks } from "../../cards.ts";
import { DeckLines } from "../../decks/builder.tsx";
import { type Counts, deckName, sizeOf } from "../../decks/deck.ts";
import { lookUp } from "../../terms.ts";
import { type DuelSet, LIMITS } from "../../wire.ts";
import { changed, type Draft, storedDraft, write } from "../draft.ts";
import { settled, standIn } from "../entries.ts";
import { Amount, inside, Optional, put, Remarks } from "./fields.tsx";
import { Flavour, Names } from "./looks.tsx";
import { AddButton } from "./steps.tsx";
import { say } from "./texts/index.ts";

const held = (counts: Counts) => Object.fromEntries(Object.entries(counts).filter(([, n]) => n));

/** The last deck becomes the cards' own counts. */
function withoutDeck(set: DuelSet, id: string): DuelSet {
  const { decks = {}, deck_limits: _, ...rest } = set;
  if (Object.keys(decks).length > 1) return changed(set, ["decks", id], undefined);
  return Object.keys(set.cards ?? {}).reduce(
    (next, card) => changed(next, ["cards", card, "count"], lookUp(decks[id].cards, card) ?? 0),
    rest,
  );
}

function FirstDeck({ set }: { set: DuelSet }) {
  const counts = Object.entries(set.cards ?? {}).map(([id, { count }]) => [id, count]);
  const cards = held(Object.fromEntries(counts));
  return (
    <section class="panel stack">
      <p>{say.decks.none}</p>
      <AddButton
        label={say.decks.add}
        onClick={() => write(set, ["decks", standIn(set, "decks")], { cards })}
      />
    </section>
  );
}

export function DecksForm({ draft }: { draft: Draft }) {
  const { set } = draft;
  const [wanted, setWanted] = useState(0);
  if (!hasDecks(set)) return <FirstDeck set={set} />;
  const ids = Object.keys(set.decks!);
  const index = Math.min(wanted, ids.length - 1);
  const id = ids[index];
  const { cards } = set.decks![id];
  const place = { draft, path: ["decks", id] };
  const limits = inside({ draft, path: ["deck_limits"] });
  const size = sizeOf(cards);
  const all = Object.values(set.decks!).map((deck) => deck.cards);
  const fitting = {
    min_size: Math.min(...all.map(sizeOf)),
    max_size: Math.max(...all.map(sizeOf)),
    copies: Math.max(1, ...all.flatMap((counts) => Object.values(counts))),
  };

  function add() {
    write(set, ["decks", standIn(set, "decks")], { cards });
    setWanted(ids.length);
  }

  async function remove() {
    await makeSure(say.decks.delete, say.decks.willBeDeleted({ name: deckName(set, id) }));
    storedDraft.value = withoutDeck(set, id);
  }

  return (
    <section class="panel stack">
      <div class="row">
        <Select
          label={say.decks.which}
          value={index}
          options={ids.map((each, number) => [number, deckName(set, each)])}
          onChange={setWanted}
        />
        {ids.length < LIMITS.decks[1] && <AddButton label={say.decks.add} onClick={add} />}
        <Action run={remove}>{say.decks.delete}</Action>
      </div>
      <div class="duel-form" onFocusOut={() => storedDraft.value = settled(set, "decks", id)}>
        <Names {...place} />
        <Flavour {...place} />
      </div>
      <h3 aria-live="polite">{say.decks.size({ count: size })}</h3>
      <Remarks {...place} />
      <DeckLines
        set={set}
        counts={cards}
        most={LIMITS.card_count[1]}
        onChange={(counts) => put(inside(place)("cards"), held(counts))}
      />
      <div class="duel-form">
        <Optional {...limits()} label={say.decks.building} fresh={fitting}>
          {(["min_size", "max_size", "copies"] as const).map((key) => (
            <Amount key={key} {...limits(key)} range="deck" label={say.decks[key]} />
          ))}
        </Optional>
      </div>
    </section>
  );
}
