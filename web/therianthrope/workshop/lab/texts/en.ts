/** The lab's page in English. */

import { counted, type Slots } from "../../../texts/slots.ts";

export const en = {
  kinds: { measure: "Measure", compare: "Compare", sweep: "Sweep", tune: "Tune" },
  lab: {
    what: "Ask the lab to",
    about: {
      measure:
        "Bots play your set against each other thousands of times, to see whether it is fair and what each card is worth.",
      compare: "Bots play two versions on the same deals, to tell which is better, and in what.",
      sweep: "Bots play each value of one number on the same deals.",
      tune:
        "Mark the numbers that may move. The lab searches for the fewest changes that meet your goals.",
    },
    games: "Games",
    quick: ({ games }: Slots<"games">) => `Quick: ${games}`,
    full: ({ games }: Slots<"games">) => `Full: ${games}`,
    start: "Start",
    waiting: "Waiting for another run to finish…",
    progress: ({ played, games }: Slots<"played" | "games">) => `${played} of ${games} games`,
    stop: "Stop",
    lost: "The last run is not on the server: it was cut short, or its report was deleted.",
    outcome: ({ kind, number }: Slots<"kind" | "number">) => `${kind}: v${number}`,
    stale: "The draft differs from that version.",
  },
  compare: {
    this: "This one",
    other: "Against",
    otherSet: "The other set",
    draft: "The draft",
    builtIn: "The built-in set",
    nothing: "There is no other version yet. Save this one, and change something.",
    differences: "Differences",
    aboutDifferences: "Bold figures differ from the first column by more than chance.",
  },
  numbers: {
    add: "Choose a number…",
    name: ({ names }: { names: string[] }) => names.join(" · "),
    noRange: "Type two whole numbers for each, the lower first.",
    notSwept: ({ fewest, most }: Slots<"fewest" | "most">) =>
      `Type a range of ${fewest} to ${most} whole numbers, the lower end first.`,
    now: ({ value }: Slots<"value">) => `now ${value}`,
    from: ({ name }: Slots<"name">) => `${name}: from`,
    to: ({ name }: Slots<"name">) => `${name}: to`,
  },
  keys: {
    cost: "Cost",
    amount: "Amount",
    count: "How many",
    draw: "Cards drawn",
    speakers: "Speakers",
    lasts: "Days",
    times: "Times",
    daily: "Each dawn",
    wounds: "Wounds",
    when_executed: "If executed",
    when_attacked: "If attacked",
    damage: "Damage",
    resolve: "Resolve",
  },
  tune: {
    goalsHeading: "Goals",
    goals: {
      fair: "Fair to the first player",
      length: "A game of 4.5 to 7 days",
      cards: "Every card worth playing",
      decks: "Decks that match each other",
      depth: "Reading, not guessing",
    },
    time: "At most",
    minutes: ({ count }: Slots<"count">) => `${count} min`,
    searching: "Searching…",
    found: ({ tried, count }: Slots<"tried" | "count">) =>
      `The lab tried ${counted(tried, "set")}, and offers ${count} that met your goals.`,
    notFound: ({ tried }: Slots<"tried">) =>
      `The lab tried ${counted(tried, "set")}, and none met all your goals. These came nearest.`,
    moved: ({ name, from, to }: Slots<"name" | "from" | "to">) => `${name}: ${from} → ${to}`,
    unchanged: "As it is",
    confirmed: ({ games, met, of }: Slots<"games" | "met" | "of">) =>
      `On ${games} fresh deals, ${met} of ${of} figures met their goals.`,
    missed: ({ name, value, interval, goal }: Slots<"name" | "value" | "interval" | "goal">) =>
      `${name}: ${value} (${interval}), where the goal is ${goal}.`,
    atLeast: ({ least }: Slots<"least">) => `${least} or more`,
    atMost: ({ most }: Slots<"most">) => `${most} or less`,
    take: "Use this",
    taken: "The draft now has these changes.",
  },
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
