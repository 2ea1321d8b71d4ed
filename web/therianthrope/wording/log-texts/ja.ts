import type { en } from "./en.ts";

export const ja: typeof en = {
  // The log. It names each owner, so that it is true for any reader.
  log: {
    arranged: ({ who }) => `${who}が役職を配置した。`,
    day: ({ day, moon }) => `${day}日目。月齢は${moon}。`,
    first: ({ who }) => `先攻は${who}。`,
    headStart: ({ resolve }) => `先攻は決定力${resolve}から始める。`,
    drew: ({ who, cards }) => `${who}が${cards}を引いた。`,
    drewUnseen: ({ who, count }) => `${who}がカードを${count}枚引いた。`,
    played: ({ who, card }) => `${who}が「${card}」を使った。`,
    mayHaveSwapped: ({ pair }) => `${pair}は、役職が入れ替わったかもしれない。`,
    swapped: ({ pair }) => `${pair}は、ひそかに役職を入れ替えた。`,
    pretended: ({ pair }) => `${pair}は、役職を入れ替えるふりをした。`,
    endedDay: ({ who }) => `${who}が昼を終えた。`,
    executedNobody: ({ who }) => `${who}は誰も処刑できなかった。`,
    guardedUnseen: ({ who }) => `${who}がひそかに護衛先を決めた。`,
    guarded: ({ whom }) => `${whom}に、ひそかに護衛がついた。`,
    guardedNobody: ({ who }) => `${who}は誰も護衛しなかった。`,
    attacked: ({ who, whom }) => `${who}が、${whom}を襲撃した。`,
    attackedNobody: ({ who }) => `${who}は誰も襲撃しなかった。`,
    attackAnswer: {
      guarded: "狩人の護衛に阻まれた！",
      killed: "正体は人間で、そのまま死亡した。",
      wolf: "正体は人狼だった！",
      unharmed: "正体は人狼以外の獣人で、無傷だった。",
      stopped: "襲撃は無効になった！",
    },
    toll: {
      executed: ({ whom, price }) => `${whom}を処刑したため、代償が生じた（${price}）。`,
      attacked: ({ whom, price }) => `${whom}を襲撃したため、代償が生じた（${price}）。`,
    },
    damage: ({ who, amount, total }) => `${who}の狼ダメージが${amount}増えた（合計${total}）。`,
    wound: ({ who, total, limit }) => `${who}の狩人ダメージが1増えた（${total}/${limit}）。`,
    death: {
      executed: ({ who }) => `${who}が処刑された。`,
      killed: ({ who }) => `${who}が襲撃されて死亡した。`,
      divined: ({ who }) => `${who}が呪殺された。`,
      wounds: ({ who }) => `${who}は狩人だった。狩人ダメージがたまり、死亡した。`,
      lost: ({ who }) => `狼ダメージがたまり、${who}が犠牲になった。正体は人狼だった。`,
      power: ({ who }) => `${who}が能力によって死亡した。`,
    },
    lostNobody: ({ who }) => `${who}の村には、犠牲にできる人狼がいなかった。`,
    wolfless: ({ who }) => `${who}の村の人狼が全滅した。`,
    bothWolfless: "どちらの村も人狼が全滅した。",
    won: ({ who }) => `${who}の勝ち。`,
    drawn: "引き分け。",
    resigned: ({ who }) => `${who}が投了した。`,
    cameOut: ({ whom, claim }) => `${whom}が${claim}した。`,
    trusted: ({ who, rival, card }) => `${who}は、${rival}の「${card}」をダウトしなかった。`,
    doubtedALie: ({ who, rival, card }) =>
      `${who}がダウト！${rival}の「${card}」は騙りで、不発に終わった。`,
    doubtedTheTruth: ({ who, rival, card }) =>
      `${who}がダウト！しかし、${rival}の「${card}」は本物だった。`,
    chose: ({ who, whom, kind }) => `${who}は${kind.one}の中から、${whom}を選んだ。`,
    choseNobody: ({ who, kind }) => `${who}の村には、選べる${kind.one}がいなかった。`,
    aimed: ({ whom }) => `対象は${whom}。`,
    step: ({ source, outcome }) => `【${source}】${outcome}`,
    usedAbility: ({ who, role, card }) => `${who}が${role}の固有能力「${card}」を使った。`,
    usedNamelessAbility: ({ who, role }) => `${who}が${role}の固有能力を使った。`,
    condemned: ({ who, whom }) => `${who}が、${whom}を処刑先に選んだ。`,
    guardOf: {
      unseen: ({ who, role }) => `${who}がひそかに${role}の護衛先を決めた。`,
      nobody: ({ who, role }) => `${who}は、${role}に誰も護衛させなかった。`,
      whom: ({ whom, role }) => `${whom}に、ひそかに${role}の護衛がついた。`,
      wound: ({ who, role, total, limit }) =>
        `${who}の村の${role}の狩人ダメージが1増えた（${total}/${limit}）。`,
      held: "護衛に阻まれた！",
      fell: ({ who }) => `${who}は護衛役だった。狩人ダメージがたまり、死亡した。`,
    },
  },

  // What came of each verb. `owner` is the seat that it was done to, and `other` the other one.
  outcomes: {
    divine: ({ whom, answer }) => `${whom}は${answer}と出た。`,
    identify: ({ whom, kind }) => `${whom}は${kind.one}だった。`,
    seance: ({ whom, kind }) => `${whom}は${kind.one}だった。`,
    check: ({ whom, kind, yes }) => `${whom}は${kind.one}${yes ? "だった" : "ではなかった"}。`,
    guess: ({ who, whom, kind, yes }) =>
      `${who}は、${whom}を${kind.one}だと宣言した。${yes ? "当たり！" : "はずれ。"}`,
    survey: ({ whom, kind, amount, answer }) =>
      amount === 3
        ? `${whom}とその両隣のうち、生きている${kind.one}は${answer}人だった。`
        : `${whom}を中心とする${amount}人のうち、生きている${kind.one}は${answer}人だった。`,
    kill: ({ whom }) => `${whom}が死亡した。`,
    execute: ({ who, whom }) => `${who}が、${whom}を処刑した。`,
    revive: ({ whom }) => `${whom}が生き返った。`,
    transform: ({ whom, kind }) => `${whom}は${kind.one}になった。`,
    shelter: ({ whom }) => `${whom}にアリバイができた。今日は処刑されない。`,
    disguise: ({ whom }) => `${whom}は、役職が入れ替わるかもしれない。`,
    count: ({ owner, kind, answer }) => `${owner}の村の${kind.one}は残り${answer}人。`,
    spy: ({ owner, answer }) => `${owner}の手札は${answer || "0枚"}だった。`,
    gain: ({ owner, amount }) =>
      amount ? `${owner}の決定力が${amount}増えた。` : `${owner}の決定力は増えなかった。`,
    drain: ({ owner, amount }) =>
      amount ? `${owner}の決定力が${amount}減った。` : `${owner}の決定力は減らなかった。`,
    steal: ({ owner, other, amount }) =>
      amount
        ? `${other}が${owner}から決定力を${amount}奪った。`
        : `${other}は${owner}から決定力を奪えなかった。`,
    damage: ({ owner, amount }) =>
      amount ? `${owner}の狼ダメージが${amount}増えた。` : `${owner}の狼ダメージは増えなかった。`,
    heal: ({ owner, amount }) =>
      amount
        ? `${owner}の狼ダメージが${amount}回復した。`
        : `${owner}の狼ダメージは回復しなかった。`,
    mend: ({ owner, amount }) =>
      amount
        ? `${owner}の狩人ダメージが${amount}回復した。`
        : `${owner}には、回復できる狩人ダメージがなかった。`,
    draw: ({ owner, amount }) =>
      amount ? `${owner}がカードを${amount}枚引いた。` : `${owner}はカードを引けなかった。`,
    discard: ({ owner, card }) => `${owner}が「${card}」を捨てた。`,
    search: ({ owner, card }) =>
      `${owner}が山札から${card ? `「${card}」を` : "カードを1枚"}手札に加えた。`,
    recover: ({ owner, card }) => `${owner}が捨て札から「${card}」を手札に戻した。`,
    extra_execution: ({ owner }) => `${owner}は今日、1回多く処刑する。`,
    extra_attack: ({ owner }) => `${owner}は今夜、1回多く襲撃する。`,
    extra_guard: ({ owner }) => `${owner}は今夜、1人多く護衛できる。`,
    stealth: ({ owner }) => `今夜、${owner}の襲撃は護衛をすり抜ける。`,
    toughen: ({ owner }) => `今夜、${owner}は襲撃しても狼ダメージを受けない。`,
    lie_low: ({ owner }) => `今夜、${owner}は襲撃しなくてもよい。`,
    moon: ({ amount }) => `月齢が${amount}つ進んだ。`,
    win: ({ owner }) => `${owner}の特殊勝利が成立した。`,
    either: ({ owner }) => `${owner}が効果を1つ選んだ。`,
  },
  // The same, in a set where a role fools the verb
  seeming: {
    identify: ({ whom, kind }) => `${whom}は${kind.one}と出た。`,
    seance: ({ whom, kind }) => `${whom}は${kind.one}と出た。`,
    check: ({ whom, kind, yes }) => `${whom}は「${kind.one}${yes ? "" : "ではない"}」と出た。`,
  },
  resolveNow: ({ owner, resolve }) => `${owner}の決定力は${resolve}になった。`,

  // An answer that only one seat learns
  secret: {
    known: ({ who, outcome }) => `${outcome}（この結果は${who}だけに伝えられた）`,
    about: ({ who, whom }) => `${who}が、${whom}をひそかに調べた。`,
    row: ({ who, whom, kind, amount }) =>
      `${who}が、${whom}を中心とする${amount}人の中の${kind.one}の数をひそかに調べた。`,
    guess: ({ who, whom, kind }) => `${who}が、${whom}が${kind.one}かどうかをひそかに調べた。`,
    count: ({ who, owner, kind }) => `${who}が、${owner}の村の${kind.one}の数をひそかに調べた。`,
    spy: ({ who, owner }) => `${who}が、${owner}の手札をひそかに見た。`,
  },

  // Cards in play
  laid: {
    on: ({ who, card, whom }) => `${who}が、${whom}に「${card}」を設置した。`,
    faceDownOn: ({ who, card, whom }) =>
      `${who}が、${whom}に${card ? `「${card}」` : "カード"}を伏せた。`,
    faceDown: ({ who, card }) => `${who}が${card ? `「${card}」` : "カード"}を場に伏せた。`,
    cost: ({ cost }) => `コストは決定力${cost}。`,
  },
  left: {
    time: ({ card }) => `${card}は、期限が切れた。`,
    role: ({ card, who, role }) =>
      `${who}の村に生きている${role}がいないため、${card}は場を離れた。`,
    death: ({ card, whom }) => `${whom}が死亡したため、${card}は場を離れた。`,
    fired: ({ card }) => `${card}は役目を終えた。`,
  },

  // Triggers. `power` is one of `powers`.
  powers: {
    card: ({ who, name }) => `${who}の「${name}」`,
    faceDown: ({ who, name }) => `${who}の伏せカード「${name}」`,
    role: ({ who, name }) => `${who}の「${name}」の能力`,
  },
  fired: {
    attacked: ({ power, whom }) => `${whom}が襲撃され、${power}が発動した。`,
    executed: ({ power, whom }) => `${whom}の処刑に反応して、${power}が発動した。`,
    divined: ({ power, whom }) => `${whom}が占われ、${power}が発動した。`,
    dies: ({ power, whom }) => `${whom}が死亡し、${power}が発動した。`,
    enemy_dies: ({ power, whom }) => `${whom}が死亡し、${power}が発動した。`,
    dawn: ({ power }) => `朝になり、${power}が発動した。`,
    day: ({ power }) => `昼のはじめに、${power}が発動した。`,
    dusk: ({ power }) => `宵のはじめに、${power}が発動した。`,
    night: ({ power }) => `夜のはじめに、${power}が発動した。`,
    own_card: ({ power, who }) => `${who}のカードに反応して、${power}が発動した。`,
    enemy_card: ({ power, rival }) => `${rival}のカードに反応して、${power}が発動した。`,
  },
  hasRole: ({ whom, kind }) => `${whom}は${kind.one}だった。`,
  stopped: { executed: "処刑は無効になった！", enemy_card: "カードは打ち消された！" },

  // The end screen
  ending: {
    wolves: ({ loser, day }) => `${day}日目、${loser}の村の人狼が全滅しました。`,
    bothWolfless: "どちらの村も人狼が全滅しました。",
    damage: ({ winner, fewer, more }) =>
      `狼ダメージの少ない${winner}の勝ちです（${fewer}対${more}）。`,
    survivors: ({ winner, more, fewer }) =>
      `狼ダメージは同じなので、生存者の多い${winner}の勝ちです（${more}対${fewer}）。`,
    draw: "狼ダメージも生存者の数も同じです。",
    power: ({ winner, source, day }) =>
      `${day}日目、${source}によって${winner}の勝ちが決まりました。`,
    time: ({ day }) => `${day}日目になっても決着がつかず、時間切れになりました。`,
    standing: ({ living, damage }) => `生存${living}人・狼ダメージ${damage}`,
    dead: "死亡",
  },
};
