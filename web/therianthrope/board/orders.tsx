/** The prompt line: whose move it is, what can be done, and the buttons for moves with no target. */

import { ConfirmBar, listed, Prompt, t } from "../../shell/kit/index.ts";
import { cardName, cardText } from "../effects.ts";
import { called } from "../folk.ts";
import { roleName } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { describe, describeMove } from "../story.ts";
import { duration } from "../playback.ts";
import { capital, sentences } from "../terms.ts";
import { EFFECTS } from "../wire.ts";
import type { Choice } from "./choice.ts";

/** The latest sentence stays up through the events that have none of their own. */
function latest(table: Table): string | undefined {
  const told = table.events.findLast((event) => duration(event) && describe(event, table));
  return told && describe(told, table)!;
}

function waitingText({ view, names, waiting, result, seat }: Table): string {
  if (result || view.phase === "over") return t("The duel is over.", "決着がつきました。");
  const seats = waiting.length ? waiting : [view.to_move ?? 0];
  const who = listed(seats.map((each) => names[each]));
  if (seats.length === 1 && seats[0] === seat && view.phase !== "arrange") {
    return t("Your move.", "あなたの手番です。");
  }
  return {
    arrange: t(`Waiting for ${who} to arrange.`, `${who}が役職を配置しています。`),
    day: t(`It is ${who}'s day.`, `${who}の昼です。`),
    dusk: t(`${who} is choosing whom to execute.`, `${who}が処刑する人を選んでいます。`),
    guard: t(`${who} is choosing a guard.`, `${who}が護衛を決めています。`),
    night: t(`${who}'s wolves are on the prowl.`, `${who}の狼が獲物を探しています。`),
    disguise: t(
      `${who} is deciding whether to swap.`,
      `${who}が入れ替えるかどうかを決めています。`,
    ),
    lose: t(`${who} must give up a wolf.`, `${who}が失う狼を選んでいます。`),
  }[view.phase];
}

function ask({ view, seat, moves, setup: { set } }: Table, choice: Choice): string {
  const village = view.villages[seat!];
  const cards = moves.some((move) => move.startsWith("play "));
  const first = cards && t("Cards come first.", "カードを使うならその前に。");
  const left = (count: number) => count > 1 && t(`${count} to go.`, `あと${count}回。`);
  switch (view.phase) {
    case "dusk":
      return choice.targets.length
        ? sentences(
          t("Dusk. Tap an enemy to execute.", "宵です。処刑する相手を選んでください。"),
          left(village.executions),
          first,
        )
        : t("Dusk. There is nobody you can execute.", "宵です。処刑できる相手がいません。");
    case "guard":
      return choice.targets.length
        ? t(
          "Tap one of your own to guard tonight.",
          "今夜護衛する人を、自分の村から選んでください。",
        )
        : t(
          "You cannot guard, but the enemy does not know that.",
          "護衛はできません。相手にはそれがわかりません。",
        );
    case "night":
      return sentences(
        t("Night. Tap an enemy to attack.", "夜です。襲撃する相手を選んでください。"),
        left(village.attacks),
        first,
      );
    case "lose":
      return choice.targets.length
        ? t(
          "The damage kills one of your wolves. Tap which.",
          "狼ダメージで狼が1匹死にます。どの狼かを選んでください。",
        )
        : t("You have no wolf left to lose.", "失う狼はもういません。");
    case "disguise": {
      const [one, other] = view.disguise!.targets.map((at) => {
        const role = roleName(set, village.roles![at - 1]);
        return called(seat!, at) + t(` (${role})`, `（${role}）`);
      });
      return t(`Swap ${one} and ${other}?`, `${one}と${other}を入れ替えますか？`);
    }
    default:
      return cards
        ? t("Your day. Tap a card to play it.", "あなたの昼です。使うカードを選んでください。")
        : t(
          "Your day. No card can be played now.",
          "あなたの昼です。いま使えるカードはありません。",
        );
  }
}

function aim({ setup: { set } }: Table, { card, chosen }: Choice): string {
  const { targets } = EFFECTS[set.cards![card!].effect];
  return sentences(
    cardText(set.cards![card!]),
    targets === "inner_enemy"
      ? t("Tap the middle one.", "真ん中の人を選んでください。")
      : targets === "own_pair"
      ? chosen.length
        ? t("Tap the second.", "2人目を選んでください。")
        : t("Tap the first.", "1人目を選んでください。")
      : t("Tap whom.", "対象を選んでください。"),
  );
}

function consequence({ view, moves, setup: { set } }: Table, { card, move }: Choice): string {
  if (card) return cardText(set.cards![card]);
  if (move === "done") {
    return unspent(moves, set.cards)
      ? t("You have not played a resolve card.", "決定力カードをまだ使っていません。")
      : "";
  }
  if (move!.endsWith(" none")) return "";
  switch (view.phase) {
    case "dusk":
      return t("Their role stays secret.", "役職は明かされません。");
    case "night":
      return t("A guard or a wolf would hurt you.", "護衛や狼に当たると狼ダメージを受けます。");
    case "lose":
      return t("All will see that this was a wolf.", "狼だったことが公開されます。");
    default:
      return t("The enemy will not see it.", "相手には見えません。");
  }
}

const unspent = (moves: string[], cards: Table["setup"]["set"]["cards"]) =>
  moves.some((move) => move.startsWith("play ") && cards![move.split(" ")[1]].effect === "gain");

export function Orders({ table, choice }: { table: Table; choice: Choice }) {
  const { view, moves, setup: { set } } = table;
  if (table.showing) return <Prompt>{latest(table) ?? waitingText(table)}</Prompt>;
  if (!moves.length) return <Prompt>{waitingText(table)}</Prompt>;
  if (choice.move) {
    return (
      <div class={choice.pointer.move === choice.move ? "duel-advised" : undefined}>
        <ConfirmBar key={choice.move} onConfirm={choice.confirm} onCancel={choice.cancel}>
          {capital(describeMove(choice.move, view, table)) + t("? ", "？")}
          <small>{consequence(table, choice)}</small>
        </ConfirmBar>
      </div>
    );
  }
  if (choice.card) {
    const cancel = (
      <button type="button" class="button" data-cancel onClick={choice.cancel}>
        {t("Cancel", "やめる")}
      </button>
    );
    return (
      <Prompt active actions={cancel}>
        {cardName(set, choice.card)} <small>{aim(table, choice)}</small>
      </Prompt>
    );
  }
  const buttons = moves.filter((move) => /^(done|swap|keep|(?!play )\w+ none)$/.test(move)).map((
    move,
  ) => (
    <button
      key={move}
      type="button"
      class={`button ${moves.length === 1 ? "primary" : ""} ${
        choice.pointer.move === move ? "suggested" : ""
      }`}
      data-move={move}
      onClick={() => choice.press(move, move === "done" && unspent(moves, set.cards))}
    >
      {describeMove(move, view, table)}
    </button>
  ));
  return <Prompt active actions={buttons}>{ask(table, choice)}</Prompt>;
}
