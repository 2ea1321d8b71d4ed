/** What to do now. */

import { CARDS } from "../cards/index.ts";
import type { Board } from "../cards/kinds.ts";
import { regionName } from "../names.ts";
import { say } from "../texts/index.ts";
import type { Choice } from "./choice.ts";
import { spreading } from "./confirm.ts";
import { describe } from "./events.ts";

function waitingText({ view: { to_move, phase, plague }, names, setup }: Board): string {
  if (to_move === null || phase === "over") return say.prompt.over;
  return say.waiting[phase]({ who: names[to_move], where: regionName(setup.set, plague) });
}

function actionsText({ view, moves }: Board, { step, begun }: Choice): string {
  const cards = moves.some((move) => !/^(place|plague) /.test(move));
  if (view.used.includes("place")) {
    if (step === "option") return say.prompt.neutral;
    if (moves.includes(`plague ${view.plague}`)) return say.prompt.plagueShutIn;
    return cards ? say.prompt.plagueOrCard : say.prompt.plague;
  }
  if (step === "option" && begun) return say.prompt.count;
  if (step === "option") {
    return say.prompt[view.reserve[view.active] ? "nowhereToPlace" : "nothingToPlace"];
  }
  return cards ? say.prompt.placeOrCard : say.prompt.place;
}

/** The Soldier's token is the last that is due, and is asked for apart. */
const usualSpreads = ({ view, seat }: Board) =>
  view.to_spread - Number(view.cards.soldier === seat);

export function promptText(board: Board, choice: Choice): string {
  const { view, moves, showing, setup } = board;
  if (showing?.type === "reveal") {
    return say.prompt.revealing({ where: regionName(setup.set, showing.region) });
  }
  if (!moves.length) return (showing && describe(showing, board)) ?? waitingText(board);
  if (choice.card) return CARDS[choice.card].prompt(choice, board);
  if (view.series?.left && !choice.begun) {
    return say.prompt.again({ card: say.cards[view.series.card].name, count: view.series.left });
  }
  switch (view.phase) {
    case "reveal":
      return moves.includes("crusader") ? say.cards.crusader.choose : say.prompt.reveal;
    case "settle":
    case "final":
      return say.prompt[view.phase];
    case "spread":
      if (moves.includes("pass")) return say.cards.soldier.chooseExtra;
      return say.prompt.spread({ count: spreading(board, view.plague, usualSpreads(board)) });
    default:
      return actionsText(board, choice);
  }
}
