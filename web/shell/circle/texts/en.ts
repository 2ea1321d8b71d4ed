/** Running a circle, in English. */

import type { Act, CircleGame } from "../../protocol.ts";

type Slots<Name extends string> = Record<Name, string | number>;
type Named = { name: string };
type Numbered = Slots<"number">;
type Told = (slots: Slots<"by" | "member" | "other" | "text">) => string;

const deeds: Record<Act["deed"] | "appointedByLink", Told> = {
  joined: ({ by }) => `${by} joined.`,
  restored: ({ by }) => `${by}'s place moved to another browser.`,
  renamed: ({ by, member }) => `${by} renamed the member who is now ${member}.`,
  merged: ({ by, member, other }) => `${by} merged ${member} into ${other}.`,
  removed: ({ by, member }) => `${by} removed ${member}.`,
  barred: ({ by, member }) => `${by} barred ${member}.`,
  readmitted: ({ by, member }) => `${by} let ${member} back in.`,
  appointed: ({ by, member }) => `${by} made ${member} an organiser.`,
  appointedByLink: ({ member }) => `${member} became an organiser by a link.`,
  dismissed: ({ by, member }) => `${by} ended ${member}'s time as an organiser.`,
  roster_on: ({ by }) => `${by} turned the roster on.`,
  roster_off: ({ by }) => `${by} turned the roster off.`,
  new_invitation: ({ by }) => `${by} replaced the invitation.`,
  restoring_link: ({ by, member }) => `${by} made a link that restores ${member}.`,
  organisers_link: ({ by }) => `${by} made an organiser's link.`,
  season: ({ by, text }) => `${by} began the season “${text}”.`,
  circle_renamed: ({ by, text }) => `${by} renamed the circle “${text}”.`,
  voided: ({ by, text }) => `${by} voided a game. ${text}`,
  unvoided: ({ by }) => `${by} let a voided game count again.`,
  set_added: ({ by, text }) => `${by} put the set “${text}” on the shelf.`,
  set_removed: ({ by, text }) => `${by} took the set “${text}” off the shelf.`,
  contest_made: ({ by, text }) => `${by} opened ${text} for signing up.`,
  contest_ended: ({ by, text }) => `${by} ended ${text} early.`,
  withdrawn: ({ by, member, text }) => `${by} took ${member} out of ${text}.`,
};

