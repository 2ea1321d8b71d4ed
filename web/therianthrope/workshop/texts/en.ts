/** The workshop in English. */

import { counted, type Slots } from "../../texts/slots.ts";

export const en = {
  // The head of the page
  bench: {
    unnamed: "Unnamed set",
    size: ({ characters, cards }: Slots<"characters" | "cards">) =>
      `${counted(characters, "character")}, ${counted(cards, "card")} in a deck.`,
    mendFaults: "Mend the faults below to play it.",
    kept: "Your changes are kept in this browser.",
    shelved: ({ version }: Slots<"version">) => `On the shelf as v${version}.`,
    playBot: "Play a bot",
    playFriend: "Play a friend",
    parts: "Parts of the set",
  },

  // Its tabs
  tabs: {
    roles: "Roles",
    cards: "Cards",
    decks: "Decks",
    characters: "People",
    numbers: "Rules",
    lab: "Lab",
    shelf: "Shelf",
  },

  // The draft's file
  files: {
    download: "Download",
    upload: "Open a file",
    print: "Print a box",
    reset: "Start over",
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
    copiesByDeck: ({ decks }: Slots<"decks">) =>
      `The numbers above a card are its copies in each deck: ${decks}.`,
    aboutTemplates: "Start from nothing, or from a recipe that you can then change.",
    fromNothing: "From nothing",
    id: "Its id in the file (letters a to z)",
    addIt: "Add it",
    discard: "Discard",
    willBeDiscarded: ({ name }: Slots<"name">) => `${name} has not been added, and will be lost.`,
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
};
