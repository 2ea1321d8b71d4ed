import { listed } from "../../shell/kit/language.ts";
import { cards, cubes } from "./cards/en.ts";
import type { Card, Cards, Count, Face, Slot, Where, Who } from "./slots.ts";

/** The cubes that are set against a limit, of which `neutral` are the Knight's, and the nuns. */
type Heads = { heads: number; neutral: number; nuns: number };

const headCount = ({ heads, neutral, nuns }: Heads) =>
  (neutral ? `${heads} cubes, ${neutral} of them neutral` : cubes(heads)) +
  (nuns ? ` (less ${cards.nun.pieces({ count: nuns })})` : "");

const symbols = {
  king: cards.king.name,
  knight: cards.knight.name,
  merchant: cards.merchant.name,
  monk: cards.monk.name,
  peasant: cards.peasant.name,
  witch: cards.witch.name,
  majority: "Majority",
  all: "All",
};

export const en = {
  /** Sentences in a row. */
  paragraph: ({ sentences }: { sentences: string[] }) => sentences.join(" "),
  symbols,
  terms: {
    map: "Map",
    players: "Players",
    classCards: "Class cards",
    region: "Region",
    ratToken: "Rat token",
    plaguePiece: "Plague piece",
    supply: "Supply",
    palace: "Palace",
    finalRound: "The final round",
    lastOutbreak: "The last outbreak",
    face: ({ limit, symbols }: { limit: number; symbols: string[] }) =>
      `limit ${limit}: ${symbols.join(", ")}`,
    seatCubes: ({ who, count }: Who & Count) => `${who} ${cubes(count)}`,
  },
  options: { placeFewer: "Players may place fewer cubes than the rats allow" },

  cards,

  /** The prompt line, for whoever is to move. */
  prompt: {
    settle: "Your move: choose a region for 2 cubes.",
    place: "Your turn: tap a lit region to place cubes.",
    placeOrCard: "Your turn: tap a lit region to place, or a card.",
    nowhereToPlace: "Your turn: with no rats on the map, you can place no cubes.",
    nothingToPlace: "Your turn: with your reserve empty, you can place no cubes.",
    again: ({ card, count }: Card & Count) =>
      `Tap the ${card} again (${count} more), or go on with any other move.`,
    plagueShutIn: "Your turn: walls shut the plague in. Tap its region to go on.",
    count: "Choose how many cubes to place.",
    plague: "Your turn: send the plague to a lit region.",
    plagueOrCard: "Your turn: send the plague to a lit region, or first tap a card.",
    whichCards: "Choose the cards to use there. The plague moves only once.",
    neutral: "Should the plague count as 2 neutral cubes?",
    spread: ({ count }: Count) => `The rats spread: choose a linked region (${count} to place).`,
    reveal: "The plague strikes: choose a token to turn.",
    final: "Final round: use each of your cards once, then finish.",
    revealing: ({ where }: Where) => `A token is turned in ${where}.`,
    over: "The game is over.",
  },
  /** The prompt line where no move can be made, by phase. `where` is the plague's region. */
  waiting: {
    settle: ({ who }: Who) => `${who} is choosing where to settle.`,
    actions: ({ who }: Who) => `It is ${who}’s turn.`,
    witch: ({ who }: Who) => `${who} is using the Witch.`,
    spread: ({ who, where }: Who & Where) => `${who} is spreading rats from ${where}.`,
    reveal: ({ who, where }: Who & Where) => `${who} is turning the tokens in ${where}.`,
    final: ({ who }: Who) => `Final round: it is ${who}’s go.`,
    baker: ({ who }: Who) => `${who} is choosing a region for the Baker’s cubes.`,
    mayor: ({ who }: Who) => `${who} is placing extra cubes with the Mayor.`,
    serf: ({ who, where }: Who & Where) => `${who} may add a cube in ${where} with the Serf.`,
  },
  buttons: {
    take: "Take",
    place: ({ count }: Count) => `Place ${count}`,
    placeNone: "Place none",
    plague: "The plague alone",
    moveFrom: ({ where }: Where) => `From ${where}`,
    withCards: ({ cards }: Cards) => cards.join(" + "),
    done: "Finish",
    cancel: "Cancel",
    close: "Close",
  },
  /** A move in words: to confirm it, and in hints and the review. */
  moves: {
    settle: ({ where }: Where) => `Settle 2 cubes in ${where}`,
    take: ({ card }: Card) => `Take the ${card}`,
    place: ({ where, count }: Where & Count) => `Place ${cubes(count)} in ${where}`,
    placeNone: "Place no cubes",
    plague: ({ where }: Where) => `Move the plague to ${where}`,
    plagueStays: ({ where }: Where) => `Keep the plague in ${where}`,
    plagueWith: ({ where, cards }: Where & Cards) =>
      `Plague to ${where}, with the ${listed(cards)}`,
    spread: ({ where }: Where) => `Spread a rat to ${where}`,
    reveal: ({ slot }: Slot) => `Turn token ${slot}`,
    done: "End the final go",
  },
  /** What a move will do, under its words. */
  warnings: {
    cardAddsRisk: "It adds risk.",
    plagueFindsNoRats: "No rats there: your turn just ends.",
    plagueRisksOwn: ({ count }: Count) => `It puts ${cubes(count)} of yours at risk.`,
    plagueSpreadsAndReveals: "Rats spread, and tokens are turned.",
    plagueOnlyReveals: "Its tokens are turned.",
    plagueOnlySpreads: "Rats spread, but nobody is there.",
    plagueDoesNothing: "Nothing happens: your turn just ends.",
    plagueHasOneWay: "The plague has only one way out, and may move on by itself.",
    plagueShutIn: "The plague is shut in, and may strike where it is by itself.",
    turnedAtOnce: "Its tokens are turned at once.",
    nothingToTurn: "No token will be turned there now.",
    mayRepeat: "You may use this card again straight after.",
    revealFollows: ({ where }: Where) => `Then the token in ${where} is turned.`,
    turnEnds: "Your turn ends.",
    revealIsFinal: "This cannot be undone.",
    mayGoOn: "Play may go on at once, with no undoing.",
    cardUnused: "You still have a card to use.",
    lastMove: "It is your last move of the game.",
    goMayEnd: "With no card left to use, your go ends.",
  },

  log: {
    turn: ({ who, turn }: Who & { turn: number }) => `Turn ${turn}: ${who}.`,
    place: ({ who, where, count }: Who & Where & Count) =>
      `${who} placed ${cubes(count)} in ${where}.`,
    placeNone: ({ who }: Who) => `${who} placed no cubes.`,
    take: ({ who, card }: Who & Card) => `${who} took the ${card}.`,
    takeFrom: ({ who, card, holder }: Who & Card & { holder: string }) =>
      `${who} took the ${card} from ${holder}.`,
    plague: ({ who, where }: Who & Where) => `${who} moved the plague to ${where}.`,
    plagueStays: ({ who, where }: Who & Where) => `${who} kept the plague in ${where}.`,
    neutral: "It counts as 2 neutral cubes.",
    cardsUsed: ({ who, cards }: Who & Cards) => `${who} used the ${listed(cards)} there.`,
    spread: ({ who, where }: Who & Where) => `${who} spread a rat to ${where}.`,
    reveal: ({ where, face }: Where & Face) => `A token was turned in ${where} (${face}).`,
    underLimit: (heads: Heads) => `With ${headCount(heads)}, nothing happened.`,
    outbreak: ({ losses, ...heads }: Heads & { losses: (Who & Count)[] }) =>
      `It broke out among ${headCount(heads)}: ${
        listed(losses.map(({ who, count }) => `${who} lost ${cubes(count)}`))
      }.`,
    harmlessOutbreak: (heads: Heads) => `It broke out among ${headCount(heads)}, but hit nobody.`,
    shieldedOutbreak: (heads: Heads) => `It broke out among ${headCount(heads)}, but cost no cube.`,
    finalRound: "The final round begins.",
    go: ({ who }: Who) => `Final round: ${who}.`,
    lastOutbreak: "The plague sweeps through every region.",
    resign: ({ who }: Who) => `${who} resigned.`,
  },
  outcome: {
    supplyEmpty: "The supply of rats ran out.",
    reserveEmpty: ({ who }: Who) => `${who} had no cube left in reserve.`,
    turnLimit: "The turn limit was reached.",
    mostCubes: ({ who, count }: Who & Count) => `${who} won with the most cubes alive: ${count}.`,
    tie: ({ who, count, tied }: Who & Count & { tied: string[] }) =>
      `${listed(tied)} tied with ${
        cubes(count)
      } alive. ${who} won, as the one whose turn would have come soonest.`,
    leaderResigned: ({ who, count }: Who & Count) =>
      `${who}’s seat has the most cubes alive (${count}), but ${who} had resigned.`,
    winners: ({ winners }: { winners: string[] }) => `${listed(winners)} won.`,
  },
  ending: {
    resigned: "resigned",
    survivors: ({ map, palace }: { map: number; palace: number }) =>
      `Map ${map} + palace ${palace}`,
    onTheMap: ({ map }: { map: number }) => `Map ${map}`,
    losses: ({ inPlay, atEnd }: { inPlay: number; atEnd: number }) =>
      `Lost ${inPlay} in play, ${atEnd} at the end`,
    neverTurned: "The tokens that were never turned",
    leftInSupply: "Left in the supply",
    removed: "Removed before the game",
  },

  /** Labels on the board. */
  seat: {
    you: "you",
    alive: "alive",
    reserve: ({ count }: Count) => `${count} left`,
  },
  card: { you: "You", free: "Free", use: "Use", used: "Used" },
  region: {
    rats: ({ count }: Count) => count === 1 ? "1 rat token" : `${count} rat tokens`,
    plague: "the plague piece",
    choosable: ({ contents }: { contents: string }) => `${contents}. Can be chosen`,
    headCount: ({ count }: Count) => `Head count ${count}`,
    headCountWithNuns: ({ count, nuns }: Count & { nuns: number }) => `Head count ${count}−${nuns}`,
    neutral: "2 neutral cubes",
    allHere: "All of those pieces are here already.",
    noRats: "No rats",
    linkedTo: ({ regions }: { regions: string[] }) => `Linked to ${listed(regions)}.`,
    faceUp: ({ slot, face }: Slot & Face) => `Token ${slot}: ${face}`,
    faceDown: ({ slot }: Slot) => `Token ${slot}: face down`,
    outbreakChance: ({ percent }: { percent: string }) => `Breaks out ${percent}`,
  },
  reveal: {
    cubes: "cubes",
    limit: "limit",
    outbreak: "Outbreak!",
    spared: "Spared",
    nobody: "nobody",
  },
  notebook: {
    button: "Losses",
    title: "Expected losses",
    about:
      "The cubes that each player would lose on average if a region’s tokens were turned now, from left to right. It is worked out from what you know, and shown in red on the map.",
    withNeutral: "With the Knight’s 2 neutral cubes",
    expectedScore: "Expected score if it ended now",
    turned: "Tokens turned so far",
  },

  /** What a tapped thing is. */
  aboutCard: {
    free: "Nobody holds it.",
    heldBy: ({ who }: Who) => `${who} holds it.`,
    takeInTurn: "You can take it in your turn, before you move the plague.",
    alreadyTook: "You have already taken a card this turn.",
    noTakingInFinal: "No card is taken in the final round.",
    useInTurn: "You can use it in your turn.",
    noTurnLeft: "You have no turn left to use it in.",
    notNow: "It cannot be used at this point of the turn.",
    used: "It is spent for this turn.",
    placeFirst: "Place your cubes first.",
    noTarget: "There is nothing to use it on now.",
    later: "It comes into play when you move the plague.",
    areaNotLargest: "Your area is not the largest.",
    risk: "In an outbreak, its symbol costs its holder a cube.",
    riskOfClass: ({ symbol }: { symbol: string }) =>
      `In an outbreak, the ${symbol} symbol costs its holder a cube.`,
  },
  aboutToken: {
    hidden:
      "Its hidden face has a limit and symbols. It is turned when the plague comes, and breaks out if the region has at least that many cubes.",
    limit: ({ count }: Count) =>
      `It breaks out if the region has ${cubes(count)} or more, counting everyone's.`,
    symbol: ({ name, meaning }: { name: string; meaning: string }) => `${name}: ${meaning}`,
    all: "Everyone there loses a cube.",
    majority: "Whoever has the most cubes there loses one; in a tie, all of them do.",
    holder: ({ card }: Card) => `Whoever holds the ${card} loses a cube there.`,
    holders: ({ cards }: Cards) => `The ${listed(cards)} each cost their holder a cube there.`,
    noCard: "No card of this class is in play, so it hits nobody.",
    starting: "Its red back marks a starting token.",
    seenBy: ({ names }: { names: string[] }) => `Seen by ${listed(names)}.`,
  },
  about: {
    plague:
      "Every turn it must move along a link. Where it stops, the rats spread, and then their tokens are turned against the cubes there.",
    neutral: "For now it counts as 2 neutral cubes toward limits.",
    supply: ({ count }: Count) =>
      `Rat tokens still to enter the map: ${count}. When they run out, the final round begins.`,
    palace: "The King brings cubes here. The plague never reaches them, and each scores a point.",
    score: ({ count }: Count) => `Score: ${cubes(count)} alive.`,
    scoreWithPalace: ({ count, palace }: Count & { palace: number }) =>
      `Score: ${cubes(count)} alive, with ${palace} in the palace.`,
    reserve: ({ count }: Count) =>
      `Reserve: ${count} still to place. A turn that ends with its player’s reserve empty is the last.`,
    expectedScore: ({ score }: { score: string }) =>
      `If the last outbreak came now, ${score} would be left on average.`,
  },
  tips: {
    settle: "The most cubes alive at the end wins. Crowded regions are the dangerous ones.",
    place: "More rats in a region let you place more cubes there, at more risk.",
    cards: "Each class card also exposes you to the plague.",
    plague: "Take or use cards first: moving the plague ends your actions.",
    spread: "New rats threaten the cubes where they land, and let more be placed there.",
    reveal: "A token breaks out when the region has at least as many cubes as its limit.",
    witch: "A token that you have seen stays face up for you, wherever it goes.",
    final: "After this round, the plague strikes every region that has rats.",
  },
};
