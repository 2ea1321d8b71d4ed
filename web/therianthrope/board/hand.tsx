import { t } from "../../shell/kit/index.ts";
import { CardFace, tally } from "../card.tsx";
import { cardName, cardTerms, cardText } from "../effects.ts";
import type { Table } from "../shapes.ts";
import { flavourOf, sentences } from "../terms.ts";
import type { Choice } from "./choice.ts";
import { classNames } from "./class-names.ts";
import { isOrphan, whyNotCard } from "./reasons.ts";

/** The seat's own cards in the set's order, with copies stacked. */
export function Hand({ table, choice }: { table: Table; choice: Choice }) {
  const { view, seat, setup: { set } } = table;
  const order = Object.keys(set.cards ?? {});
  const cards = tally(view.villages[seat!].hand ?? []).sort(([a], [b]) =>
    order.indexOf(a) - order.indexOf(b)
  );
  return (
    <div class="duel-hand" role="group" aria-label={t("Your hand", "あなたの手札")}>
      {!cards.length && <p>{t("No cards in hand", "手札はありません")}</p>}
      {cards.map(([id, copies]) => {
        const card = set.cards![id];
        const playable = choice.canPlay(id);
        const text = [cardText(card), cardTerms(set, card)];
        const explain = () =>
          table.explain(
            cardName(set, id),
            [whyNotCard(table, id), ...text, flavourOf(card)].filter(Boolean).join("\n"),
          );
        const classes = classNames(
          "duel-held",
          playable ? "duel-playable" : table.moves.length > 0 && "duel-idle",
          isOrphan(table, id) && "duel-orphan",
          choice.pointer.card === id && "suggested",
        );
        return (
          <button
            key={id}
            type="button"
            class={classes}
            data-card={id}
            aria-pressed={playable ? choice.card === id : undefined}
            aria-description={sentences(...text)}
            onClick={playable ? () => choice.pickCard(id) : explain}
          >
            <CardFace set={set} id={id} />
            {copies > 1 && <span class="duel-copies">×{copies}</span>}
          </button>
        );
      })}
    </div>
  );
}
