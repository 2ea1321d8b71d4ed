/** What teaches the duel, in English. */

import { counted, type Slots } from "../../texts/slots.ts";

export const en = {
  // The five pictures
  primer: {
    arrange:
      "Each of you has a village, and secretly gives everyone in it a role. Some are wolves.",
    day:
      "By day, play cards to question the other village. A card works only while its role lives in yours.",
    claim:
      "By day, your seer comes out among false seers, and then divines daily. A wolf can be one of the false ones.",
    dusk: "At dusk, execute one enemy. The dead keep their secret, so was it a wolf?",
    night:
      "By night your wolves attack, and your hunter guards. Wolves that meet a guard or a wolf take damage, and can die of it.",
    victory: "Kill the other village's last wolf, and you win.",
  },

  // The tips of a first game, by phase
  tips: {
    arrange: "The enemy cannot see your roles, but may guess your habits. If in doubt, shuffle.",
    day: "Playing a card face up tells the enemy that the role it needs is alive.",
    dusk: "The executed keep their roles secret, so you will not be told if you hit a wolf.",
    guard: "A guard that holds damages their wolves, but wounds your hunter too.",
    night: "An attack that gets through is also a clue: humans die, and beastfolk do not.",
    disguise: "The enemy cannot tell whether you swap or only pretend.",
    lose: "If the enemy has already found one of your wolves, give up that one.",
    speak: "Speakers draw attacks. Put a wolf among them, and the attacker risks damage too.",
    comeOut:
      "A card with a speech bubble makes a role come out. Name the true one and some decoys; wolves make good decoys.",
    spareSpeakers: "Executing a true speaker has a price. Hunt the speakers by night instead.",
    guardSpeakers:
      "The enemy knows that one speaker is true. Guess whom they will try, and guard there.",
    huntSpeakers: "One of each claim's speakers is true. Kill that one, and the power ends.",
    brink: "One more damage kills one of your wolves. You may attack nobody.",
    faceDown: "Tap a face-down card to see which cards it could be.",
    doubt: "If unsure, the notebook shows how likely it is that the role still lives.",
  },

  // The lesson's notes, in order
  lesson: {
    arrange:
      "Each village hides two wolves. Kill both of the enemy's to win. This time your roles are placed for you: press Ready.",
    gainResolve:
      "It is day. Ability cards cost resolve, which one resolve card a day gives you. Tap Gossip, then confirm.",
    divine:
      "A card needs the role named on it to be alive in your village. Your seer lives, so play Divination on the dancer.",
    hint:
      "The dancer is beastfolk: a wolf or the fox. Whenever you are unsure, a hint shows a move and why. Now end the day.",
    pins:
      "Both players see every answer, and it stays pinned on the character. Now it is the enemy's day.",
    dusk: "After the day comes dusk, when each player must execute someone in the other village.",
    notebook:
      "Open the notebook to see each character's chance of being a wolf. Execute the likeliest: the dancer, at 67%.",
    secretDead:
      "The dead keep their roles secret, so you cannot be sure that this was a wolf. Now the enemy executes.",
    guard:
      "The gifted are those with a power, like your seer and your hunter. The hunter guards in secret: guard the florist, your seer.",
    attack:
      "At night your wolves attack. Kill one of the gifted, and the cards that need that role are useless. Attack the priest.",
    killed: "The priest died, so he was human. Now the enemy's wolves come.",
    guardHeld:
      "Your guard held! Their wolves took 1 damage, and your hunter a wound. Day 2 begins: play the Gossip that you drew.",
    survey:
      "Resolve carries over, so you have 3. Stargazing counts the beastfolk among three neighbours. Play it on the teacher.",
    surveyed:
      "Two of the butcher, the teacher and the sailor are beastfolk. Keep your last resolve, and end the day.",
    log: "Missed something? The log keeps every move and every answer. Now it is the enemy's day.",
    disguise:
      "They have found your wolf, the nun! Some cards work at dusk too. Play Masquerade on the pieman and the nun.",
    swap: "The enemy sees whom you chose, but not whether you swap or only pretend. Swap.",
    swapped:
      "The pieman is now the wolf, and the answer on the nun is in doubt. Execute one of your three suspects: the butcher.",
    guardAgain: "They fell for it, and executed a villager. Guard your seer, the florist, again.",
    wounds:
      "Each guard that holds wounds your hunter. He has one wound, and a second would kill him.",
    nightCard:
      "Night cards cost nothing, but need the right moon. Tonight it is full: play Frenzy for a second attack.",
    attackAsClue: "An attack is also a clue to what its target is. Try the teacher.",
    unharmed: "Unharmed: that is the fox, which does not count for victory. So attack the sailor.",
    damage:
      "A wolf! When wolves meet, both sides take 1 damage. Every 2 damage kills a wolf, and the enemy has just reached 2.",
    won:
      "That was their last wolf, and you have won. A real duel has larger villages and more cards: tap anything to learn what it does.",
  },

  // The notes of Moonlit's lesson, in order
  moonlitLesson: {
    arrange:
      "Each village hides two wolves. Kill both of the enemy's to win. This time your roles are placed for you: press Ready.",
    comeOut:
      "Your seer, the florist, must come out to divine. Play Second Sight, with the nun (a wolf!) and the farmer as her decoys.",
    divine:
      "The enemy knows only that one of the three is true. She divines now, and at each dawn while she lives. Try the dancer.",
    found:
      "A wolf! Both players see every answer, and it stays pinned on the character. End the day.",
    enemyDay: "Now it is the enemy's day. They have a seer too.",
    enemyClaim:
      "The priest, the butcher and the sailor all claim to be the seer. One is. Remember them for tonight.",
    notebook:
      "At dusk each player executes someone. The notebook shows each character's chance of being a wolf. Execute the dancer.",
    spared:
      "The enemy will not hang your speakers blindly: executing the true seer costs 1 damage.",
    guard:
      "Your hunter secretly guards one of yours. The wolves will come for a speaker, so guard the true one, the florist.",
    attack: "At night your wolves hunt the enemy's seer. It is one in three: attack the priest.",
    hit:
      "The true seer! If she dies on day 1 she divines one last time, and after that the enemy is in the dark.",
    enemyNight: "Now their wolves must guess which of your three seers is true.",
    decoy:
      "They bit your decoy! When wolves meet, both sides take 1 damage. It is dawn, and your seer divines again: try the sailor.",
    resolve:
      "Their last wolf was playing seer too. Cards cost resolve, which one resolve card a day gives you. Play Gossip.",
    disguise:
      "The attack showed that the nun is a wolf. Hide her: play Masquerade on the pieman and the nun.",
    swap: "The enemy sees whom you chose, but not whether you swap or only pretend. Swap.",
    log:
      "The pieman is now the wolf. If you miss something, the log keeps every move and answer. End the day.",
    hint:
      "Whenever you are unsure, a hint shows a move and why. This one is easy: execute the sailor.",
    rope:
      "The rope broke! The Dire Wolf survives his first execution. Now the enemy must choose: the pieman or the nun?",
    guardAgain:
      "They hanged a villager. Your seer is now the florist or the farmer, as they see it. Guard the florist again.",
    pass:
      "Every 2 damage kills a wolf, and each side has 1. A guard would deal you another, so attack nobody tonight.",
    enemyRisks: "The enemy's last wolf is exposed, so they take the risk.",
    won:
      "Your guard held, and the damage killed their last wolf! A real duel adds a medium, a baker and a knight: tap anything to read it.",
  },

  // The page of strategy
  strategy: {
    about:
      "This advice comes from thousands of duels between bots, with each habit and without it. People may yet find better.",
  },
  advice: {
    comeOut: {
      heading: "Come out",
      text:
        "A gift that stays hidden does nothing. Bring out the seer and the baker as soon as you can: a day of waiting costs more than it saves. The medium has nothing to say until you have executed someone.",
    },
    decoys: {
      heading: "Let your wolves claim, but not always",
      text:
        "Hanging a true speaker costs damage, so a wolf among the speakers is safer from the gallows, and bites whoever attacks him. The bots name one in about every other claim. If you never do, or always do, an enemy who notices will punish it.",
    },
    hunt: {
      heading: "Do not hang the seer",
      text:
        "Hanging those who claim to be the seer, just to be rid of her, is one of the dearest mistakes. Hunt her by night, but not every night: the guards stand there too.",
    },
    guard: {
      heading: "Guard where they will strike",
      text:
        "A guard that holds deals damage even if it saves only a decoy. Keep most of your guards on your speakers, and move them about.",
    },
    attack: {
      heading: "Keep attacking",
      text:
        "An attack is a question too, and a side that never dares one loses far more often. You may pass a night, but passing gains little.",
    },
    disguise: {
      heading: "Save the masquerade",
      text:
        "Keep it, and the resolve for it, until a wolf has been found. Then it turns the enemy's certainty into the toss of a coin.",
    },
    decks: {
      heading: "Play the deck that you like",
      text: "None of the three beats another by much. Divine and Hang is the easiest to learn.",
    },
  },

  // The rules
  rules: {
    aimHeading: "The aim",
    aim:
      "Each player has a village with wolves hidden in it. By day you hunt the other village's wolves, and by night your own wolves hunt its gifted people. Kill its last wolf and you win.",
    unfinished: "The original design was left unfinished. What we decided for it is marked",
    setupHeading: "Setting up",
    setup: ({ size, hand }: Slots<"size" | "hand">) =>
      `Secretly give a role to each of the ${size} characters in your row. Then each player draws ${
        counted(hand, "card")
      } from a deck of their own, and chance picks the first player and the moon.`,
    secrets:
      "Only your roles, your hand, your guard and whether you really swapped two roles are secret. All else is public, even the answers to cards and attacks.",
    dayHeading: "A day",
    order: "In each phase the first player acts, and then the second.",
    attackTable: "The first row that fits gives the result.",
    targetColumn: "The target",
    resultColumn: "What both players see",
    guardedTarget: "Guarded by a living hunter",
    guardedResult: "The attacker takes 1 damage, and the hunter a wound.",
    humanTarget: "A human",
    humanResult: "They die, and their role stays secret.",
    wolfTarget: "A wolf",
    wolfResult: "Both players take 1 damage.",
    beastResult: "Nothing happens.",
    moonHeading: "The moon",
    victoryHeading: "Victory",
    victory:
      "The wolves are checked after the second player's dusk, and after each attack, so both players always get the day's execution. A village with no living wolf loses. If neither has one, less damage wins.",
    rolesHeading: "Roles",
    roles:
      "Every role that is not human is beastfolk, but only wolves count for victory. The gifted are those whose role guards, has an ability or is needed for a card: when the last of a role dies, its cards are useless.",
    cardsHeading: "Cards",
    cards:
      "A card shows its cost or its moons at the top left, its phases at the top right, and at its foot the role that must be alive in your village. Playing it therefore proves that this role lives. Discards are never reshuffled.",
  },

  // The parts of the card language, each told only if the set uses it
  topics: {
    abilities: "Roles' abilities",
    speakers: "Coming out",
    inPlay: "Cards in play",
    triggers: "Triggers",
    lies: "Lies and doubts",
    decks: "Decks",
    exceptions: "Other rules",
  },
  language: {
    heading: "Rules of this set",
    precedence:
      "These are ours. Where they, or the text of a card or a role, differ from the other rules, they hold.",
    abilities:
      "Some roles have an ability of their own. You can play each once a game, as if it were a card in your hand.",
    speakers:
      "A card with a speech bubble needs speakers. Name that many of your living characters, or all if fewer live. One of them must have the role that it needs; the rest may be anyone, even wolves. The enemy learns that the role is among them.",
    inPlay: "Some cards stay in play, and are discarded face up when they leave.",
    bearers:
      "A card laid on a character, its bearer, stays with that place in the row, and leaves when they die.",
    life:
      "A card that lasts while a role lives follows the role through a swap. Once the role is dead, all learn it at the next dawn, or when the card would have fired.",
    faceDown:
      "Of a face-down card the enemy sees only what you paid and where it lies. It needs its role when it fires, not when you lay it, so laying it proves nothing. If the role is dead by then, it is turned up and does nothing.",
    triggers:
      "Some roles and cards act by themselves when something happens. All learn which role or card it was, but who has that role only if it happened to them or they are affected. Once 30 have fired in a village in a day, its others wait for dawn.",
    attacked: "An attack that a guard stops sets off nothing.",
    cardTriggers:
      "For triggers, a role's ability counts as an ability card, and a face-down card does not.",
    liesAboutAll: "Any face-up card may be played without its role, and with any speakers.",
    liesAbout: ({ cards }: Slots<"cards">) =>
      `${cards} may be played without the role, and with any speakers.`,
    doubts:
      "The enemy then doubts or trusts. A doubt shows whether it was a lie, and a lie that is doubted does nothing, though its cost stays paid. A card that nobody doubted works, and proves nothing.",
    liar: ({ steps }: Slots<"steps">) => `If your lie is doubted: ${steps}`,
    doubter: ({ steps }: Slots<"steps">) => `If you doubt the truth: ${steps}`,
    decks:
      "Each player secretly chooses a deck before the duel. From then on both lists are public.",
    building: ({ min_size, max_size, copies }: Slots<"min_size" | "max_size" | "copies">) =>
      `You may also build your own, of ${min_size} to ${max_size} cards, with at most ${copies} of each.`,
    deckList: ({ cards }: { cards: string[] }) => cards.join(", "),
    guards:
      "Several roles guard. You choose for each in turn, and each has wounds of their own. If two guard the same character, the first is wounded.",
    secretAnswers: "Some answers are secret: all see what was asked, but only the asker is told.",
    kinds:
      "Where a text asks for a character of a certain kind, that character's owner chooses. The choice proves the kind, and choosing nobody proves that there was nobody.",
    healing: "Only damage that has not yet cost a wolf can be healed.",
    searching: "The enemy does not see which card you take from your deck.",
    recovering: "A card that takes back discards cannot itself be taken back.",
    winning: "A text that says that you win, or lose, ends the duel at once.",
    time: "A duel that outlasts as many days as a player has characters and cards is a draw.",
  },

  // The rules that the original design leaves open
  additions: {
    mark: "Ours",
    day: "The daily draw, the cap on resolve, and that a hand has no limit.",
    dusk: "You must execute if you can, and the dead keep their places in the row.",
    guard:
      "The hunter cannot guard himself, may guard nobody, and is shown when he dies of wounds.",
    night: "You must attack.",
    mayPass: "That you need not attack.",
    headStart: ({ resolve }: Slots<"resolve">) =>
      `The first player starts with ${resolve} resolve.`,
    loss: "Its owner chooses which wolf to give up, the attacker first if both must.",
    tie: "With equal damage, more living characters wins; if those are equal too, it is a draw.",
    roles: "Every role but the wolf and the hunter.",
    cards: "Every card and effect.",
  },
};
