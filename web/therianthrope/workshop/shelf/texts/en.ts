/** The shelf in English. */

import { counted, type Slots } from "../../../texts/slots.ts";

type Numbered = Slots<"number">;

export const en = {
  shelf: {
    about: "Save the draft as a version. Measuring it or playing it saves one too.",
    limits:
      "The shelf is on the server and belongs to your player key. It holds 30 sets of 100 versions, your latest 50 reports, and 300 pictures.",
    note: "Note",
    save: "Save",
    change: "Change",
    saved: ({ number }: Numbered) => `The draft is on the shelf as v${number}.`,
    builtIn: "The built-in set",
    which: "Set",
    spine: ({ name, date }: Slots<"name" | "date">) => `${name} (${date})`,
    from: ({ number }: Numbered) => `from v${number}`,
    onTheBench: "Being edited",
    name: "Its name on the shelf",
    share: "Share a link",
    aboutSharing: "Whoever has it can read, play and copy every version, but change none.",
    link: "The set's link",
    sharedWithYou: "Its designer shares this set. Open a version to read it, play it or copy it.",
    playLatest: "Play the latest against a bot",
    delete: "Delete",
    deleteAll: "Delete this set",
    willBeDeleted: ({ name }: Slots<"name">) =>
      `${name} will be deleted from the shelf, with all its versions, reports and pictures.`,
    losesPictures:
      "Your draft uses some of those pictures, and will lose them. To keep them, download it first.",
    replace: "Replace it",
    willBeReplaced:
      "Your draft is not on the shelf, and will be replaced. To keep it, save it first.",
  },
  version: {
    title: ({ name, number }: Slots<"name" | "number">) => `${name} v${number}`,
    open: "Edit from here",
    opened: ({ number }: Numbered) => `The draft is now v${number}.`,
    branch: "Branch off a set",
    copy: "Copy to my shelf",
    branchedFrom: ({ name, number }: Slots<"name" | "number">) => `From ${name} v${number}`,
    branched: "It is now your draft, and a new set on your shelf.",
    since: ({ number }: Numbered) => `Changes since v${number}`,
    reports: "Reports",
    noReports: "It has not been measured.",
    rules: "Its rules, roles and cards",
    delete: "Delete this version",
    willBeDeleted: ({ number }: Numbered) =>
      `v${number} will be deleted, with its reports and the pictures that only it has.`,
  },
  people: {
    heading: "Games at the table",
    none: "Nobody has finished a game with it yet.",
    atTables: "At the table",
    inLab: "In the lab",
    bot: "Bot",
    won: "Won",
    replay: "Replay",
  },
  changes: {
    added: ({ name }: Slots<"name">) => `${name} is new.`,
    removed: ({ name }: Slots<"name">) => `${name} is gone.`,
    altered: ({ name, label, from, to }: Slots<"name" | "label" | "from" | "to">) =>
      `${name} · ${label}: ${from} → ${to}`,
    redone: ({ name, label }: Slots<"name" | "label">) => `${name} · ${label}: changed`,
    more: ({ count }: Slots<"count">) => `And ${counted(count, "other change")}.`,
    rules: "Rules",
    picture: "Picture",
    needs: "Needs",
    text: "Text",
    on: "yes",
    off: "no",
  },
};
