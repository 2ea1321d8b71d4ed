/**
 * コマ are counted in 個, and トークン in 枚. The plague piece is 動かす; cubes and tokens are 移す.
 * 手番 is a whole turn, and 番 a go in the settling or the final round.
 */

import { listed } from "../../shell/kit/language.ts";
import { cards } from "./cards/ja.ts";
import type { en } from "./en.ts";

function headCount({ heads, neutral, nuns }: Record<"heads" | "neutral" | "nuns", number>) {
  const notes = [neutral && `うち中立コマ${neutral}個`, nuns && `修道女コマで−${nuns}`].filter(
    Boolean,
  );
  return notes.length ? `${heads}個（${notes.join("、")}）` : `${heads}個`;
}

const symbols = {
  king: cards.king.name,
  knight: cards.knight.name,
  merchant: cards.merchant.name,
  monk: cards.monk.name,
  peasant: cards.peasant.name,
  witch: cards.witch.name,
  majority: "マジョリティー",
  all: "オール",
};

export const ja: typeof en = {
  paragraph: ({ sentences }) => sentences.join(""),
  symbols,
  terms: {
    map: "地図",
    players: "プレイヤー",
    classCards: "職業カード",
    region: "地域",
    ratToken: "ネズミトークン",
    plaguePiece: "疫病コマ",
    supply: "ストック",
    palace: "宮殿",
    finalRound: "最終ラウンド",
    lastOutbreak: "最後の疫病",
    face: ({ limit, symbols }) => `限界値${limit}：${symbols.join("・")}`,
    seatCubes: ({ who, count }) => `${who}のコマ${count}個`,
  },
  options: { placeFewer: "置くコマをネズミの数より少なくしてもよい" },

  cards,

  prompt: {
    settle: "あなたの番です。コマを2個置く地域を選んでください。",
    place: "あなたの手番です。コマを置く地域を選んでください。",
    placeOrCard: "あなたの手番です。コマを置く地域か、カードを選んでください。",
    nowhereToPlace: "あなたの手番です。ネズミがいないので、コマは置けません。",
    nothingToPlace: "あなたの手番です。手元が空なので、コマは置けません。",
    again: ({ card, count }) =>
      `${card}をタップすると、続けてあと${count}回使えます。ほかの手に進んでもかまいません。`,
    plagueShutIn: "疫病コマは城壁に囲まれています。その地域をタップして進めてください。",
    count: "コマを何個置きますか？",
    plague: "あなたの手番です。疫病コマの行き先を選んでください。",
    plagueOrCard: "あなたの手番です。疫病コマの行き先を選んでください。カードを使うなら今です。",
    whichCards: "そこで使うカードを選んでください。疫病コマを動かせるのは1回だけです。",
    neutral: "疫病コマを中立コマ2個として数えますか？",
    spread: ({ count }) => `ネズミを広げる地域を選んでください（あと${count}枚）。`,
    reveal: "疫病がやってきました。公開するトークンを選んでください。",
    final: "最終ラウンド：持っているカードを1回ずつ使えます。",
    revealing: ({ where }) => `${where}のトークンを公開します。`,
    over: "ゲームは終了しました。",
  },
  waiting: {
    settle: ({ who }) => `${who}が最初のコマを置く地域を選んでいます。`,
    actions: ({ who }) => `${who}の手番です。`,
    witch: ({ who }) => `${who}が魔女を使っています。`,
    spread: ({ who, where }) => `${who}が${where}からネズミを広げています。`,
    reveal: ({ who, where }) => `${who}が${where}のトークンを公開しています。`,
    final: ({ who }) => `最終ラウンド：${who}の番です。`,
    baker: ({ who }) => `${who}がパン屋の上のコマを置く地域を選んでいます。`,
    mayor: ({ who }) => `${who}が市長で追加のコマを置いています。`,
    serf: ({ who, where }) => `${who}が農奴で${where}にコマを置くか選んでいます。`,
  },
  buttons: {
    take: "取る",
    place: ({ count }) => `${count}個置く`,
    placeNone: "置かない",
    plague: "そのまま動かす",
    moveFrom: ({ where }) => `${where}から`,
    withCards: ({ cards }) => cards.join("＋"),
    done: "終える",
    cancel: "やめる",
    close: "閉じる",
  },
  moves: {
    settle: ({ where }) => `${where}にコマを2個置く`,
    take: ({ card }) => `${card}を取る`,
    place: ({ where, count }) => `${where}にコマを${count}個置く`,
    placeNone: "コマを置かない",
    plague: ({ where }) => `疫病コマを${where}へ動かす`,
    plagueStays: ({ where }) => `疫病コマを${where}にとどめる`,
    plagueWith: ({ where, cards }) => `疫病コマを${where}へ（${cards.join("・")}）`,
    spread: ({ where }) => `ネズミを${where}へ広げる`,
    reveal: ({ slot }) => `${slot}枚目のトークンを公開する`,
    done: "自分の番を終える",
  },
  warnings: {
    cardAddsRisk: "危険も増えます。",
    plagueFindsNoRats: "ネズミがいないので、手番は終わりです。",
    plagueRisksOwn: ({ count }) => `自分のコマ${count}個も危険です。`,
    plagueSpreadsAndReveals: "ネズミを広げ、トークンを公開します。",
    plagueOnlyReveals: "トークンを公開します。",
    plagueOnlySpreads: "ネズミが広がるだけで、被害は出ません。",
    plagueDoesNothing: "何も起きず、手番は終わりです。",
    plagueHasOneWay: "疫病コマの行き先が1つなので、続けて自動で動くことがあります。",
    plagueShutIn: "疫病コマは動けないので、その場で自動で進むことがあります。",
    turnedAtOnce: "すぐにトークンを公開します。",
    nothingToTurn: "いま公開されるトークンはありません。",
    mayRepeat: "このカードは続けてもう一度使えます。",
    revealFollows: ({ where }) => `続けて${where}のトークンを公開します。`,
    turnEnds: "これで手番は終わりです。",
    revealIsFinal: "公開したあとは取り消せません。",
    mayGoOn: "すぐ先へ進み、取り消せないことがあります。",
    cardUnused: "まだ使えるカードがあります。",
    lastMove: "これがあなたの最後の一手です。",
    goMayEnd: "ほかに使えるカードがなければ終了です。",
  },

  log: {
    turn: ({ who, turn }) => `第${turn}手番：${who}`,
    place: ({ who, where, count }) => `${who}が${where}にコマを${count}個置きました。`,
    placeNone: ({ who }) => `${who}はコマを置きませんでした。`,
    take: ({ who, card }) => `${who}が${card}を取りました。`,
    takeFrom: ({ who, card, holder }) => `${who}が${holder}から${card}を取りました。`,
    plague: ({ who, where }) => `${who}が疫病コマを${where}へ動かしました。`,
    plagueStays: ({ who, where }) => `${who}は疫病コマを${where}にとどめました。`,
    neutral: "騎士の能力で、中立コマ2個として数えます。",
    cardsUsed: ({ who, cards }) => `${who}はそこで${cards.join("と")}を使います。`,
    spread: ({ who, where }) => `${who}がネズミを${where}へ広げました。`,
    reveal: ({ where, face }) => `${where}で公開されたトークンは「${face}」。`,
    underLimit: (heads) => `コマは${headCount(heads)}で限界値に届かず、何も起きませんでした。`,
    outbreak: ({ losses, ...heads }) =>
      `コマが${headCount(heads)}あったため疫病が発生し、${
        listed(losses.map(({ who, count }) => `${who}が${count}個`))
      }失いました。`,
    harmlessOutbreak: (heads) =>
      `コマが${headCount(heads)}あったため疫病が発生しましたが、被害はありませんでした。`,
    shieldedOutbreak: (heads) =>
      `コマが${headCount(heads)}あったため疫病が発生しましたが、コマは失われませんでした。`,
    finalRound: "最終ラウンドに入ります。",
    go: ({ who }) => `最終ラウンド：${who}`,
    lastOutbreak: "最後の疫病が、すべての地域を襲います。",
    resign: ({ who }) => `${who}が投了しました。`,
  },
  outcome: {
    supplyEmpty: "ネズミトークンのストックが尽きました。",
    reserveEmpty: ({ who }) => `${who}の手元のコマが尽きました。`,
    turnLimit: "手番数の上限に達しました。",
    mostCubes: ({ who, count }) => `最多の${count}個のコマが生き残った${who}の勝ちです。`,
    tie: ({ who, count, tied }) =>
      `${
        listed(tied)
      }が${count}個で並びました。同点のときは次の手番が先に来る人が勝つので、${who}の勝ちです。`,
    leaderResigned: ({ who, count }) =>
      `最多の${count}個のコマが生き残ったのは${who}の席ですが、${who}は投了しています。`,
    winners: ({ winners }) => `${listed(winners)}の勝ちです。`,
  },
  ending: {
    resigned: "投了",
    survivors: ({ map, palace }) => `地図${map}＋宮殿${palace}`,
    onTheMap: ({ map }) => `地図${map}`,
    losses: ({ inPlay, atEnd }) => `被害：途中${inPlay}・最後${atEnd}`,
    neverTurned: "公開されなかったトークン",
    leftInSupply: "ストックの残り",
    removed: "準備で除いたトークン",
  },

  seat: {
    you: "あなた",
    alive: "生存",
    reserve: ({ count }) => `手元${count}`,
  },
  card: { you: "あなた", free: "持ち主なし", use: "使う", used: "使用済み" },
  region: {
    rats: ({ count }) => `ネズミトークン${count}枚`,
    plague: "疫病コマ",
    choosable: ({ contents }) => `${contents}。選べます`,
    headCount: ({ count }) => `コマ合計 ${count}`,
    headCountWithNuns: ({ count, nuns }) => `コマ合計 ${count}−${nuns}`,
    neutral: "中立コマ2個",
    allHere: "そのコマは、すべてこの地域にあります。",
    noRats: "ネズミなし",
    linkedTo: ({ regions }) => `隣の地域：${listed(regions)}`,
    faceUp: ({ slot, face }) => `${slot}枚目（${face}）`,
    faceDown: ({ slot }) => `${slot}枚目（裏向き）`,
    outbreakChance: ({ percent }) => `発生 ${percent}`,
  },
  reveal: {
    cubes: "コマ",
    limit: "限界値",
    outbreak: "疫病発生！",
    spared: "被害なし",
    nobody: "該当なし",
  },
  notebook: {
    button: "被害表",
    title: "被害表",
    about:
      "その地域のトークンをいま左から順に公開したら、誰が平均で何個のコマを失うかの予想です。あなたが知っている情報だけで計算しています。地図の赤い数字も同じ意味です。",
    withNeutral: "騎士の中立コマ2個を加えた場合",
    expectedScore: "いま終わったときの予想得点",
    turned: "これまでに公開されたトークン",
  },

  aboutCard: {
    free: "まだ誰も持っていません。",
    heldBy: ({ who }) => `いまは${who}が持っています。`,
    takeInTurn: "自分の手番で、疫病コマを動かす前に取れます。",
    alreadyTook: "この手番では、もうカードを取りました。",
    noTakingInFinal: "最終ラウンドではカードを取れません。",
    useInTurn: "自分の手番に使えます。",
    noTurnLeft: "あなたの番はもう回ってきません。",
    notNow: "いまは使えるタイミングではありません。",
    used: "この手番ではもう使えません。",
    placeFirst: "先にコマを置いてください。",
    noTarget: "いまは使える対象がありません。",
    later: "疫病コマを動かすときに効果があります。",
    areaNotLargest: "あなたの領土は、単独で最も広くはありません。",
    risk: "このシンボルのトークンで疫病が発生すると、持ち主はその地域のコマを1個失います。",
    riskOfClass: ({ symbol }) =>
      `${symbol}のシンボルのトークンで疫病が発生すると、持ち主はその地域のコマを1個失います。`,
  },
  aboutToken: {
    hidden:
      "表には限界値とシンボルが描かれています。疫病コマが来ると公開され、地域のコマの合計が限界値以上なら疫病が発生します。",
    limit: ({ count }) => `地域のコマが全員合わせて${count}個以上なら、疫病が発生します。`,
    symbol: ({ name, meaning }) => `${name}：${meaning}`,
    all: "その地域にいる全員がコマを1個失います。",
    majority: "その地域でコマが最も多い人が1個失います。同数なら、その全員が失います。",
    holder: ({ card }) => `${card}を持っている人が、その地域のコマを1個失います。`,
    holders: ({ cards }) =>
      `${listed(cards)}の持ち主が、カード1枚につきその地域のコマを1個失います。`,
    noCard: "この職業のカードは使っていないので、誰も被害を受けません。",
    starting: "裏が赤いのは、最初から地図にあった初期トークンです。",
    seenBy: ({ names }) => `${listed(names)}は表を見たことがあります。`,
  },
  about: {
    plague:
      "手番ごとに、道か航路に沿って必ず動かします。止まった地域のネズミが隣へ広がり、止まった地域にコマがあればトークンを公開します。",
    neutral: "いまは中立コマ2個として、この地域のコマの合計に加えます。",
    supply: ({ count }) =>
      `これから地図に出るネズミトークンです（残り${count}枚）。尽きると最終ラウンドに入ります。`,
    palace: "王様の能力でコマを避難させる場所です。疫病は届かず、1個につき1点になります。",
    score: ({ count }) => `生存しているコマは${count}個で、これが得点になります。`,
    scoreWithPalace: ({ count, palace }) =>
      `生存しているコマは${count}個（うち宮殿に${palace}個）で、これが得点になります。`,
    reserve: ({ count }) =>
      `手元のコマは残り${count}個です。手元が空のまま手番を終えると、最終ラウンドに入ります。`,
    expectedScore: ({ score }) => `いま最後の疫病が来た場合の予想得点は${score}点です。`,
  },
  tips: {
    settle: "最後にコマが最も多く生き残った人の勝ちです。コマが集まる地域ほど危険です。",
    place: "ネズミが多い地域ほどコマをたくさん置けますが、そのぶん危険です。",
    cards: "職業カードは便利ですが、持つほど疫病の被害も受けやすくなります。",
    plague:
      "カードを取ったり、コマやトークンを移したりするのは、疫病コマを動かす前に済ませましょう。",
    spread: "ネズミが増えた地域は危険になりますが、置けるコマも増えます。",
    reveal: "地域のコマの合計がトークンの限界値以上だと、疫病が発生します。",
    witch: "一度見たトークンは、どこへ移っても自分には表向きで表示されます。",
    final: "このラウンドが終わると、ネズミのいるすべての地域を疫病が襲います。",
  },
};
