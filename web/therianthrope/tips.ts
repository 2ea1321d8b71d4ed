import type { Text } from "../shell/protocol.ts";
import type { DuelView, Phase } from "./wire.ts";

const TIPS: Partial<Record<Phase, Text>> = {
  arrange: {
    en: "Some cards count three neighbours at once, so mind who lives beside your wolves.",
    ja: "並んだ3人をまとめて調べるカードもあります。狼の隣に誰を置くかも作戦のうちです。",
  },
  day: {
    en: "Playing a card proves to the enemy that the role it needs is alive.",
    ja: "カードを使うと、その役職が生きていることが相手に伝わります。",
  },
  dusk: {
    en: "The executed keep their roles secret. Tap a chosen character again to see what is known.",
    ja: "処刑しても役職はわかりません。選んだ人をもう一度タップすると、手がかりを確認できます。",
  },
  guard: {
    en: "A guard that holds damages their wolves, but wounds your hunter too.",
    ja: "護衛が成功すると相手に狼ダメージ。ただし、こちらの狩人も傷を負います。",
  },
  night: {
    en: "An attack also gives an answer: humans die, and beastfolk do not.",
    ja: "襲撃は手がかりにもなります。人間なら死に、獣人なら死にません。",
  },
  disguise: {
    en: "Even if you only pretend, the enemy can no longer trust its answers on these two.",
    ja: "ふりをするだけでも、相手はこの2人の情報を信じられなくなります。",
  },
  lose: {
    en: "If the enemy has already found one of your wolves, give up that one.",
    ja: "すでに見破られている狼がいれば、その狼を選ぶのが得策です。",
  },
};

export function tip(view: DuelView, moves: string[]): { id: string; text: Text } | null {
  const text = moves.length ? TIPS[view.phase] : null;
  return text ? { id: `duel-${view.phase}`, text } : null;
}
