/** What the home page says of the duel. The other catalogues load only when it is played. */

export const en = {
  title: "Therianthrope",
  blurb: "A werewolf duel for two. Hide your wolves, and find theirs first.",
  sets: {
    moonlit: { title: "Moonlit", blurb: "Claims and decoys" },
    starter: { title: "Starter", blurb: "Fewer rules, more luck" },
  },
};
