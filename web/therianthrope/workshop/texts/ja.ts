import type { en } from "./en.ts";

export const ja: typeof en = {
  // The head of the page
  bench: {
    unnamed: "名前のないセット",
    size: ({ characters, cards }) => `キャラクター${characters}人・デッキ${cards}枚。`,
    mendFaults: "下の誤りを直すと遊べます。",
    kept: "変更はこのブラウザに保存されます。",
    shelved: ({ version }) => `v${version} として棚に保存済みです。`,
    playBot: "ボットと遊ぶ",
    playFriend: "友だちと遊ぶ",
    parts: "セットの項目",
  },

  // Its tabs
  tabs: {
    roles: "役職",
    cards: "カード",
    decks: "デッキ",
    characters: "顔ぶれ",
    numbers: "ルール",
    lab: "測定",
    shelf: "棚",
  },

  // The draft's file
  files: {
    download: "ダウンロード",
    upload: "ファイルを開く",
    print: "一式を印刷",
    reset: "標準に戻す",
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
    copiesByDeck: ({ decks }) => `カードの上の数字は、デッキごとの枚数です（${decks}の順）。`,
    aboutTemplates: "一から作るか、ひな形を選んで作り変えます。",
    fromNothing: "一から作る",
    id: "ファイルでのID（ローマ字）",
    addIt: "追加する",
    discard: "破棄する",
    willBeDiscarded: ({ name }) =>
      `「${name}」はまだ追加されていません。入力した内容は失われます。`,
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
};
