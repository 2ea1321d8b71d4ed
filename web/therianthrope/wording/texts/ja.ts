import type { en } from "./en.ts";
import type { Measured } from "./slots.ts";

const by = (amount: Measured["amount"], counter = "") =>
  amount === "answer" ? "結果の数だけ" : `${amount}${counter}`;

const inARow = (width: number) => width === 1 ? "の1人" : `で隣り合う${width}人`;

export const ja: typeof en = {
  // How clauses make sentences
  sentence: ({ clause }) => `${clause}。`,
  or: ({ names }) => names.length > 2 ? `${names.join("・")}のいずれか` : names.join("か"),
  anyMoon: ({ names }) => names.join(names.length > 2 ? "・" : "か"),
  and: ({ names }) => names.join("・"),
  allOf: ({ clauses }) => clauses.join("、かつ"),
  inOrder: ({ clauses }) => clauses.join("。その場合、さらに"),
  if: ({ condition, steps }) => `${condition}なら、${steps}`,
  unless: ({ condition, steps }) => `${condition}でなければ、${steps}`,
  unlessAll: ({ condition, steps }) => `「${condition}」でなければ、${steps}`,
  otherwise: ({ steps }) => `そうでなければ、${steps}`,
  regardless: ({ steps }) => `いずれの場合も、${steps}`,
  repeated: ({ step, times }) => `${step}（${times}回行う）`,
  secretly: ({ step }) => `${step}（結果は自分だけが知る）`,
  option: ({ clauses }) => `「${clauses.join("。")}」`,
  nothing: "何も起きない",
  either: {
    own: ({ names }) => `${names.join("")}から1つを選ぶ`,
    enemy: ({ names }) => `${names.join("")}のうち、相手が選んだ1つを行う`,
  },

  // A short name for each verb
  verbs: {
    divine: "占う",
    identify: "生存者の役職を調べる",
    seance: "死者の役職を調べる",
    check: "正体を判定する",
    guess: "役職を当てる",
    survey: "隣り合う人を調べる",
    kill: "死亡させる",
    execute: "処刑する",
    revive: "蘇生する",
    transform: "役職を変える",
    shelter: "アリバイを作る",
    disguise: "役職をひそかに入れ替える",
    count: "残りの人数を調べる",
    spy: "手札を見る",
    gain: "決定力を得る",
    drain: "決定力を減らす",
    steal: "決定力を奪う",
    damage: "狼ダメージを与える",
    heal: "狼ダメージを回復する",
    mend: "狩人ダメージを回復する",
    draw: "カードを引く",
    discard: "手札を捨てる",
    search: "山札から探す",
    recover: "捨て札を回収する",
    extra_execution: "処刑を1回増やす",
    extra_attack: "襲撃を1回増やす",
    extra_guard: "護衛先を1人増やす",
    stealth: "護衛をすり抜ける",
    toughen: "狼ダメージを防ぐ",
    lie_low: "潜伏する",
    moon: "月齢を進める",
    win: "勝利する",
    either: "1つを選ぶ",
  },

  // Kinds of character
  natures: {
    human: { one: "人間", many: "人間" },
    wolf: { one: "人狼", many: "人狼" },
    beast: { one: "人狼以外の獣人", many: "人狼以外の獣人" },
    beastfolk: { one: "獣人", many: "獣人" },
  },
  roleNoun: ({ role }) => ({ one: role, many: role }),

  // Whom a step is done to
  chosen: {
    enemy: ({ count, kind }) =>
      kind ? `相手の村の${kind.one}${count}人（相手が選ぶ）` : `相手の生存者${count}人`,
    own: ({ count, kind }) => `自分の村の${kind?.one ?? ""}${count}人`,
    dead_enemy: ({ count, kind }) =>
      kind ? `相手の村の死亡した${kind.one}${count}人（相手が選ぶ）` : `相手の死者${count}人`,
    dead_own: ({ count, kind }) => `自分の村の${kind ? `死亡した${kind.one}` : "死者"}${count}人`,
  },
  given: {
    same: "その人",
    lastOfThem: "その最後の1人",
    role: "この人",
    bearer: "設置先",
    executed: "最後に処刑した人",
  },
  it: {
    attacked: "襲撃された人",
    executed: "処刑された人",
    divined: "占われた人",
    dies: "死亡した人",
  },

  // Steps done to a character
  done: {
    divine: ({ whom }) => `${whom}を占い、人間か獣人かを調べる`,
    identify: ({ whom }) => `${whom}の役職を調べる`,
    seance: ({ whom }) => `${whom}の役職を調べる`,
    check: ({ whom, kind }) => `${whom}が${kind.one}かどうかを調べる`,
    guess: ({ whom }) => `${whom}の役職を予想して宣言する`,
    survey: ({ whom, kind, width }) =>
      `${whom}を中心とする${width}人のうち、生きている${kind.one}の数を調べる`,
    kill: ({ whom }) => `${whom}を死亡させる`,
    execute: ({ whom }) => `${whom}を処刑する`,
    revive: ({ whom }) => `${whom}を蘇生する`,
    transform: ({ whom, into }) => `${whom}を${into.one}に変える`,
    shelter: ({ whom }) => `${whom}を選ぶ。その人は今日、処刑されない`,
    disguise: ({ whom }) => `${whom}の役職をひそかに入れ替える。ふりだけでもよい`,
  },
  // The same, where it is done to several
  doneToEach: {
    divine: ({ whom }) => `${whom}を占い、それぞれ人間か獣人かを調べる`,
    identify: ({ whom }) => `${whom}の役職を調べる`,
    seance: ({ whom }) => `${whom}の役職を調べる`,
    check: ({ whom, kind }) => `${whom}がそれぞれ${kind.one}かどうかを調べる`,
    guess: ({ whom }) => `${whom}の役職をそれぞれ予想して宣言する`,
    transform: ({ whom, into }) => `${whom}を${into.one}に変える`,
    shelter: ({ whom }) => `${whom}を選ぶ。その全員が今日、処刑されない`,
  },
  // The same, where nobody chooses the character
  doneToGiven: {
    kill: ({ whom }) => `${whom}は死亡する`,
    revive: ({ whom }) => `${whom}は生き返る`,
    transform: ({ whom, into }) => `${whom}は${into.one}になる`,
    shelter: ({ whom }) => `${whom}は今日、処刑されない`,
  },
  // The same, where the own village gives the answer
  shown: {
    divine: ({ whom }) => `${whom}を占い、結果を公開する`,
    identify: ({ whom }) => `${whom}の役職を公開する`,
    seance: ({ whom }) => `${whom}の役職を公開する`,
    check: ({ whom, kind }) => `${whom}が${kind.one}かどうかを公開する`,
  },
  row: {
    enemy: ({ kind, width }) => `相手の村${inARow(width)}のうち、生きている${kind.one}の数を調べる`,
    own: ({ kind, width }) => `自分の村${inARow(width)}のうち、生きている${kind.one}の数を調べる`,
  },

  // Steps done to a seat
  own: {
    count: ({ kind }) => `自分の村の${kind.one}が残り何人かを公開する`,
    spy: () => "自分の手札を公開する",
    gain: ({ amount }) => `決定力を${by(amount)}得る`,
    drain: ({ amount }) => `決定力を${by(amount)}失う`,
    steal: ({ amount }) => `相手に決定力を${by(amount)}渡す`,
    damage: ({ amount }) => `自分が狼ダメージを${by(amount)}受ける`,
    heal: ({ amount }) => `狼ダメージを${by(amount)}回復する`,
    mend: ({ amount }) => `狩人ダメージを${by(amount)}回復する`,
    draw: ({ amount }) => `カードを${by(amount, "枚")}引く`,
    discard: ({ amount }) => `手札を${amount}枚選んで捨てる`,
    search: ({ amount }) => `山札から好きなカードを${amount}枚、手札に加える`,
    recover: ({ amount }) => `捨て札からカードを${amount}枚選び、手札に戻す`,
    extra_execution: ({ amount }) => `今日の処刑を${amount}回増やす`,
    extra_attack: ({ amount }) => `今夜の襲撃を${amount}回増やす`,
    extra_guard: ({ amount }) => `今夜の護衛先を${amount}人増やす`,
    stealth: () => "今夜の襲撃は護衛をすり抜ける",
    toughen: () => "今夜は、襲撃しても狼ダメージを受けない",
    lie_low: () => "今夜は襲撃しなくてもよい",
    moon: ({ amount }) => `月齢を${by(amount, "つ")}進める`,
    win: () => "その時点で自分の勝ちになる",
  },
  enemy: {
    count: ({ kind }) => `相手の${kind.one}が残り何人かを調べる`,
    spy: () => "相手の手札を見る",
    gain: ({ amount }) => `相手は決定力を${by(amount)}得る`,
    drain: ({ amount }) => `相手の決定力を${by(amount)}減らす`,
    steal: ({ amount }) => `相手の決定力を${by(amount)}奪う`,
    damage: ({ amount }) => `相手に狼ダメージを${by(amount)}与える`,
    heal: ({ amount }) => `相手の狼ダメージを${by(amount)}回復する`,
    mend: ({ amount }) => `相手の狩人ダメージを${by(amount)}回復する`,
    draw: ({ amount }) => `相手はカードを${by(amount, "枚")}引く`,
    discard: ({ amount }) => `相手は手札を${amount}枚選んで捨てる`,
    search: ({ amount }) => `相手は山札から好きなカードを${amount}枚、手札に加える`,
    recover: ({ amount }) => `相手は捨て札からカードを${amount}枚選び、手札に戻す`,
    extra_execution: ({ amount }) => `相手は今日、${amount}回多く処刑する`,
    extra_attack: ({ amount }) => `相手は今夜、${amount}回多く襲撃する`,
    extra_guard: ({ amount }) => `相手は今夜、${amount}人多く護衛できる`,
    stealth: () => "今夜、相手の襲撃は護衛をすり抜ける",
    toughen: () => "今夜、相手は襲撃しても狼ダメージを受けない",
    lie_low: () => "今夜、相手は襲撃しなくてもよい",
    moon: ({ amount }) => `月齢を${by(amount, "つ")}進める`,
    win: () => "その時点で自分の負けになる",
  },

  // A step that a card takes every day, as the rule that it makes
  standing: {
    shelter: "設置先は処刑されない",
    extra_execution: "毎日の処刑が1回増える",
    extra_attack: "毎晩の襲撃が1回増える",
    extra_guard: "毎晩の護衛先が1人増える",
    stealth: "自分の襲撃は護衛をすり抜ける",
    toughen: "襲撃しても狼ダメージを受けない",
    lie_low: "夜に襲撃しなくてもよい",
  },

  // Conditions
  range: {
    least: ({ least }) => `${least}以上`,
    most: ({ most }) => `${most}以下`,
    between: ({ least, most }) => `${least}〜${most}`,
  },
  answers: { yes: "「はい」", no: "「いいえ」" },
  verdicts: {
    check: {
      yes: ({ kind }) => `結果が${kind.one}`,
      no: ({ kind }) => `結果が「${kind.one}ではない」`,
    },
    guess: { yes: () => "当たり", no: () => "はずれ" },
  },
  holds: {
    answer: ({ value }) => `結果が${value}`,
    nthAnswer: ({ value, times }) => `${times}回目の結果が${value}`,
    lastAnswer: ({ value }) => `最後の結果が${value}`,
    moon: ({ value }) => `月齢が${value}`,
    resolve: ({ value }) => `自分の決定力が${value}`,
    damage: ({ value }) => `自分の狼ダメージが${value}`,
    living: ({ value }) => `自分の村の生存者数が${value}`,
    hand: ({ value }) => `自分の手札の枚数が${value}`,
    enemy_resolve: ({ value }) => `相手の決定力が${value}`,
    enemy_damage: ({ value }) => `相手の狼ダメージが${value}`,
    enemy_living: ({ value }) => `相手の生存者数が${value}`,
    enemy_hand: ({ value }) => `相手の手札の枚数が${value}`,
  },
  days: {
    exactly: ({ least }) => `${least}日目`,
    least: ({ least }) => `${least}日目以降`,
    most: ({ most }) => `${most}日目以前`,
    between: ({ least, most }) => `${least}〜${most}日目`,
  },

  // Triggers
  trigger: ({ when, clauses }) => `${when}、${clauses.join("。")}。`,
  when: {
    attacked: ({ whom }) => `${whom}が襲撃されたとき`,
    executed: ({ whom }) => `${whom}が処刑されるとき`,
    divined: ({ whom }) => `${whom}が占われたとき`,
    dies: ({ whom }) => `${whom}が死亡したとき`,
    enemy_dies: () => "相手の村の誰かが死亡したとき",
    dawn: () => "毎朝",
    day: () => "自分の昼のはじめに",
    dusk: () => "自分の宵のはじめに",
    night: () => "自分の夜のはじめに",
    own_card: () => "自分が能力カードを使ったとき",
    enemy_card: () => "相手が能力カードを使ったとき",
  },
  whenItself: {
    attacked: "襲撃されたとき",
    executed: "処刑されるとき",
    divined: "占われたとき",
    dies: "死亡したとき",
  },
  anyOf: ({ kind }) => `自分の村の${kind?.one ?? "誰か"}`,
  whenLastDies: ({ kind }) => `自分の村の${kind?.one ?? "キャラクター"}が全滅したとき`,
  nextDawn: "次の朝",
  nowAndDaily: "使ったときと毎朝",
  whileItLives: ({ when }) => when === "毎朝" ? "生きている間は毎朝" : `生きている間、${when}`,
  limited: ({ when, limits }) => `${when}（${limits.join("、")}）`,
  onceAGame: "1ゲームに1回",
  onlyAt: ({ moons }) => `${moons}のみ`,
  stops: {
    attacked: "その襲撃を無効にする",
    executed: "その処刑を無効にする",
    enemy_card: "そのカードを打ち消す",
  },
  thenDiscard: "その後、このカードを捨てる",

  // What any card may add to its steps
  card: {
    onlyAt: ({ moons }) => `${moons}のときだけ使える。`,
    speakers: ({ count, claim }) => count === 1 ? `${claim}する。` : `${count}人で${claim}する。`,
    laid: { own: "自分の村の1人に設置する。", enemy: "相手の生存者1人に設置する。" },
    laidFaceDown: {
      own: "自分の村の1人に伏せて設置する（発動は1回）。",
      enemy: "相手の生存者1人に伏せて設置する（発動は1回）。",
      nobody: "場に伏せる（発動は1回）。",
    },
    stays: "場に残る。",
    staysToday: "今日だけ場に残る。",
    staysForDays: ({ days }) => `今日から${days}日間、場に残る。`,
    staysForLife: ({ role }) => `${role}が生きている間、場に残る。`,
    onceAGame: "1回限り",
    faceDown: "伏せカード",
  },

  // When a card may be played, and what it takes
  terms: {
    phases: ({ phases }) => `${phases}に使える。`,
    needs: ({ role }) => `自分の村で${role}が生きていることが条件。`,
    needsToFire: ({ role }) => `発動するとき、自分の村で${role}が生きていることが条件。`,
    needsAsSpeaker: ({ role }) => `COする人の中に本物の${role}がいることが条件。`,
    standIns: ({ roles }) => `${roles}も代わりになれる。`,
    mayBeALie: "騙りで使うこともできる。",
    cost: ({ cost }) => `コストは決定力${cost}。`,
    moons: ({ moons }) => `夜に使えるのは${moons}のときだけ。`,
    onceADay: "決定力カードは1日1枚まで。",
    onceAGame: "役職の固有能力で、1ゲームに1回だけ使える。",
  },

  // What a role is and does
  role: {
    human: "人間。",
    wolf: "人狼。全滅すると、その村の負け。",
    beast: "人狼以外の獣人。襲撃されても死亡しない。",
    guards: "毎晩、自分以外の1人を護衛できる。",
    wounds: ({ wounds }) => `狩人ダメージが${wounds}になると死亡する。`,
    readsAs: ({ reading }) => `占われると${reading}と出る。`,
    seems: ({ kind, looks }) => `${looks}では${kind.one}として扱われる。`,
    speaksFor: ({ roles }) => `${roles}の代わりにCOできる。`,
    diesWhenDivined: "占われると死亡する（呪殺）。",
    executed: ({ price }) => `この役職を処刑した側には代償がある（${price}）。`,
    attacked: ({ price }) => `この役職を襲撃した側には代償がある（${price}）。`,
    hasAbility: ({ ability }) => `1ゲームに1回、固有能力「${ability}」を使える。`,
    ability: ({ ability, text }) => `固有能力「${ability}」（1ゲームに1回）：${text}`,
    hasNamelessAbility: "1ゲームに1回、固有能力を使える。",
    namelessAbility: ({ text }) => `固有能力（1ゲームに1回）：${text}`,
    neededFor: ({ cards }) => `${cards}を使うのに必要。`,
  },
  // The verbs that a role may fool
  looks: {
    divine: "占い",
    identify: "役職調査",
    seance: "霊視",
    check: "正体の判定",
    guess: "役職当て",
    survey: "範囲調査",
    count: "人数調査",
  },
  // The parts of a role's toll
  price: {
    damage: ({ amount }) => `狼ダメージ+${amount}`,
    resolve: ({ amount }) => `決定力−${amount}`,
  },
};
