import { listed } from "../../../shell/kit/language.ts";
import type { Slot, Where, Who } from "../slots.ts";
import type { cards as en } from "./en.ts";

const cube = ({ who, where }: Who & Where) => `${where}の${who}のコマ`;
const quoted = (faces: string[]) => faces.map((face) => `「${face}」`).join("");
const token = ({ where, slot }: Where & Slot) => `${where}の${slot}枚目`;

export const cards: typeof en = {
  peasant: {
    name: "農夫",
    brief: "コマを1個多く置ける。",
    ability:
      "コマを置くとき、1個多く置けます。ネズミのいない地域にも1個置けます。最終ラウンドでは、好きな地域に1個置けます。",
    howToUse: "地域をタップすると、1個多く置くかどうかを選べます。",
    chooseRegion: "農夫：どの地域にコマを1個置きますか？",
  },
  merchant: {
    name: "商人",
    brief: "自分のコマを3個まで隣へ移す。",
    ability: "1つの地域から、自分のコマを3個まで隣の地域へ移します。",
    chooseSource: "商人：どの地域のコマを移しますか？",
    chooseGoal: "商人：どの地域へ移しますか？",
    chooseCount: "商人：何個移しますか？",
    button: ({ count }) => `${count}個移す`,
    move: ({ count, from, to }) => `${from}のコマ${count}個を${to}へ移す`,
    log: ({ who, count, from, to }) =>
      `${who}が商人を使い、${from}のコマ${count}個を${to}へ移しました。`,
  },
  monk: {
    name: "修道士",
    brief: "ネズミトークン1枚を隣へ移す。",
    ability: "ネズミトークン1枚を隣の地域へ移します。すでに3枚ある地域へは移せません。",
    chooseSource: "修道士：どの地域のトークンを移しますか？",
    chooseToken: "修道士：どのトークンを移しますか？",
    chooseGoal: "修道士：どの地域へ移しますか？",
    move: ({ slot, from, to }) => `${token({ where: from, slot })}のトークンを${to}へ移す`,
    log: ({ who, from, to }) => `${who}が修道士を使い、${from}のトークン1枚を${to}へ移しました。`,
  },
  knight: {
    name: "騎士",
    brief: "疫病コマを2歩まで動かし、中立コマ2個にできる。",
    ability:
      "疫病コマを2歩まで動かせます。さらに疫病コマを中立コマ2個として数え、限界値に届きやすくすることもできます。",
    howToUse: "光っている地域をタップしてください。2歩先も選べます。",
    chooseRegion: "騎士：どの地域に中立コマ2個を加えますか？",
    button: "中立コマ2個にする",
    move: ({ where }) => `疫病コマを${where}へ（中立コマ2個）`,
    amends: {
      neutral: "騎士の中立コマは、限界値の判定にだけ数えます。",
      final: "騎士は疫病コマを0〜2歩動かし、その地域では以後、中立コマ2個を数えます。",
    },
  },
  witch: {
    name: "魔女",
    brief: "トークンを2枚見て、入れ替えてもよい。",
    ability:
      "ネズミトークン2枚の表を順に見て、そのあと2枚を入れ替えることもできます。表を見られるのは自分だけです。",
    chooseRegion: "魔女：どの地域のトークンを見ますか？",
    chooseToken: "魔女：どのトークンを見ますか？",
    chooseSecond: ({ face }) => `「${face}」でした。次のトークンを選んでください。`,
    chooseSwap: "この2枚を入れ替えますか？",
    swapButton: "入れ替える",
    keepButton: "入れ替えない",
    lookMove: (spot) => `${token(spot)}のトークンを見る`,
    lookWarning: "見たあとは取り消せません。",
    swapMove: "2枚を入れ替える",
    keepMove: "2枚を入れ替えない",
    lookLog: ({ who, ...spot }) => `${who}が魔女を使い、${token(spot)}のトークンを見ました。`,
    ownLookLog: ({ who, face, ...spot }) =>
      `${who}が魔女を使い、${token(spot)}のトークンを見ました（${face}）。`,
    swapLog: ({ who, first, second }) =>
      `${who}が${token(first)}と${token(second)}を入れ替えました。`,
    keepLog: ({ who }) => `${who}はトークンを入れ替えませんでした。`,
  },
  king: {
    name: "王様",
    brief: "ネズミのいない地域のコマ1個を宮殿へ。",
    ability:
      "ネズミのいない地域から、自分のコマ1個を宮殿へ移します。宮殿のコマは最後まで安全です。",
    chooseRegion: "王様：どの地域のコマを宮殿へ移しますか？",
    move: ({ where }) => `${where}のコマ1個を宮殿へ移す`,
    log: ({ who, where }) => `${who}が王様を使い、${where}のコマ1個を宮殿へ移しました。`,
  },

  baker: {
    name: "パン屋",
    brief: "コマを1個預ける。次に取った人が地図に置く。",
    ability:
      "手元のコマを1個、このカードの上に置きます。次にこのカードを取った人は、上のコマすべてを好きな地域1つに置きます。コマの持ち主は変わりません。",
    tip: "パン屋の上のコマは安全ですが、置き場所を決めるのは、次にカードを取った人です。",
    amends: {
      place: "ただし、手元が空なら置きません。",
      lastTurn: "ただし、パン屋の上に自分のコマがある間は、手元が尽きても終わりません。",
      final:
        "パン屋の上にコマが残っていれば、ラウンドのあとで持ち主の次の席の人が、1つの地域に置きます。",
      notebook: "パン屋の上のコマは、予想得点に含みません。",
    },
    holds: ({ owners }) => `カードの上には${listed(owners)}があります。`,
    move: "パン屋の上にコマを1個置く",
    warning: "行き先は次に取った人が決めます。",
    log: ({ who, count }) => `${who}がパン屋の上にコマを1個置きました（合計${count}個）。`,
    chooseRegion: ({ count }) => `パン屋：カードの上のコマ${count}個をどの地域に置きますか？`,
    dropMove: ({ where }) => `パン屋の上のコマを${where}に置く`,
    dropIsLast: "続けて最後の疫病が来ます。",
    dropLog: ({ who, where, owners }) =>
      `${who}がパン屋の上のコマを${where}に置きました（${listed(owners)}）。`,
    lastDropLog: ({ who }) => `パン屋の上に残ったコマの置き場所を、${who}が決めます。`,
  },
  serf: {
    name: "農奴",
    brief: "公開でほかの人がコマを失うと、1個置ける。",
    ability:
      "自分が公開したトークンでほかの人がコマを失うたびに、手元のコマを1個その地域に置けます。置いたコマは次のトークンの判定に数え、失うこともあります。",
    tip: "農奴があると、自分が公開したトークンでほかの人がコマを失うたびに、そこへ1個置けます。",
    amends: {
      final: "農奴は疫病コマを0〜1歩動かし、その地域のトークンをすぐに公開して、能力を使えます。",
      notebook: "農奴で置くコマは計算に入れていません。",
    },
    howToUse: "公開したトークンでほかの人がコマを失うと、置くかどうかを選べます。",
    chooseRegion: "農奴：どの地域のトークンをいま公開しますか？",
    choose: ({ where }) => `農奴：${where}にコマを置きますか？`,
    move: ({ where }) => `農奴で${where}にコマを1個置く`,
    passMove: "農奴のコマを置かない",
    log: ({ who, where }) => `${who}が農奴を使い、${where}にコマを1個置きました。`,
    passLog: ({ who }) => `${who}は農奴のコマを置きませんでした。`,
  },
  courier: {
    name: "伝令",
    brief: "持ち主の違うコマ2個を入れ替える。",
    ability:
      "別々の地域にある、持ち主の違うコマ2個を入れ替えます。地域は離れていてもよく、どちらも自分のコマでなくてかまいません。",
    tip: "伝令は、どんなに離れたコマでも入れ替えます。自分は安全な地域へ、相手はネズミのもとへ。",
    chooseFirst: "伝令：1個目のコマがある地域を選んでください。",
    chooseOwner: "伝令：誰のコマを入れ替えますか？",
    chooseSecond: (first) => `伝令：${cube(first)}を、どの地域のコマと入れ替えますか？`,
    chooseOther: "伝令：誰のコマと入れ替えますか？",
    nobodyHere: "ここにはコマがありません。",
    sameRegion: "もう1個は、別の地域から選んでください。",
    sameOwner: "持ち主の違うコマどうしでないと、入れ替えられません。",
    move: ({ first, second }) => `${cube(first)}と${cube(second)}を入れ替える`,
    log: ({ who, first, second }) =>
      `${who}が伝令を使い、${cube(first)}と${cube(second)}を入れ替えました。`,
  },
  mayor: {
    name: "市長",
    brief: "支配している地域すべてに1個ずつ置く。",
    ability:
      "いつもの置き方の代わりに、支配している地域（自分のコマが単独で最も多い地域）すべてに、コマを1個ずつ置きます。ほかのカードで多く置ける分も、支配している地域に置きます。",
    tip:
      "コマを置く代わりに市長をタップすると、自分のコマが単独で最多の地域すべてに1個ずつ置けます。",
    amends: { final: "市長は、支配している地域1つにコマを1個置きます。" },
    rules: ({ who, regions }) => `${who}が支配している地域は${listed(regions)}です。`,
    move: "支配している地域に1個ずつ置く",
    warning: "いつもの置き方の代わりです。",
    chooseRegion: "市長：支配しているどの地域にコマを1個置きますか？",
    chooseExtra: ({ count }) => `市長：支配している地域に追加で置けます（あと${count}個）。`,
    passButton: "置かない",
    passMove: "追加のコマを置かない",
    log: ({ who, regions }) =>
      `${who}が市長を使い、${listed(regions)}にコマを1個${
        regions.length > 1 ? "ずつ" : ""
      }置きました。`,
    extraLog: ({ who, where }) => `${who}が${where}にコマを追加で1個置きました。`,
    passLog: ({ who }) => `${who}は残りの追加のコマを置きませんでした。`,
  },
  bishop: {
    name: "司教",
    brief: "司教コマを置く。そこへネズミは入れない。",
    ability:
      "司教コマ（全部で2個）を1個、好きな地域に置くか移します。司教コマのある地域には、ネズミトークンを広げることも移すこともできません（魔女の入れ替えは別です）。すでにあるトークンは残ります。",
    tip: "司教コマのある地域には、新しいネズミが入りません。カードを取られても効果は続きます。",
    amends: { spread: "司教コマのある地域には広げられません。" },
    pieces: ({ count }) => `司教コマ${count}個`,
    effect: "司教コマ：ネズミは入れません。",
    offBoard: ({ count }) => `まだ地図にない司教コマは${count}個です。`,
    chooseGoal: "司教：司教コマの行き先を選んでください。",
    chooseSource: "司教：どの司教コマを使いますか？",
    newButton: "新しく置く",
    placeMove: ({ to }) => `司教コマを${to}に置く`,
    move: ({ from, to }) => `司教コマを${from}から${to}へ移す`,
    placeLog: ({ who, to }) => `${who}が司教コマを${to}に置きました。`,
    log: ({ who, from, to }) => `${who}が司教コマを${from}から${to}へ移しました。`,
  },
  nun: {
    name: "修道女",
    brief: "修道女コマを3個まで置き、合計を少なく数える。",
    ability:
      "続けて3回まで、修道女コマ（全部で3個）を好きな地域に置くか移します。修道女コマ1個につき、その地域のコマの合計を1少なく数えるので、限界値に届きにくくなります。",
    tip: "修道女コマ1個につき、その地域のコマの合計を1少なく数えます。続けて3回まで使えます。",
    amends: { limit: "修道女コマ1個につき、合計を1少なく数えます。" },
    pieces: ({ count }) => `修道女コマ${count}個`,
    effect: ({ count }) => `修道女コマ：合計を${count}少なく数えます。`,
    offBoard: ({ count }) => `まだ地図にない修道女コマは${count}個です。`,
    chooseGoal: "修道女：修道女コマの行き先を選んでください。",
    chooseSource: "修道女：どの修道女コマを使いますか？",
    newButton: "新しく置く",
    placeMove: ({ to }) => `修道女コマを${to}に置く`,
    move: ({ from, to }) => `修道女コマを${from}から${to}へ移す`,
    placeLog: ({ who, to }) => `${who}が修道女コマを${to}に置きました。`,
    log: ({ who, from, to }) => `${who}が修道女コマを${from}から${to}へ移しました。`,
  },
  crusader: {
    name: "十字軍兵",
    brief: "疫病コマを2歩まで動かし、表を見てから公開。",
    ability:
      "疫病コマを2歩まで動かせます。最初の1枚を公開する前に、その地域のトークンの表をすべて全員に見せ、それから順番を選べます。見せたあと残ったトークンは、ゲームから除きます。",
    tip: "十字軍兵は疫病コマを2歩まで動かし、トークンの表をすべて見てから公開の順番を選べます。",
    amends: {
      final:
        "十字軍兵は疫病コマを0〜2歩動かし、その地域のトークンの表を全員に見せて、すぐに公開します。",
    },
    howToUse: "光っている地域をタップしてください。2歩先も選べます。",
    chooseRegion: "十字軍兵：どの地域のトークンをいま公開しますか？",
    choose: "公開するトークンを選んでください。先にすべて見せることもできます。",
    button: "すべて見せる",
    move: ({ where }) => `${where}のトークンをすべて見せる`,
    warning: "残ったトークンはゲームから除きます。",
    shown: "十字軍兵の能力で、全員が表を見ています。",
    log: ({ who, where, faces }) =>
      `${who}が十字軍兵を使い、${where}のトークン${quoted(faces)}を全員に見せました。`,
    discardLog: ({ where, faces }) =>
      `${where}に残った${quoted(faces)}は、効果なしでゲームから除かれました。`,
  },
  soldier: {
    name: "兵士",
    brief: "疫病コマを2歩まで動かし、1枚多く広げられる。",
    ability:
      "疫病コマを2歩まで動かせます。止まった地域にネズミトークンがあれば、いつもの分のあとに、もう1枚広げることができます。",
    tip: "兵士は疫病コマを2歩まで動かし、ネズミを1枚多く広げられます。そのぶん終わりも早まります。",
    amends: {
      final:
        "兵士は、疫病コマの隣の地域にトークンを1枚、表を見ずに置きます。ストックが空なら、公開済みのトークンからランダムに選びます。",
    },
    howToUse: "光っている地域をタップしてください。2歩先も選べます。",
    chooseRegion: "兵士：疫病コマの隣のどの地域にネズミを広げますか？",
    chooseExtra: "兵士：ネズミをもう1枚広げられます。",
    passButton: "広げない",
    passMove: "追加のネズミを広げない",
    spare: "兵士の能力で、公開済みのトークンから選ばれたものです。",
    log: ({ who, where }) => `${who}が兵士を使い、ネズミを${where}へ広げました。`,
    spareLog: "ストックが空なので、公開済みのトークンから選ばれました。",
    passLog: ({ who }) => `${who}は兵士の追加のネズミを広げませんでした。`,
  },
  piper: {
    name: "笛吹き男",
    brief: "自分のコマ1個を隣へ。ネズミもついて行く。",
    ability:
      "自分のコマ1個を隣の地域へ移します。元の地域のネズミトークンも、入れるだけ裏向きのままついて行きます。入りきらないときは、連れて行くトークンを選びます。",
    tip: "笛吹き男で自分のコマ1個を隣へ移すと、その地域のネズミもついて行きます。",
    chooseSource: "笛吹き男：どの地域のコマを移しますか？",
    chooseGoal: "笛吹き男：どの地域へネズミを連れて行きますか？",
    chooseToken: "笛吹き男：入りきりません。どのトークンを連れて行きますか？",
    chooseSecond: "笛吹き男：もう1枚選んでください。",
    move: ({ from, to, slots }) => `${from}の${slots.join("・")}枚目を連れて${to}へ`,
    moveAlone: ({ from, to }) => `${from}のコマ1個だけを${to}へ移す`,
    log: ({ who, from, to, count }) =>
      `${who}が笛吹き男を使い、${from}のコマ1個${
        count ? `とトークン${count}枚` : "だけ"
      }を${to}へ移しました。`,
  },
  wizard: {
    name: "魔法使い",
    brief: "自分のコマに秘薬を持たせ、被害を1回防ぐ。",
    ability:
      "秘薬（全部で10個）を1個、まだ持っていない自分のコマに持たせます。その地域で被害を受けると、コマの代わりに秘薬を失います。秘薬はコマと一緒に移り、得点にはなりません。",
    tip: "魔法使いの秘薬は、1回だけコマの身代わりになります。カードを取られても残ります。",
    amends: { loss: "その地域に自分の秘薬があれば、コマの代わりに秘薬を失います。" },
    pieces: ({ who, count }) => `${who}の秘薬${count}個`,
    effect: "秘薬：持ち主の被害を1回ずつ防ぎます。",
    offBoard: ({ count }) => `まだ地図にない秘薬は${count}個です。`,
    chooseRegion: "魔法使い：どの地域のコマに秘薬を持たせますか？",
    move: ({ where }) => `${where}のコマに秘薬を持たせる`,
    log: ({ who, where }) => `${who}が魔法使いを使い、${where}のコマに秘薬を持たせました。`,
    carriedLog: ({ count }) => `秘薬${count}個も一緒に移りました。`,
    leftLog: "持っていた秘薬は地図から除かれました。",
    spentLog: ({ losses }) =>
      `${listed(losses.map(({ who, count }) => `${who}の秘薬${count}個`))}が身代わりになりました。`,
  },
  emperor: {
    name: "皇帝",
    brief: "城壁を3個まで置き、道をふさぐ。",
    ability:
      "続けて3回まで、城壁（全部で3個）を道か航路の上に置くか移します。疫病コマも、隣の地域へ移るトークンやコマも、城壁を越えられません。",
    tip:
      "城壁のある道は、疫病コマもネズミもコマも通れません。皇帝、両側の地域の順にタップして置きます。",
    amends: {
      plague:
        "城壁は越えられず、城壁に囲まれているときは動かしません。ネズミも城壁を越えては広がりません。",
    },
    walledFrom: ({ regions }) => `城壁の向こう：${listed(regions)}`,
    link: ({ one, other }) => `${one}〜${other}間`,
    offBoard: ({ count }) => `まだ地図にない城壁は${count}個です。`,
    chooseGoal: "皇帝：城壁でへだてる地域の1つ目を選んでください。",
    chooseOtherSide: "皇帝：城壁の向こう側の地域を選んでください。",
    chooseSource: "皇帝：どの城壁を使いますか？",
    allWalled: "ここから出る道には、すべて城壁があります。",
    alreadyWalled: ({ where }) => `${where}との間には、すでに城壁があります。`,
    notLinked: ({ where }) => `${where}の隣の地域を選んでください。`,
    newButton: "新しく置く",
    warning: "疫病コマの行き先が1つになると、自動で動くことがあります。",
    placeMove: ({ to }) => `${to}に城壁を置く`,
    move: ({ from, to }) => `${from}の城壁を${to}へ移す`,
    placeLog: ({ who, to }) => `${who}が${to}に城壁を置きました。`,
    log: ({ who, from, to }) => `${who}が${from}の城壁を${to}へ移しました。`,
  },
  queen: {
    name: "女王",
    brief: "領土が最も広ければ、コマを2個多く置ける。",
    ability:
      "自分のコマがある地域の、いちばん大きなひとつながりを領土と呼びます。領土が単独で最も広い間は、コマをちょうど2個多く置けます。ネズミのいない地域にも置けます。",
    tip: "女王は、自分のコマのある地域がいちばん広くつながっている間、コマを2個多く置けます。",
    amends: { final: "女王は、領土が単独で最も広ければ、好きな地域にコマを2個置きます。" },
    areas: ({ areas }) =>
      `領土の広さは、${listed(areas.map(({ who, count }) => `${who}が${count}地域`))}です。`,
    howToUse: "地域をタップすると、2個多く置くかどうかを選べます。",
    chooseRegion: "女王：どの地域にコマを置きますか？",
    move: ({ where }) => `女王のコマを${where}に置く`,
    log: ({ who, where, count }) => `${who}が女王を使い、${where}にコマを${count}個置きました。`,
  },
};
