import { listed } from "../../../shell/kit/language.ts";
import type {
  Count,
  Face,
  Faces,
  Goal,
  Journey,
  Pair,
  Regions,
  Slot,
  Where,
  Who,
} from "../slots.ts";

export const cubes = (count: number) => count === 1 ? "1 cube" : `${count} cubes`;
const cube = ({ who, where }: Who & Where) => `${who}’s cube in ${where}`;
const token = ({ where, slot }: Where & Slot) => `token ${slot} in ${where}`;

/**
 * `brief` is on the card, `ability` in its explanation and the rules, and `tip` is said when it is
 * first met. `amends` adds to each general statement that is not the whole truth while it is in play.
 */
export const cards = {
  peasant: {
    name: "Peasant",
    brief: "Place one cube more.",
    ability:
      "When you place cubes you may place one more, even in a region without rats. In the final round, place one cube anywhere.",
    howToUse: "Tap a region: the extra cube is offered there.",
    chooseRegion: "Peasant: Choose any region for one more cube.",
  },
  merchant: {
    name: "Merchant",
    brief: "Move up to 3 of your cubes one step.",
    ability: "Move up to 3 of your cubes from one region to a linked region.",
    chooseSource: "Merchant: Choose the region that your cubes leave.",
    chooseGoal: "Merchant: Choose where to.",
    chooseCount: "Merchant: Choose how many cubes go.",
    button: ({ count }: Count) => `Move ${count}`,
    move: ({ count, from, to }: Count & Journey) => `Move ${cubes(count)} from ${from} to ${to}`,
    log: ({ who, count, from, to }: Who & Count & Journey) =>
      `${who} used the Merchant to move ${cubes(count)} from ${from} to ${to}.`,
  },
  monk: {
    name: "Monk",
    brief: "Move a rat token one step.",
    ability: "Move one rat token to a linked region that has fewer than 3.",
    chooseSource: "Monk: Choose the region that a rat leaves.",
    chooseToken: "Monk: Choose a token.",
    chooseGoal: "Monk: Choose where to.",
    move: ({ slot, from, to }: Slot & Journey) => `Move token ${slot} from ${from} to ${to}`,
    log: ({ who, from, to }: Who & Journey) =>
      `${who} used the Monk to move a rat from ${from} to ${to}.`,
  },
  knight: {
    name: "Knight",
    brief: "The plague goes 2 steps and may count as 2 cubes.",
    ability:
      "Move the plague piece up to 2 steps. You may have it count as 2 neutral cubes, so that limits are reached sooner.",
    howToUse: "Tap a lit region: the Knight’s reach is included.",
    chooseRegion: "Knight: Choose where the plague adds 2 neutral cubes.",
    button: "As 2 neutral cubes",
    move: ({ where }: Where) => `Plague to ${where}, as 2 neutral cubes`,
    amends: {
      neutral: "The Knight’s neutral cubes count toward limits only.",
      final:
        "The Knight moves the plague up to 2 steps, or leaves it, and 2 neutral cubes count in that region from then on.",
    },
  },
  witch: {
    name: "Witch",
    brief: "Look at 2 rat tokens; you may swap them.",
    ability:
      "Look at two rat tokens, one after the other, and then swap them if you like. Only you see their faces.",
    chooseRegion: "Witch: Choose a region to look at a token in.",
    chooseToken: "Witch: Choose a token.",
    chooseSecond: ({ face }: Face) => `You saw ${face}. Choose a second token.`,
    chooseSwap: "Swap the two tokens, or leave them?",
    swapButton: "Swap",
    keepButton: "Leave them",
    lookMove: (spot: Where & Slot) => `Look at ${token(spot)}`,
    lookWarning: "A look cannot be undone.",
    swapMove: "Swap the two tokens",
    keepMove: "Leave the tokens as they are",
    lookLog: ({ who, ...spot }: Who & Where & Slot) =>
      `${who} used the Witch to look at ${token(spot)}.`,
    ownLookLog: ({ who, face, ...spot }: Who & Where & Slot & Face) =>
      `${who} used the Witch to look at ${token(spot)} (${face}).`,
    swapLog: ({ who, first, second }: Who & Record<"first" | "second", Where & Slot>) =>
      `${who} swapped ${token(first)} with ${token(second)}.`,
    keepLog: ({ who }: Who) => `${who} left both tokens where they were.`,
  },
  king: {
    name: "King",
    brief: "Take a cube from a rat-free region to the palace.",
    ability:
      "Move one of your cubes from a region without rats to the palace, where it is safe for good.",
    chooseRegion: "King: Choose a rat-free region to take a cube from.",
    move: ({ where }: Where) => `Take a cube from ${where} to the palace`,
    log: ({ who, where }: Who & Where) =>
      `${who} used the King to take a cube from ${where} to the palace.`,
  },

  baker: {
    name: "Baker",
    brief: "Store a cube here. The next taker puts all on the map.",
    ability:
      "Put a cube from your reserve on this card. Whoever takes the card next must put all its cubes in one region of their choice, and they keep their owners.",
    tip: "Cubes on the Baker are safe, but whoever takes the card chooses where they all land.",
    amends: {
      place: "With an empty reserve, you place none anyway.",
      lastTurn: "An empty reserve does not count while its player has a cube on the Baker.",
      final:
        "When the round is over, the player after the Baker’s holder puts its cubes in one region.",
      notebook: "Cubes on the Baker are left out of the expected score.",
    },
    holds: ({ owners }: { owners: string[] }) => `On the card: ${listed(owners)}.`,
    move: "Put a cube on the Baker",
    warning: "Its next taker chooses where it lands.",
    log: ({ who, count }: Who & Count) => `${who} put a cube on the Baker, which now has ${count}.`,
    chooseRegion: ({ count }: Count) =>
      `Baker: Choose any region for the ${cubes(count)} on the card.`,
    dropMove: ({ where }: Where) => `Put the Baker’s cubes in ${where}`,
    dropIsLast: "The last outbreak follows.",
    dropLog: ({ who, where, owners }: Who & Where & { owners: string[] }) =>
      `${who} put the cubes from the Baker in ${where}: ${listed(owners)}.`,
    lastDropLog: ({ who }: Who) => `Cubes are left on the Baker, and ${who} chooses where they go.`,
  },
  serf: {
    name: "Serf",
    brief: "When a token you turn hits a rival, add a cube there.",
    ability:
      "Each time a token that you turn costs another player a cube, you may put one cube from your reserve in that region. It counts against the next token, and can be lost.",
    tip: "The Serf adds a cube of yours wherever a token that you turn costs a rival one.",
    amends: {
      final:
        "The Serf moves the plague one step, or leaves it, and the tokens there are turned at once, with his ability.",
      notebook: "The Serf’s new cubes are not allowed for.",
    },
    howToUse: "You are asked whenever a token that you turn costs a rival a cube.",
    chooseRegion: "Serf: Choose where the plague strikes now.",
    choose: ({ where }: Where) => `Serf: Add a cube in ${where}?`,
    move: ({ where }: Where) => `Add a cube in ${where}`,
    passMove: "Add no cube",
    log: ({ who, where }: Who & Where) => `${who} used the Serf to add a cube in ${where}.`,
    passLog: ({ who }: Who) => `${who} added no cube with the Serf.`,
  },
  courier: {
    name: "Courier",
    brief: "Swap 2 cubes of different players, anywhere.",
    ability:
      "Two cubes of different players, in any two regions, change places. Neither needs to be yours.",
    tip:
      "The Courier swaps any two players’ cubes, however far apart: yours to safety, theirs to the rats.",
    chooseFirst: "Courier: Choose the region of the first cube.",
    chooseOwner: "Courier: Choose whose cube goes.",
    chooseSecond: ({ who, where }: Who & Where) =>
      `Courier: Choose where ${who}’s cube goes from ${where}.`,
    chooseOther: "Courier: Choose whose cube comes back.",
    nobodyHere: "There are no cubes here.",
    sameRegion: "The other cube must be in another region.",
    sameOwner: "The two cubes must be different players’.",
    move: ({ first, second }: Pair) => `Swap ${cube(first)} with ${cube(second)}`,
    log: ({ who, first, second }: Who & Pair) =>
      `${who} used the Courier to swap ${cube(first)} with ${cube(second)}.`,
  },
  mayor: {
    name: "Mayor",
    brief: "Place a cube in every region that you rule.",
    ability:
      "Instead of your usual placing, put one cube in each region that you rule: where you have more cubes than each other player. Any extra cubes from other cards also go to regions that you rule.",
    tip:
      "Tap the Mayor instead of placing: you get a cube in every region where you alone have the most.",
    amends: { final: "The Mayor places one cube in a region that you rule." },
    rules: ({ who, regions }: Who & Regions) => `${who} rules ${listed(regions)}.`,
    move: "Place a cube in each region you rule",
    warning: "Instead of placing as usual.",
    chooseRegion: "Mayor: Choose a region that you rule for one cube.",
    chooseExtra: ({ count }: Count) =>
      `Mayor: Add a cube to a region that you rule (${count} more).`,
    passButton: "No more",
    passMove: "Place no more cubes",
    log: ({ who, regions }: Who & Regions) =>
      `${who} used the Mayor to place a cube in ${regions.length > 1 ? "each of " : ""}${
        listed(regions)
      }.`,
    extraLog: ({ who, where }: Who & Where) => `${who} placed an extra cube in ${where}.`,
    passLog: ({ who }: Who) => `${who} placed no more cubes.`,
  },
  bishop: {
    name: "Bishop",
    brief: "Place a bishop: no rats enter his region.",
    ability:
      "Place one of the 2 bishops in any region, or move one. No rat token spreads or moves to a region with a bishop, except by the Witch’s swap; those that are there stay.",
    tip: "No new rats enter a region with a bishop. He stays there whoever holds the card.",
    amends: { spread: "No token spreads to a region with a bishop." },
    pieces: ({ count }: Count) => count === 1 ? "1 bishop" : `${count} bishops`,
    effect: "Bishop: no rats enter.",
    offBoard: ({ count }: Count) => `Bishops still off the map: ${count}.`,
    chooseGoal: "Bishop: Choose the region that a bishop goes to.",
    chooseSource: "Bishop: Choose which bishop goes there.",
    newButton: "A new bishop",
    placeMove: ({ to }: Goal) => `Place a bishop in ${to}`,
    move: ({ from, to }: Journey) => `Move a bishop from ${from} to ${to}`,
    placeLog: ({ who, to }: Who & Goal) => `${who} placed a bishop in ${to}.`,
    log: ({ who, from, to }: Who & Journey) => `${who} moved a bishop from ${from} to ${to}.`,
  },
  nun: {
    name: "Nun",
    brief: "Place up to 3 nuns: each lowers the head count.",
    ability:
      "Up to 3 times in a row, place one of the 3 nuns in any region, or move one. Each nun lowers her region’s head count by 1, so that limits are reached later.",
    tip: "Each nun lowers a region’s head count by 1, for everyone there. Move up to 3 in a row.",
    amends: { limit: "Each nun in the region lowers the count by 1." },
    pieces: ({ count }: Count) => count === 1 ? "1 nun" : `${count} nuns`,
    effect: ({ count }: Count) => `Nuns: the head count is ${count} less.`,
    offBoard: ({ count }: Count) => `Nuns still off the map: ${count}.`,
    chooseGoal: "Nun: Choose the region that a nun goes to.",
    chooseSource: "Nun: Choose which nun goes there.",
    newButton: "A new nun",
    placeMove: ({ to }: Goal) => `Place a nun in ${to}`,
    move: ({ from, to }: Journey) => `Move a nun from ${from} to ${to}`,
    placeLog: ({ who, to }: Who & Goal) => `${who} placed a nun in ${to}.`,
    log: ({ who, from, to }: Who & Journey) => `${who} moved a nun from ${from} to ${to}.`,
  },
  crusader: {
    name: "Crusader",
    brief: "The plague goes 2 steps; see its tokens before turning.",
    ability:
      "Move the plague piece up to 2 steps. Before turning the first token, you may show everyone all the tokens there, and then choose their order. Any that are left over leave the game.",
    tip:
      "The Crusader sends the plague 2 steps, and can show all the tokens there before you pick their order.",
    amends: {
      final:
        "The Crusader moves the plague up to 2 steps, or leaves it, and the tokens there are shown and turned at once.",
    },
    howToUse: "Tap a lit region: the Crusader’s reach is included.",
    chooseRegion: "Crusader: Choose where the plague strikes now.",
    choose: "Choose a token to turn, or first show them all.",
    button: "Show all",
    move: ({ where }: Where) => `Show all the tokens in ${where}`,
    warning: "Any left unturned will leave the game.",
    shown: "The Crusader has shown it to everyone.",
    log: ({ who, where, faces }: Who & Where & Faces) =>
      `${who} used the Crusader to show the tokens in ${where} (${faces.join("; ")}).`,
    discardLog: ({ where, faces }: Where & Faces) =>
      `The tokens left in ${where} left the game without effect (${faces.join("; ")}).`,
  },
  soldier: {
    name: "Soldier",
    brief: "The plague goes 2 steps and may spread 1 more rat.",
    ability:
      "Move the plague piece up to 2 steps. If its new region has a rat token, you may spread one more token after the usual ones.",
    tip:
      "The Soldier sends the plague 2 steps, and may spread one more rat, which also brings the end nearer.",
    amends: {
      final:
        "The Soldier adds one token, unseen, to a region linked to the plague’s. If the supply is empty, it is one of those already turned, at random.",
    },
    howToUse: "Tap a lit region: the Soldier’s reach is included.",
    chooseRegion: "Soldier: Choose a region next to the plague for one rat.",
    chooseExtra: "Soldier: You may spread one more rat to a lit region.",
    passButton: "No more",
    passMove: "Spread no more rats",
    spare: "The Soldier drew it from the tokens that had been turned.",
    log: ({ who, where }: Who & Where) => `${who} used the Soldier to spread a rat to ${where}.`,
    spareLog: "With the supply empty, it was drawn from the tokens that had been turned.",
    passLog: ({ who }: Who) => `${who} spread no extra rat with the Soldier.`,
  },
  piper: {
    name: "Piper",
    brief: "Move your cube one step, and the rats follow.",
    ability:
      "Move one of your cubes to a linked region. The rat tokens of its old region follow, unseen, as many as there is room for; if not all fit, you choose which.",
    tip:
      "The Piper leads the rats away: one cube of yours moves a step, and its region’s tokens follow.",
    chooseSource: "Piper: Choose the region that your cube leaves.",
    chooseGoal: "Piper: Choose where it leads the rats.",
    chooseToken: "Piper: Not all fit. Choose a token to follow.",
    chooseSecond: "Piper: Choose one more token to follow.",
    move: ({ from, to, slots }: Journey & { slots: string[] }) =>
      `Lead ${slots.length > 1 ? "tokens" : "token"} ${listed(slots)} from ${from} to ${to}`,
    moveAlone: ({ from, to }: Journey) => `Move 1 cube from ${from} to ${to}, with no rats`,
    log: ({ who, from, to, count }: Who & Journey & Count) =>
      `${who} used the Piper to move a cube from ${from} to ${to}, and ${
        count === 1 ? "1 rat" : `${count || "no"} rats`
      } followed.`,
  },
  wizard: {
    name: "Wizard",
    brief: "Give your cube a potion, which takes one hit.",
    ability:
      "Put one of the 10 potions on a cube of yours that has none. When you are hit in that region, you lose a potion instead of a cube. Potions travel with their cubes, and score nothing.",
    tip: "The Wizard’s potion takes one hit in place of a cube, and stays whoever holds the card.",
    amends: { loss: "A player with a potion in the region loses that instead of a cube." },
    pieces: ({ who, count }: Who & Count) =>
      `${who} ${count === 1 ? "1 potion" : `${count} potions`}`,
    effect: "Potions: each takes one hit for its owner.",
    offBoard: ({ count }: Count) => `Potions still off the map: ${count}.`,
    chooseRegion: "Wizard: Choose the region where your cube gets a potion.",
    move: ({ where }: Where) => `Put a potion on a cube in ${where}`,
    log: ({ who, where }: Who & Where) =>
      `${who} used the Wizard to put a potion on a cube in ${where}.`,
    carriedLog: ({ count }: Count) =>
      `${count === 1 ? "1 potion" : `${count} potions`} went along.`,
    leftLog: "Its potion left the map.",
    spentLog: ({ losses }: { losses: (Who & Count)[] }) =>
      `${
        listed(losses.map(({ who, count }) =>
          `${who} lost ${count === 1 ? "1 potion" : `${count} potions`}`
        ))
      }.`,
  },
  emperor: {
    name: "Emperor",
    brief: "Place up to 3 walls, which close links.",
    ability:
      "Up to 3 times in a row, place one of the 3 walls on a road or sea lane, or move one. Neither the plague piece nor a token or cube that moves along links can cross it.",
    tip:
      "A wall closes a road to the plague, rats and cubes. Tap the Emperor, then the regions on both sides.",
    amends: {
      plague:
        "It cannot cross a wall, and stays where it is if walls shut it in. Nor do rats spread across one.",
    },
    walledFrom: ({ regions }: Regions) => `Walled off from ${listed(regions)}.`,
    link: ({ one, other }: { one: string; other: string }) => `${one}–${other}`,
    offBoard: ({ count }: Count) => `Walls still off the map: ${count}.`,
    chooseGoal: "Emperor: Choose a region on one side of the wall.",
    chooseOtherSide: "Emperor: Choose the region on its other side.",
    chooseSource: "Emperor: Choose which wall goes there.",
    allWalled: "Every link from here has a wall already.",
    alreadyWalled: ({ where }: Where) => `The link to ${where} has a wall already.`,
    notLinked: ({ where }: Where) => `Choose a region that is linked to ${where}.`,
    newButton: "A new wall",
    warning: "If the plague is left one way, it may move on by itself.",
    placeMove: ({ to }: Goal) => `Place a wall on ${to}`,
    move: ({ from, to }: Journey) => `Move the wall from ${from} to ${to}`,
    placeLog: ({ who, to }: Who & Goal) => `${who} placed a wall on the link ${to}.`,
    log: ({ who, from, to }: Who & Journey) =>
      `${who} moved a wall from the link ${from} to ${to}.`,
  },
  queen: {
    name: "Queen",
    brief: "With the largest area, place 2 cubes more.",
    ability:
      "Your area is your largest group of linked regions that have your cubes. While it is larger than each other player’s, you may place exactly 2 cubes more, even in a region without rats.",
    tip: "The Queen places 2 cubes more while your cubes span the largest group of linked regions.",
    amends: { final: "The Queen, if your area is the largest, places 2 cubes in any region." },
    areas: ({ areas }: { areas: (Who & Count)[] }) =>
      `Areas: ${listed(areas.map(({ who, count }) => `${who} ${count}`))}.`,
    howToUse: "Tap a region: the 2 extra cubes are offered there.",
    chooseRegion: "Queen: Choose any region for her cubes.",
    move: ({ where }: Where) => `Place the Queen’s cubes in ${where}`,
    log: ({ who, where, count }: Who & Where & Count) =>
      `${who} used the Queen to place ${cubes(count)} in ${where}.`,
  },
};
