/** How each effect looks and reads. A card's text comes from here, never from the set. */

import { listed, t } from "../shell/kit/index.ts";
import type { Text } from "../shell/protocol.ts";
import type { GlyphName } from "./art/glyph.tsx";
import { roleName } from "./roles.ts";
import { capital, counted, either, nameOf, own, sentences, term } from "./terms.ts";
import type { Answer, Card, DuelSet, Effect } from "./wire.ts";

interface Wording {
  glyph: GlyphName;
  /** For a designer's list of effects. */
  name: Text;
  text(amount: number): string;
  /** The answer as a sentence, where `whom` names the target. */
  answer?(answer: Answer, whom: string, set: DuelSet): string;
}

export const cardName = (set: DuelSet, id: string) => nameOf(id, own(set.cards, id));
const readingName = (answer: Answer) => term(answer === "beast" ? "beastfolk" : "human");

function roleAnswer(role: Answer, whom: string, set: DuelSet): string {
  const name = roleName(set, String(role));
  return t(`${capital(whom)}'s role is ${name}.`, `${whom}の役職は${name}。`);
}

export const WORDINGS: Record<Effect, Wording> = {
  gain: {
    glyph: "flame",
    name: { en: "Gain resolve", ja: "決定力を得る" },
    text: (amount) => t(`Gain ${amount} resolve.`, `決定力を${amount}得る。`),
  },
  divine: {
    glyph: "eye",
    name: { en: "Divine: human or beastfolk", ja: "占う（人間か獣人か）" },
    text: () =>
      t("Learn if a living enemy is human or beastfolk.", "相手の生存者1人が人間か獣人かを知る。"),
    answer: (answer, whom) =>
      t(
        `${capital(whom)} reads as ${readingName(answer)}.`,
        `${whom}は${readingName(answer)}と出た。`,
      ),
  },
  survey: {
    glyph: "street",
    name: { en: "Survey three neighbours", ja: "並んだ3人を調べる" },
    text: () =>
      t(
        "Count the living beastfolk among three enemies in a row.",
        "相手の並んだ3人のうち、生きている獣人の数を知る。",
      ),
    answer: (count, whom) =>
      t(
        `Living beastfolk among ${whom} and both neighbours: ${count}.`,
        `${whom}とその両隣に、生きている獣人は${count}人。`,
      ),
  },
  identify: {
    glyph: "lens",
    name: { en: "Learn a living role", ja: "生存者の役職を知る" },
    text: () => t("Learn the role of a living enemy.", "相手の生存者1人の役職を知る。"),
    answer: roleAnswer,
  },
  seance: {
    glyph: "ghost",
    name: { en: "Learn a dead role", ja: "死者の役職を知る" },
    text: () => t("Learn the role of a dead enemy.", "相手の死者1人の役職を知る。"),
    answer: roleAnswer,
  },
  count: {
    glyph: "bell",
    name: { en: "Count the wolves", ja: "狼の数を知る" },
    text: () => t("Learn how many enemy wolves live.", "相手の生きている狼の数を知る。"),
    answer: (count) => t(`Enemy wolves alive: ${count}.`, `相手の狼は残り${count}匹。`),
  },
  spy: {
    glyph: "keyhole",
    name: { en: "See the hand", ja: "手札を見る" },
    text: () => t("See the enemy's hand.", "相手の手札を見る。"),
    answer(hand, _, set) {
      const cards = listed((hand as string[]).map((id) => cardName(set, id)));
      return t(`The enemy's hand: ${cards || "empty"}.`, `相手の手札は${cards || "0枚"}。`);
    },
  },
  drain: {
    glyph: "gust",
    name: { en: "Drain resolve", ja: "決定力を削る" },
    text: (amount) => t(`The enemy loses ${amount} resolve.`, `相手の決定力を${amount}減らす。`),
  },
  shelter: {
    glyph: "lock",
    name: { en: "Shelter from execution", ja: "処刑からかくまう" },
    text: () =>
      t("One of your own cannot be executed today.", "自分の村の1人は、今日は処刑されない。"),
  },
  disguise: {
    glyph: "mask",
    name: { en: "Swap two roles in secret", ja: "役職をひそかに入れ替える" },
    text: () =>
      t(
        "Secretly swap the roles of two of your own, or pretend to.",
        "自分の村の2人の役職をひそかに入れ替える。ふりだけでもよい。",
      ),
  },
  extra_execution: {
    glyph: "gallows",
    name: { en: "One more execution", ja: "処刑を1回増やす" },
    text: () => t("Execute one more this dusk.", "この宵、もう1人処刑する。"),
  },
  extra_attack: {
    glyph: "claws",
    name: { en: "One more attack", ja: "襲撃を1回増やす" },
    text: () => t("Attack once more tonight.", "今夜、もう1回襲撃する。"),
  },
  stealth: {
    glyph: "cloud",
    name: { en: "Ignore the guard", ja: "護衛をすり抜ける" },
    text: () => t("Your attacks tonight ignore the guard.", "今夜の襲撃は護衛をすり抜ける。"),
  },
  toughen: {
    glyph: "pelt",
    name: { en: "Take no damage", ja: "狼ダメージを防ぐ" },
    text: () =>
      t(
        "Your attacks tonight bring you no damage.",
        "今夜の自分の襲撃では、狼ダメージを受けない。",
      ),
  },
};

export const cardText = (card: Card) =>
  sentences(
    WORDINGS[card.effect].text(card.amount ?? 0),
    card.draw && t(`Draw ${counted(card.draw, "card")}.`, `カードを${card.draw}枚引く。`),
  );

export const isPaid = (card: Card) => card.phases.some((phase) => phase !== "night");
export const moonsOf = (card: Card) => card.phases.includes("night") ? card.moons ?? [] : [];

/** When a card may be played, and what it takes. */
export function cardTerms(set: DuelSet, card: Card): string {
  const role = roleName(set, card.needs);
  const phases = either(card.phases.map(term));
  const moons = either(moonsOf(card).map(term));
  return sentences(
    t(
      `Played in the ${phases} phase. Needs a living ${role}.`,
      `${phases}に使える。${role}の生存が必要。`,
    ),
    isPaid(card) && card.cost && t(`Costs ${card.cost} resolve.`, `決定力を${card.cost}払う。`),
    moons && t(`At night, only at ${moons}.`, `夜は${moons}のときだけ。`),
    card.effect === "gain" && t("One resolve card a day.", "決定力カードは1日1枚まで。"),
  );
}