export const en = {
  paging: {
    pages: "Pages",
    page: ({ number }: Numbered) => `Page ${number}`,
    newer: "Newer",
    older: "Older",
  },
  standings: {
    season: "Season",
    firstSeason: "From the start",
    whatCounts: "Games between members at the circle's tables count.",
    tapAName: "Tap a name for the games behind it.",
  },
  career: {
    history: ({ least, most, now }: Slots<"least" | "most" | "now">) =>
      `The rating from game to game: between ${least} and ${most}, and now ${now}.`,
    against: "Against",
    ahead: "Ahead",
    level: "Level",
    behind: "Behind",
  },
  games: {
    bot: ({ level }: Slots<"level">) => `Bot (${level})`,
    void: "Void",
    unvoid: "Let it count",
    aboutVoiding:
      "The game stays in the list, but counts for no standings and no event. Everyone sees who voided it.",
    reason: "Why",
    csv: { games: "All games as CSV", standings: "All standings as CSV" },
  },
  excuses: {
    voided: "Voided by an organiser.",
    one_screen: "Does not count: played on one screen.",
    hints: "Does not count: a hint was taken.",
    bot: "Does not count: a bot played.",
    guest: "Does not count: not all were members.",
    barred: "Does not count: a player is barred.",
    same_person: "Does not count: one person had two seats.",
  } satisfies Record<NonNullable<CircleGame["excuse"]>, string>,
  sets: {
    heading: "The circle's sets",
    titled: ({ game, set }: Slots<"game" | "set">) => `${game}: ${set}`,
    homeMade: ({ game, set }: Slots<"game" | "set">) => `${game}: ${set} (custom)`,
    unnamed: "Unnamed set",
    fromShelf: "Add the latest version of one of yours…",
    fromFile: "Add a set file",
    faulty: ({ name, fault }: Slots<"name" | "fault">) =>
      `${name} has faults, such as this: ${fault}`,
    remove: "Take off",
  },
  roster: {
    heading: ({ count }: Slots<"count">) => `Members: ${count}`,
    off: "Organisers",
    noOrganiser:
      "This circle has no organiser. Whoever runs the server can give you an organiser's link.",
    notAMember:
      "Only members play here. Ask an organiser for the invitation or, if you have lost your phone, to restore your place.",
    invitation: "The invitation",
    aboutInvitation: "Whoever opens this can join. Only organisers see it here.",
    onlyToLook: "This link shows the circle. Joining takes an organiser's invitation.",
    you: "You",
    organiser: "Organiser",
    statuses: { removed: "Removed", barred: "Barred" },
    edit: "Edit",
    editing: ({ name }: Named) => `Edit ${name}`,
    name: "Name",
    rename: "Rename",
    restoring: {
      make: "Restore to a new phone",
      link: "The restoring link",
      about:
        "Send it to them alone. It works once, within a week, and their old browsers then stop being this member. A game in progress stays with the old browser.",
    },
    appointing: {
      make: "Make an organiser's link",
      link: "The organiser's link",
      about: "Whoever opens it first, within a week, becomes an organiser.",
    },
    sameAs: "Is the same person as…",
    merge: "Merge",
    willBeMerged: ({ name, into }: Slots<"name" | "into">) =>
      `${name}'s games become ${into}'s, and so do their browsers unless they were removed or barred. This cannot be undone.`,
    remove: "Remove",
    willBeRemoved: ({ name }: Named) =>
      `${name} can no longer sit down here. Their games so far still count, and the invitation lets them join again.`,
    bar: "Bar",
    willBeBarred: ({ name }: Named) =>
      `${name} can neither sit down nor join again, and their games leave the standings. If they have the invitation, replace it too.`,
    readmit: "Let back in",
  },
  joining: {
    invitation: "You are invited to join this circle. Choose a name that no member has.",
    organiser: "This link makes you one of the circle's organisers.",
    restore: ({ name }: Named) =>
      `This link moves ${name}'s place and results to this browser. Go on only if you are ${name}.`,
    buttons: { invitation: "Join", organiser: "Become an organiser", restore: "Restore my place" },
  },
  organising: {
    heading: "Organise",
    roster: "Roster",
    aboutRoster:
      "People join by an invitation. Only members sit down, only their games count, and you can hold events.",
    replace: "Replace the invitation",
    willBeReplaced: "The old invitation stops working. Members stay.",
    replaced: "The new invitation is on the circle's page.",
    season: "A new season's name",
    begin: "Begin",
    willBegin: ({ season }: Slots<"season">) =>
      `Games that end from now on count for ${season}, where all start level. Earlier standings are kept.`,
    begun: ({ season }: Slots<"season">) => `${season} has begun.`,
    name: "The circle's name",
    ending: "Closing down",
    delete: "Delete the circle",
    willBeDeleted: ({ name }: Named) =>
      `${name} will be deleted for everyone, with all its tables, also those in progress, their chat and the standings. This cannot be undone.`,
  },
  log: {
    heading: "The circle's log",
    theGame: "The game",
    ownersLink: "The server's owner made an organiser's link.",
    ...deeds,
  },
  contest: {
    heading: "Events",
    create: "New event",
    name: "The event's name",
    kind: "Format",
    evening: "One evening",
    league: "League",
    game: "Game",
    rounds: "Rounds",
    gap: "Between rounds",
    openSigning: "Open for signing up",
    statuses: { signing_up: "Signing up", running: "Under way", over: "Finished" },
    awaited: "Your table is ready",
    eveningTerms: ({ time }: Slots<"time">) => `In one evening. Time for a turn: ${time}.`,
    leagueTerms: ({ gap, time }: Slots<"gap" | "time">) =>
      `A league, with ${gap} between rounds. Time for a turn: ${time}.`,
    signingUp: ({ count }: Slots<"count">) => `Signing up is open. Rounds: ${count}.`,
    eveningRound: ({ number, of }: Slots<"number" | "of">) =>
      `Round ${number} of ${of}. The next opens when all its tables have finished.`,
    leagueRound: ({ number, of, next }: Slots<"number" | "of" | "next">) =>
      `Round ${number} of ${of}. The next opens on ${next}.`,
    lastRound: ({ number, of }: Slots<"number" | "of">) => `Round ${number} of ${of}, the last.`,
    forMembers: "The circle's members can sign up.",
    signUp: "Sign up",
    leave: "Drop out",
    willLeave: "You get no more tables. Your points stay, and a game that has begun goes on.",
    toTable: ({ number }: Numbered) => `Go to your table of round ${number}`,
    openRound: ({ number }: Numbered) => `Open round ${number}`,
    willCloseLobbies:
      "Tables that have not started are closed, with no points. Games in progress go on, and count.",
    end: "End the event",
    willEnd:
      "There will be no more rounds. Tables that have not started are closed, and games in progress still count.",
    willBeDeleted: "It has not begun, so it will be deleted.",
    entrants: ({ count }: Slots<"count">) => `Signed up: ${count}`,
    scores: "Scores",
    points: "Points",
    aboutPoints:
      "A game gives 1 point for first place and 0 for last, with the others in even steps between. A bye gives 0.5.",
    add: "Sign a member up…",
    drop: "Take out",
    dropping: ({ name }: Named) => `Take out ${name}`,
    willBeDropped: ({ name }: Named) =>
      `${name} gets no more tables. One that has not started opens again without them.`,
    dropped: "Out",
    round: ({ number }: Numbered) => `Round ${number}`,
    placed: ({ name, place }: Slots<"name" | "place">) => `${name} (#${place})`,
    waitingFor: ({ names }: Slots<"names">) => `Waiting for ${names}`,
    choosing: "Choosing decks",
    walkover: "Won by default",
    unplayed: "Not played",
    voided: "Voided",
    byes: ({ names }: Slots<"names">) => `Bye: ${names}`,
    link: "The event's link",
  },
};
