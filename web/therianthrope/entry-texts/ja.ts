import type { en } from "./en.ts";

export const ja: typeof en = {
  title: "獣人狩り",
  blurb: "2人で遊ぶ人狼ゲーム。自分の村の人狼を隠し通し、相手の村の人狼を先に見つけ出そう。",
  sets: {
    moonlit: { title: "月下", blurb: "COと騙りの読み合い" },
    starter: { title: "スターター", blurb: "簡単で、運の要素が強い" },
  },
};
