/** Events and moves as sentences. */

import { listed, t } from "../shell/kit/index.ts";
import { cardName, WORDINGS } from "./effects.ts";
import { called } from "./folk.ts";
import { roleName, tollText } from "./roles.ts";
import type { EventOf, Scene } from "./shapes.ts";
import { capital, counted, sentences, term } from "./terms.ts";
import { type AttackAnswer, type Card, type DuelEvent, type DuelView, EFFECTS } from "./wire.ts";

/** The village in which a card of this seat finds its targets. */
export const aimedAt = (card: Card, seat: number) =>
  EFFECTS[card.effect].targets.endsWith("enemy") ? 1 - seat : seat;

const company = (seat: number, positions: number[]) =>
  positions.map((position) => called(seat, position)).join(t(" and ", "と"));

export const attackText = (answer: AttackAnswer) =>
  ({
    guarded: t("The hunter was on guard!", "狩人に阻まれた！"),
    killed: t("A human: killed.", "人間だった。"),
    wolf: t("It was a wolf!", "狼だった！"),
    unharmed: t("A beast, but no wolf: unharmed.", "狼ではない獣人で、無傷だった。"),
  })[answer];

export function answerText(event: EventOf<"play">, { setup: { set } }: Scene): string {
  if (event.answer === null) return "";
  const whom = company(1 - event.seat, event.targets);
  return WORDINGS[set.cards![event.card].effect].answer?.(event.answer, whom, set) ?? "";
}

export function deathText({ seat, position, cause }: EventOf<"death">): string {
  const who = capital(called(seat, position));
  return {
    executed: t(`${who} was executed.`, `${who}は処刑された。`),
    killed: t(`${who} was killed in the night.`, `${who}は襲撃で死んだ。`),
    divined: t(`${who} died of being divined.`, `${who}は占われて死んだ（呪殺）。`),
    wounds: t(
      `${who} was the hunter, and died of wounds.`,
      `${who}は狩人だった。傷がもとで力尽きた。`,
    ),
    lost: t(`${who} was a wolf, and died of damage.`, `${who}は狼だった。狼ダメージで力尽きた。`),
  }[cause];
}

function playText(event: EventOf<"play">, scene: Scene): string {
  const { set } = scene.setup;
  const [who, name, card] = [
    scene.names[event.seat],
    cardName(set, event.card),
    set.cards![event.card],
  ];
  const whom = company(aimedAt(card, event.seat), event.targets);
  const [mine, theirs] = [event.resolve[event.seat], event.resolve[1 - event.seat]];
  return sentences(
    whom && event.answer === null
      ? t(`${who} played ${name} on ${whom}.`, `${who}が${whom}に「${name}」を使った。`)
      : t(`${who} played ${name}.`, `${who}が「${name}」を使った。`),
    answerText(event, scene),
    card.effect === "gain" && t(`Resolve is now ${mine}.`, `決定力は${mine}に。`),
    card.effect === "drain" &&
      t(`The enemy's resolve is now ${theirs}.`, `相手の決定力は${theirs}に。`),
  );
}

