/** What only the printed game says, in English. */

import type { Slots } from "../../../texts/slots.ts";

export const en = {
  caption: ({ name, number, of }: Slots<"name" | "number" | "of">) =>
    `${name} ${number}/${of} · A4 at 100%, both sides, long edge`,
  backs: { role: "Role", card: "Therianthrope", ability: "Used" },
  dial: "Move the chip on at each dawn.",
  first: "First player",
  title: ({ name }: Slots<"name">) => `Therianthrope: ${name}`,
  table: {
    heading: "At a real table",
    layout:
      "Each player lays their characters in a row by number, slides a role face down under each, and keeps their abilities face up beside the row. Turn a character over when they die, and an ability when it is used up. Toss a coin for the first player, and twice more for the first moon.",
    honesty:
      "There is no referee. When a card, an attack or a death asks about one of your characters, look at the role and answer truly; when you play a card, you vouch that its role lives. Do anything secret while the other player looks away. Show all roles at the end.",
    guards:
      "To guard, lay that guard's chip with the character's number face down, or the one marked × for nobody. Show it if it stops an attack. For one more guard, write the number on a slip.",
    chips:
      "Count resolve, damage and wounds with the chips, put a speech chip on each who comes out, and keep the moon on its dial.",
  },
};
