import type { en } from "./en.ts";

export const ja: typeof en = {
  wolvesLeft: ({ winner, count, whom }) =>
    `${winner}の村には、人狼が${count}人（${whom}）残りました。`,

  edges: {
    heading: ({ winner }) => `${winner}が上回ったところ`,
    roleOnDay: ({ role, day }) => `${role}（${day}日目）`,
    gifted: ({ loser, roles }) => `${loser}は、${roles}を失いました。`,
    questions: ({ winner, loser, won, lost }) =>
      `カードや能力で調べた回数は、${winner}が${won}回、${loser}が${lost}回でした。`,
    hits: ({ hits, tries }) => `${tries}人中${hits}人`,
    executions: ({ winner, loser, won, lost }) =>
      `処刑した人のうち人狼は、${winner}が${won}、${loser}が${lost}でした。`,
    guards: ({ winner, loser, won, lost }) =>
      `護衛の成功は、${winner}が${won}回、${loser}が${lost}回でした。`,
    damage: ({ winner, loser, won, lost }) =>
      `狼ダメージで失った人狼は、${winner}が${won}人、${loser}が${lost}人でした。`,
  },

  story: {
    heading: "真相を読む",
    claim: ({ who, claim, real }) => `${who}の${claim}、本物は${real}だった。`,
    lie: ({ who, claim }) => `${who}の${claim}に、本物はいなかった。`,
    decoys: ({ decoys }) => `騙っていたのは${decoys}。`,
    guarded: ({ whom, enemy }) => `護衛の読みが当たり、${whom}を${enemy}の襲撃から守った。`,
    wolfDecoy: ({ whom, enemy }) => `${enemy}が襲撃した${whom}は、COを騙る人狼だった。`,
    wolfMet: ({ whom, enemy }) => `${enemy}が襲撃した${whom}は、人狼だった。`,
    decoyKilled: ({ whom, enemy, role }) => `${enemy}が仕留めた${whom}は、COを騙る${role}だった。`,
    spared: ({ whom, enemy }) => `${enemy}は${whom}を処刑しようとしたが、失敗した。`,
    fooled: ({ whom, enemy, role }) =>
      `入れ替えに惑わされ、${enemy}は人狼ではない${whom}（${role}）を処刑した。`,
    died: {
      executed: ({ whom, enemy, role }) => `${enemy}が、${whom}（${role}）を処刑した。`,
      killed: ({ whom, enemy, role }) => `${enemy}の襲撃が、${whom}（${role}）を仕留めた。`,
      divined: ({ whom, role }) => `${whom}（${role}）が呪殺された。`,
      wounds: ({ whom, role }) => `${whom}（${role}）が、狩人ダメージで死亡した。`,
      lost: ({ whom, role }) => `${whom}（${role}）が、狼ダメージで死亡した。`,
      power: ({ whom, role }) => `${whom}（${role}）が、カードや能力で死亡した。`,
    },
  },
};