export function describe(event: DuelEvent, scene: Scene): string | null {
  const { names, setup: { set } } = scene;
  const who = "seat" in event ? names[event.seat] : "";
  switch (event.type) {
    case "assign":
      return event.position === 1
        ? t(`${who} arranged a village.`, `${who}が役職を配置した。`)
        : null;
    case "day":
      return sentences(
        t(`Day ${event.day}, ${term(event.moon)}.`, `${event.day}日目、${term(event.moon)}。`),
        event.day === 1 && t(`${names[event.first]} goes first.`, `先攻は${names[event.first]}。`),
      );
    case "draw": {
      if (!event.count) return null;
      const cards = listed(event.cards?.map((id) => cardName(set, id)) ?? []);
      return t(
        `${who} drew ${cards || counted(event.count, "card")}.`,
        `${who}が${cards ? `${cards}を` : `カードを${event.count}枚`}引いた。`,
      );
    }
    case "play":
      return playText(event, scene);
    case "disguise": {
      const pair = company(event.seat, event.targets);
      if (event.swapped === undefined) {
        return t(
          `${capital(pair)} may have swapped roles.`,
          `${pair}の役職が入れ替わったかもしれない。`,
        );
      }
      return event.swapped
        ? t(`${capital(pair)} secretly swapped roles.`, `${pair}の役職をひそかに入れ替えた。`)
        : t(`${capital(pair)} only pretended to swap.`, `${pair}は入れ替わったふりをした。`);
    }
    case "done":
      return t(`${who} ended the day.`, `${who}が昼を終えた。`);
    case "execute": {
      if (event.target === null) {
        return t(`${who} had nobody to execute.`, `${who}は誰も処刑できなかった。`);
      }
      const whom = called(1 - event.seat, event.target);
      return t(`${who} executed ${whom}.`, `${who}が${whom}を処刑した。`);
    }
    case "guard": {
      if (event.target === undefined) {
        return t(`${who} chose a guard in secret.`, `${who}がひそかに護衛を決めた。`);
      }
      if (event.target === null) return t(`${who} guarded nobody.`, `${who}は誰も護衛しなかった。`);
      const whom = called(event.seat, event.target);
      return t(`${who} secretly guarded ${whom}.`, `${who}がひそかに${whom}を護衛した。`);
    }
    case "attack": {
      if (event.target === null) {
        return t(`${who} attacked nobody.`, `${who}は誰も襲撃しなかった。`);
      }
      const whom = called(1 - event.seat, event.target);
      return t(`${who} attacked ${whom}. `, `${who}が${whom}を襲撃。`) + attackText(event.answer!);
    }
    case "toll": {
      const [whom, price] = [called(1 - event.seat, event.target), tollText(event)];
      return t(
        `Harming ${whom} cost ${who} ${price}.`,
        `${whom}に手を出した報いで、${who}は${price}。`,
      );
    }
    case "damage":
      return t(
        `${who} took ${event.amount} damage (${event.total} in all).`,
        `${who}の狼ダメージ+${event.amount}（合計${event.total}）。`,
      );
    case "wound":
      return t(
        `${who}'s hunter was wounded (${event.total} of ${set.hunter_wounds}).`,
        `${who}の狩人が傷を負った（${event.total}/${set.hunter_wounds}）。`,
      );
    case "death":
      return event.cause === "executed" || event.cause === "killed" ? null : deathText(event);
    case "lose":
      return event.target === null
        ? t(`${who} had no wolf left to lose.`, `${who}にはもう失う狼がいなかった。`)
        : null;
    case "check": {
      const bare = listed(names.filter((_, seat) => !event.wolves[seat]));
      return bare ? t(`No wolf is left to ${bare}.`, `${bare}の村の狼が全滅した。`) : null;
    }
    case "end":
      return event.winners.length
        ? t(`${names[event.winners[0]]} won.`, `${names[event.winners[0]]}の勝ち。`)
        : t("The duel is drawn.", "引き分け。");
    case "resign":
      return t(`${who} resigned.`, `${who}が投了した。`);
  }
}

/** A move of the seat that is to move in `view`, as a short order. */
export function describeMove(move: string, view: DuelView, { setup: { set } }: Scene): string {
  const seat = view.to_move ?? 0;
  const [verb, object, ...rest] = move.split(/\s/);
  const at = (village: number) => object === "none" ? "" : called(village, Number(object));
  switch (verb) {
    case "assign":
      return t(`Place a ${roleName(set, object)}`, `${roleName(set, object)}を配置する`);
    case "play": {
      const name = cardName(set, object);
      const whom = company(aimedAt(set.cards![object], seat), rest.map(Number));
      return whom
        ? t(`Play ${name} on ${whom}`, `${whom}に「${name}」を使う`)
        : t(`Play ${name}`, `「${name}」を使う`);
    }
    case "execute":
      return t(
        `Execute ${at(1 - seat) || "nobody"}`,
        at(1 - seat) ? `${at(1 - seat)}を処刑する` : "処刑しない",
      );
    case "attack":
      return t(
        `Attack ${at(1 - seat) || "nobody"}`,
        at(1 - seat) ? `${at(1 - seat)}を襲撃する` : "襲撃しない",
      );
    case "guard":
      return t(`Guard ${at(seat) || "nobody"}`, at(seat) ? `${at(seat)}を護衛する` : "護衛しない");
    case "lose":
      return t(`Give up ${at(seat) || "nobody"}`, at(seat) ? `${at(seat)}を失う` : "そのまま進む");
    case "swap":
      return t("Swap", "入れ替える");
    case "keep":
      return t("Pretend", "ふりだけ");
    default:
      return t("End the day", "昼を終える");
  }
}
