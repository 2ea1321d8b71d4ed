/** The duel's table in English: its terms and its board. */

import { listed } from "../../shell/kit/language.ts";
import { counted, type Slots } from "./slots.ts";

export const en = {
  // How sentences and names are run together
  sentences: ({ each }: { each: string[] }) => each.join(" "),
  both: ({ names }: { names: string[] }) => listed(names),
  either: ({ names }: { names: string[] }) => names.join(" or "),
  cardNames: ({ names }: { names: string[] }) => listed(names),
  character: ({ name }: Slots<"name">) => `the ${name}`,
  charactersOf: ({ owner, names }: Slots<"owner" | "names">) => `${owner}'s ${names}`,
  withRole: ({ name, role }: Slots<"name" | "role">) => `${name} (${role})`,
  dayNumber: ({ day }: Slots<"day">) => `Day ${day}`,
  claim: ({ roles }: { roles: string[] }) => `${roles.join(" or ")} claim`,
  penalties: { liar: "Penalty for a lie", doubter: "Penalty for a false doubt" },

  // The rule book's terms
  terms: {
    full: "full moon",
    last_quarter: "last quarter",
    new: "new moon",
    first_quarter: "first quarter",
    human: "human",
    wolf: "wolf",
    beast: "other beastfolk",
    beastfolk: "beastfolk",
    day: "day",
    dusk: "dusk",
    guard: "guard",
    night: "night",
    resolve: "Resolve",
    damage: "Damage",
    wounds: "Wounds",
    moon: "Moon",
  },

  // What the steps of a day, the moon and the counters mean
  explained: {
    draw: ({ count }: Slots<"count">) => `From day 2, first draw ${counted(count, "card")}.`,
    day: "Play at most one resolve card, and as many ability cards as you can pay for.",
    dusk:
      "Play any dusk cards, then execute one character of the other village. The dead keep their roles secret.",
    guard:
      "Secretly choose one of your own for your hunter to guard tonight. Once he has been executed or killed you cannot, but you are still asked, so that his death does not show.",
    night:
      "Play any night cards that suit the moon, then attack one character of the other village.",
    optionalAttack: "You may also attack nobody.",
    moon:
      "The moon steps on each day: full, last quarter, new, first quarter. A night card costs nothing, but needs one of the moons that it shows.",
    resolve: ({ limit }: Slots<"limit">) =>
      `Resolve pays for ability cards by day and at dusk. Resolve cards give it, and it carries over, up to ${limit}.`,
    damage: ({ limit }: Slots<"limit">) =>
      `Wolves take damage when they meet a guard or another wolf. Every ${limit} damage kills one wolf of that village.`,
    neverHeals: "It never heals.",
    guards: ({ limits }: Slots<"limits">) =>
      `A guard is wounded each time they stop an attack. With enough wounds they die, and all see who they were. The counts are in this order: ${limits}.`,
    guardLimit: ({ role, limit }: Slots<"role" | "limit">) => `${role} (dies at ${limit})`,
    wounds: ({ limit }: Slots<"limit">) =>
      `The hunter is wounded each time he stops an attack. At ${
        counted(limit, "wound")
      } he dies, and all see who he was.`,
  },

  // A move, on its button and in a hint
  move: {
    assign: ({ role }: Slots<"role">) => `Place the ${role}`,
    play: ({ card }: Slots<"card">) => `Play ${card}`,
    playOn: ({ card, whom }: Slots<"card" | "whom">) => `Play ${card} on ${whom}`,
    layOn: ({ card, whom }: Slots<"card" | "whom">) => `Lay ${card} on ${whom}`,
    layFaceDown: ({ card }: Slots<"card">) => `Lay ${card} face down`,
    layFaceDownOn: ({ card, whom }: Slots<"card" | "whom">) => `Lay ${card} face down on ${whom}`,
    speak: ({ whom, role }: Slots<"whom" | "role" | "claim">) =>
      `Have ${whom} come out as the ${role}`,
    doubt: ({ card }: Slots<"card">) => `Doubt ${card}`,
    trust: ({ card }: Slots<"card">) => `Trust ${card}`,
    choose: ({ whom, source }: Slots<"whom" | "source">) => `Choose ${whom} for ${source}`,
    name: ({ whom, role }: Slots<"whom" | "role">) => `Guess “${role}” for ${whom}`,
    discard: ({ card }: Slots<"card">) => `Discard ${card}`,
    take: ({ card }: Slots<"card">) => `Take ${card}`,
    option: ({ number }: Slots<"number">) => `Choose option ${number}`,
    swap: "Swap",
    keep: "Pretend",
    done: "End the day",
    execute: ({ whom }: Slots<"whom">) => `Execute ${whom}`,
    guard: ({ whom }: Slots<"whom">) => `Guard ${whom}`,
    attack: ({ whom }: Slots<"whom">) => `Attack ${whom}`,
    lose: ({ whom }: Slots<"whom">) => `Give up ${whom}`,
    nobody: {
      execute: "Execute nobody",
      guard: "Guard nobody",
      guardMore: "Nobody else",
      attack: "Attack nobody",
      lose: "Go on",
      choose: "Go on",
    },
  },

  // The same moves, as the questions that confirm them
  askMove: {
    assign: ({ role }: Slots<"role">) => `Place the ${role}?`,
    play: ({ card }: Slots<"card">) => `Play ${card}?`,
    playOn: ({ card, whom }: Slots<"card" | "whom">) => `Play ${card} on ${whom}?`,
    layOn: ({ card, whom }: Slots<"card" | "whom">) => `Lay ${card} on ${whom}?`,
    layFaceDown: ({ card }: Slots<"card">) => `Lay ${card} face down?`,
    layFaceDownOn: ({ card, whom }: Slots<"card" | "whom">) => `Lay ${card} face down on ${whom}?`,
    speak: ({ whom, role }: Slots<"whom" | "role" | "claim">) =>
      `Have ${whom} come out as the ${role}?`,
    doubt: ({ card }: Slots<"card">) => `Doubt ${card}?`,
    trust: ({ card }: Slots<"card">) => `Trust ${card}?`,
    choose: ({ whom, source }: Slots<"whom" | "source">) => `Choose ${whom} for ${source}?`,
    name: ({ whom, role }: Slots<"whom" | "role">) => `Guess “${role}” for ${whom}?`,
    discard: ({ card }: Slots<"card">) => `Discard ${card}?`,
    take: ({ card }: Slots<"card">) => `Take ${card}?`,
    option: ({ number }: Slots<"number">) => `Choose option ${number}?`,
    swap: "Swap?",
    keep: "Pretend?",
    done: "End the day?",
    execute: ({ whom }: Slots<"whom">) => `Execute ${whom}?`,
    guard: ({ whom }: Slots<"whom">) => `Guard ${whom}?`,
    attack: ({ whom }: Slots<"whom">) => `Attack ${whom}?`,
    lose: ({ whom }: Slots<"whom">) => `Give up ${whom}?`,
    nobody: {
      execute: "Execute nobody?",
      guard: "Guard nobody?",
      guardMore: "Guard nobody else this time?",
      attack: "Attack nobody?",
      lose: "Go on?",
      choose: "Go on?",
    },
  },

  // The small print under such a question
  confirm: {
    noDamage: "Tonight's attacks bring you no damage.",
    damageFrom: {
      knownWolf: "This wolf would deal you 1 damage.",
      guardOrWolf: "A guard or a wolf would deal you 1 damage.",
      wolf: "A wolf would deal you 1 damage.",
      guard: "A guard would deal you 1 damage.",
    },
    lossFrom: {
      knownWolf: "This wolf would deal you 1 damage, and kill one of your wolves.",
      guardOrWolf: "A guard or a wolf would deal you 1 damage, and kill one of your wolves.",
      wolf: "A wolf would deal you 1 damage, and kill one of your wolves.",
      guard: "A guard would deal you 1 damage, and kill one of your wolves.",
    },
    toll: {
      executed: ({ role, price }: Slots<"role" | "price">) =>
        `Executing a ${role} has a price: ${price}.`,
      attacked: ({ role, price }: Slots<"role" | "price">) =>
        `Attacking a ${role} has a price: ${price}.`,
    },
    roleKnown: ({ role }: Slots<"role">) => `Their role is ${role}.`,
    roleStaysSecret: "Their role is not announced.",
    guardStaysSecret: "The enemy is not told who.",
    lastWound: "One more wound kills your hunter.",
    lastWoundOf: ({ role }: Slots<"role">) => `One more wound kills your ${role}.`,
    lastWolf: "This is your last wolf.",
    wolfIsShown: "All will see that this was a wolf.",
    staysSecret: "The enemy is not told.",
    noGuardStaysSecret: "The enemy is not told.",
    resolveCardLeft: "You have not played a resolve card.",
    cardsLeft: "You still have cards to play.",
    resolveCapped: ({ limit }: Slots<"limit">) => `Resolve stops at ${limit}.`,
    littleToDrain: ({ resolve }: Slots<"resolve">) => `The enemy has ${resolve}.`,
    readsFalsely: ({ roles }: Slots<"roles">) => `A ${roles} reads falsely.`,
    diesOfIt: ({ roles }: Slots<"roles">) => `A ${roles} dies of it.`,
    alibiTooLate: "The enemy has already executed today.",
    useless: "It would change nothing now.",
    mayFire: ({ names }: Slots<"names">) => `It may set off ${names}.`,
    faceDownCard: "a face-down card",
    rolePower: ({ role }: Slots<"role">) => `the ${role}`,
    speakers: ({ whom, role }: Slots<"whom" | "role" | "claim">) => `As the ${role}: ${whom}.`,
    lie: ({ steps }: Slots<"steps">) => `This is a lie. If doubted, it fails and you pay: ${steps}`,
    bluff: ({ role }: Slots<"role">) => `With no living ${role}, it will do nothing when it fires.`,
    kindIsShown: ({ kind }: Slots<"kind">) => `All will see that this is ${kind}.`,
  },

  // The prompt line, for whoever is not to move
  waiting: {
    arrange: ({ who }: Slots<"who">) => `Waiting for ${who} to arrange.`,
    day: ({ who }: Slots<"who">) => `It is ${who}'s day.`,
    dusk: ({ who }: Slots<"who">) => `${who} is choosing whom to execute.`,
    guard: ({ who }: Slots<"who">) => `${who} is choosing whom to guard.`,
    night: ({ who }: Slots<"who">) => `${who} is choosing whom to attack.`,
    disguise: ({ who }: Slots<"who">) => `${who} is deciding whether to swap.`,
    lose: ({ who }: Slots<"who">) => `${who} must give up a wolf.`,
    speak: ({ who }: Slots<"who">) => `${who} is naming speakers.`,
    doubt: ({ who, source }: Slots<"who" | "source">) =>
      `${who} is deciding whether to doubt ${source}.`,
    choose: ({ who, source }: Slots<"who" | "source">) =>
      `${who} is making a choice for ${source}.`,
    over: "The duel is over.",
  },

  // The prompt line, for the seat to move
  prompt: {
    arrange: "Hide your roles. Tap two to swap them.",
    arrangeHeld: ({ role }: Slots<"role">) => `Where should the ${role} go?`,
    arranged: "This is your village. Only you see its roles.",
    shuffle: "Shuffle",
    ready: "Ready",
    day: "Your day. Tap a card to play it.",
    dayWithoutCards: "Your day. No card can be played now.",
    execute: "Dusk. Whom will you execute?",
    nobodyToExecute: "Dusk. There is nobody you can execute.",
    guard: "Which of your own will you guard tonight?",
    roleGuards: ({ role }: Slots<"role">) => `Whom will your ${role} guard tonight?`,
    guardedSoFar: ({ whom }: Slots<"whom">) => `Guarded so far: ${whom}.`,
    roleCannotGuard: ({ role }: Slots<"role">) => `Your ${role} cannot guard.`,
    cannotGuard: "You cannot guard.",
    cannotGuardInSecret: "The enemy is not told.",
    attack: "Night. Whom will you attack?",
    nobodyToAttack: "Night. There is nobody you can attack.",
    turnsLeft: ({ count }: Slots<"count">) => `${count} to go.`,
    cardsFirst: "You may play cards first.",
    lose: "Which wolf will you give up?",
    whyLose: "The damage kills one of your wolves.",
    nobodyToLose: "You have no wolf left to give up.",
    swap: "Swap their roles?",
    tapTarget: "Tap a target.",
    tapMiddle: "Tap the middle one.",
    tapFirst: "Tap the first.",
    tapSecond: "Tap the second.",
    cancel: "Cancel",
    speakers: ({ count, role }: Slots<"count" | "role" | "claim">) =>
      `Tap ${count} of your own to come out as the ${role}.`,
    moreSpeakers: ({ count, role }: Slots<"count" | "role" | "claim">) =>
      `Tap ${count} more to come out as the ${role}.`,
    mustInclude: ({ whom }: Slots<"whom">) => `One must be ${whom}.`,
    lieWithout: ({ whom }: Slots<"whom">) => `Without ${whom}, it is a lie.`,
    anyoneLies: "Whoever speaks, it is a lie.",
    lastClaim: ({ whom }: Slots<"whom">) => `Before: ${whom}.`,
    again: "As before",
    lie: "Lie",
    doubt: ({ who, card }: Slots<"who" | "card">) => `${who} plays ${card}. Is it a lie?`,
    playedOn: ({ whom }: Slots<"whom">) => `Target: ${whom}.`,
    claimed: ({ whom, role }: Slots<"whom" | "role" | "claim">) =>
      `As the ${role}: ${whom}. It is a lie if no speaker is real.`,
    claimedAlive: ({ who, role }: Slots<"who" | "role">) =>
      `It is a lie if ${who} has no living ${role}.`,
    asks: ({ source, question }: Slots<"source" | "question">) => `${source}: ${question}`,
    asReadBy: ({ who, text }: Slots<"who" | "text">) => `As ${who} reads it: “${text}”`,
    oneOfKind: ({ kind }: Slots<"kind">) => `Tap one of your ${kind}.`,
    noneOfKind: ({ kind }: Slots<"kind">) => `You have no ${kind} to choose from.`,
    noneIsShown: "The enemy will learn that there are none.",
    role: ({ whom }: Slots<"whom">) => `Guess the role of ${whom}.`,
    card: {
      discard: "Tap a card of your hand to discard.",
      search: "Tap a card of your deck to take.",
      recover: "Tap one of your discards to take back.",
    },
    option: "Choose one.",
    optionsOf: ({ who }: Slots<"who">) => `They are ${who}'s to carry out, so “the enemy” is you.`,
  },

  // The answers that take the hand's place
  reply: {
    option: ({ number }: Slots<"number">) => `Option ${number}`,
    trust: "Trust",
    takesEffect: ({ text }: Slots<"text">) => `It goes ahead: “${text}”`,
    doubt: "Doubt",
    ifLie: ({ steps }: Slots<"steps">) => `If a lie, it fails. ${steps}`,
    ifTrue: ({ steps }: Slots<"steps">) => `If true: ${steps}`,
  },
  hand: { lie: "Lie", ability: "Once", toTake: "Cards to take" },

  // The track, the scoreboard and the hand
  board: {
    eve: "Eve",
    moonHidden: "Moon hidden",
    village: ({ name }: Slots<"name">) => `${name}'s village`,
    players: "Players",
    first: "first",
    second: "second",
    goesFirst: ({ name }: Slots<"name">) => `${name} goes first.`,
    goesSecond: ({ name }: Slots<"name">) => `${name} goes second.`,
    hand: "Hand",
    deck: "Deck",
    discards: "Discards",
    notebook: "Notes",
    handOf: ({ name }: Slots<"name">) => `${name}'s hand`,
    emptyHand: "No cards in hand",
    notNow: "It cannot be played now.",
    orphan: ({ role }: Slots<"role">) => `This village has no living ${role}.`,
  },

  // A character, and the answers pinned on them
  about: {
    unknown: "?",
    roleUnknown: "Their role is secret.",
    dead: "Dead.",
    guarded: "Guarded tonight.",
    sheltered: "Has an alibi: cannot be executed today.",
    pinned: ({ day, text }: Slots<"day" | "text">) => `Day ${day}: ${text}`,
    doubtful: "(Roles may have changed since.)",
    odds: ({ chances }: Slots<"chances">) => `Notebook: ${chances}.`,
    roughOdds: ({ chances }: Slots<"chances">) => `Notebook, estimated from samples: ${chances}.`,
    neighbours: ({ names }: Slots<"names">) => `Lives beside ${names}.`,
    unharmedPin: "unharmed",
    hunterPin: "hunter",
    roughly: "est.",
    secretPin: "secret",
    deniedPin: ({ kind }: Slots<"kind">) => `not ${kind}`,
    claimPin: ({ roles }: { roles: string[]; claim: string }) => `“${roles.join("/")}”`,
    shortClaimPin: ({ roles }: { roles: string[]; claim: string }) =>
      [...roles[0]].slice(0, 4).join(""),
  },

  // Cards in play
  inPlay: {
    title: "Cards in play",
    faceDown: "Face-down card",
    laid: ({ who, card, day }: Slots<"who" | "card" | "day">) =>
      `${who} played ${card} on day ${day}.`,
    laidFaceDown: ({ who, card, day }: Slots<"who" | "card" | "day">) =>
      `${who} laid ${card || "a card"} face down on day ${day}.`,
    liesOn: ({ whom }: Slots<"whom">) => `It lies on ${whom}.`,
    daysLeft: ({ days }: { days: number }) =>
      days === 1 ? "Today is its last day." : `It has ${days} days left, today included.`,
    mayBe: ({ cards, count }: Slots<"cards" | "count">) =>
      count === 1 ? `It can only be ${cards}.` : `It is one of ${cards}.`,
    looksLike: ({ cards, count }: Slots<"cards" | "count">) =>
      count === 1
        ? "No other card would fit, so both players can tell."
        : `To the other player it could be any of ${cards}.`,
    needs: ({ role }: Slots<"role">) => `Needs a living ${role} when it fires.`,
    reads: ({ card, text }: Slots<"card" | "text">) => `${card}: ${text}`,
  },

  // The sheet of a seat's cards
  piles: {
    title: ({ name }: Slots<"name">) => `${name}'s cards`,
    sizes: ({ hand, deck }: Slots<"hand" | "deck">) => `In hand: ${hand}. In the deck: ${deck}.`,
    forGood: "Played cards are discarded face up, and never come back.",
    abilities: "Abilities not yet played",
    known: ({ count, hand }: Slots<"count" | "hand">) =>
      `Known to be in hand (${count} of ${hand})`,
    noDiscards: "None yet.",
  },

  // The notebook's sheet
  notebook: {
    title: ({ name }: Slots<"name">) => `Notes on ${name}'s village`,
    about:
      "The figure under each character is their chance of being a wolf, from the facts known so far.",
    inexact:
      "There was too much to count exactly, so these chances are estimated from samples. Even 0% and 100% are not certain.",
    roles: "Chance of each role (%)",
    character: "Character",
    lives: "Who still lives",
    role: "Role",
    alive: "Chance alive",
    lastProved: "Last proved alive",
    unseen: "Cards still in hand or deck",
  },

  // The characters, by the trade that each is known by
  characters: {
    pieman: "pieman",
    florist: "florist",
    smith: "smith",
    nun: "nun",
    farmer: "farmer",
    tailor: "tailor",
    mayor: "mayor",
    painter: "painter",
    fisher: "fisher",
    maid: "maid",
    doctor: "doctor",
    bard: "bard",
    cook: "cook",
    sentry: "sentry",
    herder: "herder",
    cooper: "cooper",
    dyer: "dyer",
    clerk: "clerk",
    nurse: "nurse",
    carter: "carter",
    grocer: "grocer",
    piper: "piper",
    roofer: "roofer",
    lady: "lady",
    sexton: "sexton",
    tanner: "tanner",
    pupil: "pupil",
    ostler: "ostler",
    furrier: "furrier",
    vintner: "vintner",
    miller: "miller",
    dancer: "dancer",
    priest: "priest",
    weaver: "weaver",
    butcher: "butcher",
    teacher: "teacher",
    sailor: "sailor",
    midwife: "midwife",
    logger: "logger",
    singer: "singer",
    trader: "trader",
    potter: "potter",
    ranger: "ranger",
    barber: "barber",
    pilgrim: "pilgrim",
    brewer: "brewer",
    actor: "actor",
    miner: "miner",
    joiner: "joiner",
    nanny: "nanny",
    judge: "judge",
    diver: "diver",
    tinker: "tinker",
    scholar: "scholar",
    cobbler: "cobbler",
    glazier: "glazier",
    courier: "courier",
    hermit: "hermit",
    hatter: "hatter",
    reaper: "reaper",
  },
};
