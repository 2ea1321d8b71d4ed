import type { en } from "./en.ts";

export const ja: typeof en = {
  // The head of the page
  bench: {
    unnamed: "名前のないセット",
    size: ({ characters, cards }) => `キャラクター${characters}人・カード${cards}枚。`,
    mendFaults: "下の誤りを直すと遊べます。",
    kept: "変更はこのブラウザに保存されます。",
    playBot: "ボットと遊ぶ",
    playFriend: "友だちと遊ぶ",
    parts: "セットの項目",
  },

  // Its tabs
  tabs: {
    roles: "役職",
    cards: "カード",
    numbers: "ルール",
    lab: "測定",
  },

  // The draft's file
  files: {
    download: "ダウンロード",
    upload: "ファイルを開く",
    print: "カードを印刷",
    reset: "標準に戻す",
    replace: "置き換える",
    willBeReplaced:
      "いまの下書きは置き換えられます。残したいときは、先にダウンロードしてください。",
    askOpen: ({ name }) => `${name} を開きますか？`,
    open: "開く",
    opened: ({ name }) => `${name} を読み込みました。`,
    faulty: ({ name }) => `${name} に誤りがあります`,
    unchanged: "下書きは変更していません。",
    otherGame: "ほかのゲーム用のセットです。",
    atLine: ({ line }) => `${line}行目：`,
    atKey: "：",
  },

  // The roles and cards
  gallery: {
    add: {
      roles: "役職を追加",
      cards: "カードを追加",
    },
    newName: { roles: "新しい役職", cards: "新しいカード" },
    faulty: "要修正",
    doubted: "要確認",
    done: "完了",
    duplicate: "複製",
    delete: "削除",
    confirmDelete: "削除する",
    willBeDeleted: ({ name }) => `「${name}」を下書きから削除します。`,
    stillNeeded: ({ cards }) => `${cards}は、必要な役職を選び直すことになります。`,
    leavesDecks: "すべてのデッキからも外れます。",
    endsLies: "騙りに使えるカードがなくなるので、騙りのルールもなくなります。",
    stillNamed: ({ name, names }) =>
      `「${name}」は、${names}の効果に使われているため削除できません。先にそちらを変えるか、人数を0にしてください。`,
  },

  // What the forms share
  form: {
    japaneseName: "名前（日本語）",
    englishName: "名前（英語）",
    japaneseFlavour: "フレーバーテキスト（日本語）",
    englishFlavour: "フレーバーテキスト（英語）",
    kept:
      "次の項目はこの画面では編集できませんが、そのまま残ります。変更するには、ファイルをダウンロードして編集してください。",
    less: ({ label }) => `${label}：1減らす`,
    more: ({ label }) => `${label}：1増やす`,
  },

  // A role's form
  role: {
    count: "人数",
    nature: "種族",
    traits: "特性",
    readsAs: "占われたときの結果",
    readsTrue: "種族どおり",
    diesWhenDivined: "占われると死亡する（呪殺）",
    guards: "夜に護衛する（1人の役職のみ）",
    whenExecuted: "この役職を処刑した側は…",
    whenAttacked: "この役職を襲撃した側は…",
    takesDamage: "狼ダメージを受ける",
    losesResolve: "決定力を失う",
  },

  // A card's form
  card: {
    effect: "効果",
    needs: "必要な役職",
    needsOneOf: "必要な役職（どれか1つ）",
    count: "山札に入れる枚数",
    countIn: ({ deck }) => `「${deck}」に入れる枚数`,
    amount: "効果の量",
    amountOf: {
      gain: "得る決定力",
      drain: "減らす決定力",
    },
    cost: "コスト",
    draw: "使用後に引く枚数",
    phases: "使えるフェイズ",
    moons: "使える月齢",
  },

  // The set's own form
  numbers: {
    name: "セットの名前",
    hand: "最初の手札の枚数",
    draw: "毎日引く枚数",
    resolve_cap: "決定力の上限",
    damage_per_wolf: "人狼が1人死亡する狼ダメージ",
    hunter_wounds: "狩人ダメージの上限（達すると死亡）",
    first_resolve: "先攻の最初の決定力",
    optional_attack: "襲撃しないことも選べる",
  },

  // Starting the lab
  lab: {
    about:
      "ボットどうしがこのセットで何千局も対戦し、公平かどうか、どのカードがどれだけ強いかを調べます。",
    games: "対局数",
    quick: ({ games }) => `ざっくり ${games}`,
    full: ({ games }) => `しっかり ${games}`,
    compare: "標準セットと比べる",
    start: "測定する",
    waiting: "ほかの測定が終わるのを待っています…",
    progress: ({ played, games }) => `${games}局中${played}局`,
    stop: "中止",
    stale: "この測定のあとに、下書きが変更されています。",
  },

  // What it found
  examples: {
    heading: "見ておきたい対局",
    another: "ほかの対局を番号で選ぶ",
    number: ({ games }) => `対局の番号（1〜${games}）`,
    open: "リプレイを見る",
    openWithout: "「なし」の場合を見る",
  },
  results: {
    heading: "わかったこと",
    level: {
      problem: "問題",
      caution: "注意",
      note: "参考",
      good: "良好",
    },
    firstWins: "先攻の勝率",
    draws: "引き分け",
    blind: "当てずっぽうの処刑",
    length: "決着までの日数",
    interval: ({ low, high }) => `${low}〜${high}`,
    precision: ({ games, points }) =>
      `${games}局の結果です。${points}ポイント以上の差なら検出できます。小さい字で添えた数字は、誤差の幅です。`,
    report: "詳しいレポートを開く",
    csv: "対局データ（CSV）",
    cardWorths: "そのカードを使えないと下がる勝率（ポイント）",
    roleWorths: "その役職が早く死亡すると下がる勝率（ポイント）",
  },
};
