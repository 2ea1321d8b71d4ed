/** The workshop in English. */

import { counted, type Slots } from "../../texts/slots.ts";

export const en = {
  // The head of the page
  bench: {
    unnamed: "Unnamed set",
    size: ({ characters, cards }: Slots<"characters" | "cards">) =>
      `${counted(characters, "character")}, ${counted(cards, "card")}.`,
    mendFaults: "Mend the faults below to play it.",
    kept: "Your changes are kept in this browser.",
    playBot: "Play a bot",
    playFriend: "Play a friend",
    parts: "Parts of the set",
  },

  // Its tabs
  tabs: {
    roles: "Roles",
    cards: "Cards",
    numbers: "Rules",
    lab: "Lab",
  },

  // The draft's file
  files: {
    download: "Download",
    upload: "Open a file",
    print: "Print cards",
    reset: "Start over",
    replace: "Replace it",
    willBeReplaced: "Your draft will be replaced. To keep it, download it first.",
    askOpen: ({ name }: Slots<"name">) => `Open ${name}?`,
    open: "Open",
    opened: ({ name }: Slots<"name">) => `Opened ${name}.`,
    faulty: ({ name }: Slots<"name">) => `${name} has faults`,
    unchanged: "Your draft is unchanged.",
    otherGame: "That set is for another game.",
    atLine: ({ line }: Slots<"line">) => `Line ${line}: `,
    atKey: ": ",
  },

  // The roles and cards
  gallery: {
    add: {
      roles: "New role",
      cards: "New card",
    },
    newName: { roles: "New role", cards: "New card" },
    faulty: "Needs mending",
    doubted: "Take a look",
    done: "Done",
    duplicate: "Duplicate",
    delete: "Delete",
    confirmDelete: "Delete",
    willBeDeleted: ({ name }: Slots<"name">) => `${name} will be deleted from the draft.`,
    stillNeeded: ({ cards }: Slots<"cards">) => `You must then choose another role for ${cards}.`,
    leavesDecks: "It also leaves every deck.",
    endsLies: "No other card may be lied about, so the rule on lies goes too.",
    stillNamed: ({ name, names }: Slots<"name" | "names">) =>
      `${name} cannot be deleted while the rules of ${names} name it. Change those first, or set its count to 0.`,
  },

  // What the forms share
  form: {
    japaneseName: "Name in Japanese",
    englishName: "Name in English",
    japaneseFlavour: "Flavour text in Japanese",
    englishFlavour: "Flavour text in English",
    kept:
      "These parts have no form. They are kept as they are; to change them, download the file and edit it:",
    less: ({ label }: Slots<"label">) => `${label}: less`,
    more: ({ label }: Slots<"label">) => `${label}: more`,
  },

  // A role's form
  role: {
    count: "How many",
    nature: "Nature",
    traits: "Traits",
    readsAs: "When divined, reads as",
    readsTrue: "What it is",
    diesWhenDivined: "Dies when divined",
    guards: "Guards at night (a role of one character)",
    whenExecuted: "Whoever executes it…",
    whenAttacked: "Whoever attacks it…",
    takesDamage: "takes damage",
    losesResolve: "loses resolve",
  },

  // A card's form
  card: {
    effect: "Effect",
    needs: "Needs a living",
    needsOneOf: "Needs one of these alive",
    count: "Copies in a deck",
    countIn: ({ deck }: Slots<"deck">) => `Copies in ${deck}`,
    amount: "Amount",
    amountOf: {
      gain: "Amount of resolve",
      drain: "Amount of resolve",
    },
    cost: "Cost",
    draw: "Cards drawn after it",
    phases: "Phases",
    moons: "Moons",
  },

  // The set's own form
  numbers: {
    name: "The set's name",
    hand: "Cards in the first hand",
    draw: "Cards drawn each day",
    resolve_cap: "Most resolve",
    damage_per_wolf: "Damage that kills a wolf",
    hunter_wounds: "Wounds that kill the hunter",
    first_resolve: "The first player's resolve at the start",
    optional_attack: "A player may attack nobody",
  },

  // Starting the lab
  lab: {
    about:
      "Bots play your set against each other thousands of times, to see whether it is fair and what each card is worth.",
    games: "Games",
    quick: ({ games }: Slots<"games">) => `Quick: ${games}`,
    full: ({ games }: Slots<"games">) => `Full: ${games}`,
    compare: "Compare with the built-in set",
    start: "Measure",
    waiting: "Waiting for another run to finish…",
    progress: ({ played, games }: Slots<"played" | "games">) => `${played} of ${games} games`,
    stop: "Stop",
    stale: "The draft has changed since these results.",
  },

  // What it found
  examples: {
    heading: "Games worth a look",
    another: "Another game, by its number",
    number: ({ games }: { games: number }) => `Its number, from 1 to ${games}`,
    open: "Watch the replay",
    openWithout: "Watch it without",
  },
  results: {
    heading: "What the lab found",
    level: {
      problem: "Problem",
      caution: "Caution",
      note: "Note",
      good: "Good",
    },
    firstWins: "First player wins",
    draws: "Draws",
    blind: "Blind executions",
    length: "Days in a game",
    interval: ({ low, high }: Slots<"low" | "high">) => `${low} to ${high}`,
    precision: ({ games, points }: Slots<"games" | "points">) =>
      `From ${games} games, which can detect an effect of ${points} points. The small figures are intervals.`,
    report: "Open the full report",
    csv: "The games as CSV",
    cardWorths: "Win rate lost without each card, in points",
    roleWorths: "Win rate lost if a role dies early, in points",
  },
};
