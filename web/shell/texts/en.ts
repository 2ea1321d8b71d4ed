import { listed } from "../kit/language.ts";

type Count = { count: number };
type Span = Count & { unit: "day" | "hour" | "minute" | "second" };
type Named = { name: string };
type Names = { names: string[] };
type Titled = { game: string };
type Move = { move: string };
type Percent = { percent: string };

export const en = {
  /** Each of these is called the same on every page. */
  terms: {
    yoriai: "Yoriai",
    name: "Name",
    rules: "Rules",
    log: "Log",
    chat: "Chat",
    notebook: "Notebook",
    lesson: "Lesson",
    settings: "Settings",
    circles: "Circles",
    contestPage: "The event's page",
    circlePage: "The circle's page",
    againstBots: "Against bots",
    resigned: "resigned",
  },

  buttons: {
    start: "Start",
    continue: "Continue",
    cancel: "Cancel",
    home: "Home",
    reload: "Reload",
  },

  /** What any page may show. */
  app: {
    yourMoveInTab: "● Your move",
    loading: "Loading…",
    reconnecting: "Reconnecting…",
    crashed: "Something went wrong. Reloading may help.",
    updated: "Yoriai has been updated. The page will reload when you pause.",
    outdated: "This page is out of date. If it misbehaves, reload it.",
  },

  ask: {
    name: "What shall we call you?",
    yourName: "Your name",
    sure: "Are you sure?",
    passphraseNeeded: "Passphrase needed",
    passphraseWhy: "Opening a table here takes a passphrase. Ask whoever runs this server.",
    passphrase: "Passphrase",
  },

  share: {
    copy: "Copy link",
    copied: "Link copied.",
    copyByHand: "Copy the selected link.",
    share: "Share",
    qrCode: "The link as a QR code",
    // What stands between backticks is shown as code.
    onlyThisComputer:
      "This link works only on this computer. For friends elsewhere, start the server with `yoriai serve --share`.",
    onlyThisNetwork:
      "This link works only on this network (the same Wi-Fi). For friends elsewhere, start the server with `yoriai serve --share`.",
  },

  time: {
    justNow: "just now",
    ago: ({ count, unit }: Span) => new Intl.RelativeTimeFormat("en").format(-count, unit),
    span: ({ count, unit }: Span) => `${count} ${unit}${count === 1 ? "" : "s"}`,
    // On a phone's clock, these have room for five letters.
    daysLeft: ({ count }: Count) => `${count} d`,
    hoursLeft: ({ count }: Count) => `${count} h`,
  },

  seats: {
    defaultName: "Traveller",
    botNames: ["Bot Gon", "Bot Hana", "Bot Taro", "Bot Kiku", "Bot Roku", "Bot Ume"],
    free: "Free seat",
    seat: ({ number }: { number: number }) => `Seat ${number}`,
    level: "Level",
    levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
    botOfLevel: ({ level }: { level: string }) => `Bot: ${level}`,
    you: "you",
    host: "host",
    online: "online",
    offline: "offline",
    botPlaying: "bot playing",
    spectators: ({ count }: Count) => `${count} watching`,
    handToBot: "Hand to a bot",
    handToBotWarning: ({ name }: Named) => `A bot will play for ${name} until they come back.`,
  },

  home: {
    motto: "Gather round.",
    pitch: "Board games with secrets. Send a link and play: no account, no app.",
    backToYourMove: "It's your move: back to the table",
    noStorage:
      "This browser keeps nothing once the tab is closed. To return to your seats, copy your private link from Settings.",
    playerRange: ({ least, most }: { least: number; most: number }) =>
      least === most ? `${most} players` : `${least}–${most} players`,
    botGame: ({ count, level }: Count & { level: string }) => `${count} players · ${level}`,
    withFriends: "With friends",
    onThisScreen: "On this screen",
    learn: "Learn in 5 min",
    strategy: "Strategy",
    workshop: "Workshop",
    yourTables: "Your tables",
    showAll: ({ count }: Count) => `Show all ${count}`,
  },

  /** Choosing a game's players and settings. */
  setup: {
    set: "Set",
    setOf: ({ game }: Titled) => `Set for ${game}`,
    players: "Players",
    playerCount: ({ count }: Count) => `${count}`,
    passAround: "Pass one device around. A curtain falls whenever a secret would show.",
    player: ({ number }: { number: number }) => `Player ${number}`,
    person: "A person",
    friend: "A friend",
    clock: "Time for a turn",
    clockDetail: "A bot steps in when it runs out",
    noClock: "No clock",
    shuffle: "Shuffle the seats at the start",
    notebookDetail: "Each player may see their own exact odds",
  },

  /** A table in a list. */
  listing: {
    gathering: "Gathering",
    yourMove: "Your move",
    playing: "Playing",
    allResigned: "Everyone resigned",
    won: ({ names }: Names) => `${listed(names)} won`,
    draw: "Draw",
    oneScreen: "One screen",
    practice: "Practice",
    resigner: ({ name }: Named) => `${name} (resigned)`,
  },

  records: {
    heading: "Records",
    about: "Open a downloaded game to review it, or to play on from any move.",
    open: "Open a record",
    warning: ({ file, warning }: { file: string; warning: string }) => `${file}: ${warning}`,
  },

  erasing: {
    heading: "Erase my name and chat",
    about:
      "The name that this browser played under becomes “…” at every table and in every circle on this server, and all that it said in chat is erased. Your moves and results stay. The server's backups keep the old text for a while.",
    erase: "Erase",
    sure:
      "Your name and chat from this browser will be erased everywhere on this server. This cannot be undone.",
    done: "Your name and chat are erased.",
  },

  circle: {
    about: "A lasting page for your group, with its tables, past games and standings.",
    unnamed: "Your circle",
    start: "Start a circle",
    nameField: "The circle's name",
    create: "Create",
    heading: "Circle",
    openTables: "Open tables",
    noOpenTables: "None just now. Open one!",
    finished: "Finished games",
    standings: "Standings",
    rank: "Rank",
    rating: "Rating",
    wins: "Wins",
    games: "Games",
    whatCounts: "Games opened from this page count, unless someone took a hint.",
    invite: "Invite to the circle",
    link: "The circle's link",
  },

  lobby: {
    title: ({ game }: Titled) => `${game} lobby`,
    invite: "Invite friends",
    link: "Invitation link",
    takeSeat: "Take a seat",
    seats: "Seats",
    sitDown: "Sit down",
    standUp: "Stand up",
    freeSeat: ({ name }: Named) => `Free the seat of ${name}`,
    full: "The seats are full, but you can watch.",
    waitingForAll: "The game starts when everyone has sat down.",
    waitingForHost: "Waiting for the host to start…",
    hostOffline: "The host is offline. If that lasts two minutes, you can start without them.",
    hostAway: "The host has stepped away, so anyone seated can start.",
    startWith: ({ count }: Count) => `Start with ${count} players`,
    fillWithBots: "Fill with bots and start",
    primer: "While you wait",
    settings: "Table settings",
    set: ({ name }: Named) => `Set: ${name}`,
    close: "Close this table",
    closeWarning: "The table and its chat are deleted for everyone, and its link stops working.",
    closed: "This table has been closed.",
    freed: "Your seat was freed",
    freedAndStarted: "The game has started without you, but you can watch.",
    freedWithRoom: "You can sit down again, or stay and watch.",
    freedAndFull: "No seat is free now, but you can watch.",
    understood: "OK",
  },

  choosing: {
    secret: "Nobody else sees your choice until the game starts.",
    mayChange: "Chosen in secret. You can change it until the game starts.",
    thenStarts: "The game starts as soon as you choose.",
    chip: "Choosing",
    waitingFor: ({ name }: Named) => `Waiting for ${name} to choose…`,
    startAnyway: "Start without waiting",
  },

  discord: {
    heading: "Discord notices",
    about:
      "Posts whose move it is, and the result, to a channel or a forum. Copy the address from the channel's settings, under Integrations → Webhooks. Saving posts a first message.",
    address: "Webhook address",
    save: "Save",
    turnOff: "Turn off",
    on: "on",
    checking: "checking…",
    failed: "not delivered",
    failures: {
      gone:
        "Discord does not know this webhook, so notices were turned off. Copy its address again, or make a new one.",
      refused:
        "Discord refused the last message. Save the address again, or try another channel. A forum must allow posts without tags.",
      unreachable: "The server could not reach Discord. It will try again with the next notice.",
    },
  },

  /** The bar around a game. */
  table: {
    back: "Back",
    watching: "Watching",
    record: "Record",
    undo: "Undo",
    hint: "Hint",
    result: "Result",
    menu: "Menu",
    timeLeft: "Time left for this turn",
    timeLeftWhenLost: "Time left when the connection was lost",
    emptyLog: "Nothing has happened yet.",
    resigned: ({ name }: Named) => `${name} resigned. A bot plays the rest.`,
    resignedSometime: ({ name }: Named) =>
      `${name} resigned in the course of this game, and left the rest to a bot.`,
    lookAway: ({ name }: Named) =>
      `What comes next is for ${name} alone. Everyone else, look away.`,
    liftCurtain: "It's me: show my side",
  },

  /** Beside the prompt: a lesson, a hint, or a bot in the player's seat. */
  notes: {
    dismiss: "Dismiss",
    next: "Next",
    nextMove: ({ move }: Move) => `Next: ${move}`,
    watch: "Watch what happens…",
    followLesson: "In this lesson, play the move that is pointed out.",
    lessonOver: "That is the lesson. Play on as you like.",
    leaveLesson: "Play freely",
    leaveLessonWarning: "The lesson will end, and this game will go on against the bots.",
    takeHint: "Take the hint",
    takeHintWarning: "With a hint, this game will not count in the circle's standings.",
    botPlays: "A bot is playing for you.",
    timeRanOut: "Your time ran out. A bot is playing for you.",
    back: "I'm back",
    youResigned: "You resigned. A bot is finishing for you.",
  },

  menu: {
    heading: "This table",
    settings: "Language, sound and display",
    stepAway: "Step away: a bot plays until I return",
    resign: "Resign",
    resignToBot:
      "A bot finishes the game for you, and you come last whatever it scores. You cannot take the seat back.",
    resignAndLose: "The game ends now, and you lose it.",
    invite: "Invite someone to watch",
    link: "The table's link",
  },

  chat: {
    empty: "Say hello.",
    message: "Message",
    send: "Send",
    sending: "sending",
    watching: "watching",
    reactions: ["Good luck!", "Nice!", "Ouch…", "One moment", "Good game!"],
    fromPlayer: ({ name, text }: Named & { text: string }) => `${name}: ${text}`,
    fromSpectator: ({ name, text }: Named & { text: string }) => `${name} (watching): ${text}`,
  },

  ending: {
    heading: "Game over",
    youWin: "You win!",
    winners: ({ names }: Names) => `${listed(names)} ${names.length > 1 ? "win" : "wins"}`,
    draw: "A draw",
    allResigned: "Everyone resigned",
    resigners: ({ names }: Names) => `${listed(names)} resigned, and so came last.`,
    replay: "Replay and review",
    rematch: "Rematch",
    joinRematch: "Join the rematch",
    realGame: "Play a real game",
    howWasIt: "How was this set?",
    howWasItFor: ({ name }: { name: string }) => `${name}, how was this set?`,
    designerSees: "Its designer sees your answer, your name and this game, but not the chat.",
    fun: { 1: "Dull", 2: "Fine", 3: "Great fun" },
  },

  replay: {
    title: ({ game }: Titled) => `${game} replay`,
    viewpoint: "Seen by",
    allOpen: "All secrets open",
    allOpenShort: "All",
    as: ({ name }: Named) => `As ${name}`,
    first: "To the start",
    previous: "Previous move",
    play: "Play",
    pause: "Pause",
    next: "Next move",
    last: "To the end",
    slider: "Move",
    playOn: "Play on",
    playOnHeading: "Play on from here",
    playOnAbout: ({ number }: { number: number }) =>
      `A practice game against bots, on the same deal, from move ${number}. It is never rated.`,
    playAs: "Play as",
    share: "Share, save",
    shareHeading: "Share or save",
    link: "The replay's link",
    download: "Download the record",
  },

  review: {
    chances: "Chance to win",
    workingOut: "Working out the chances…",
    progress: "Review",
    keyMoves: "Key moves",
    underWay: "The bots are going over the game…",
    howJudged: "Each move is judged only on what its player knew.",
    nothingMarked: "No move stood out, for better or worse.",
    mistake: ({ percent }: Percent) => `Mistake −${percent}`,
    bad_luck: ({ percent }: Percent) => `Bad luck −${percent}`,
    good_luck: ({ percent }: Percent) => `Good luck +${percent}`,
    moveNumber: ({ number }: { number: number }) => `move ${number}`,
    better: ({ move }: Move) => `Better: ${move}`,
  },

  settings: {
    language: "Language",
    theme: "Theme",
    themes: { auto: "Auto", light: "Light", dark: "Dark" },
    animation: "Animation",
    paces: { normal: "Normal", fast: "Fast", off: "Off" },
    sound: "Sound on my move",
    push: "Notifications",
    pushDetail: "Tells you of your move, even on a locked phone",
    pushMissing: "Not in this browser. On an iPhone, first add the page to the home screen",
    pushNeedsHttps: "Needs an https address",
    tips: "Tips for a first game",
  },

  otherPlayers: {
    heading: "Other players in this browser",
    unnamed: "No name",
    tables: ({ count }: Count) => `${count} ${count === 1 ? "table" : "tables"}`,
    switch: "Switch",
    switched: ({ name }: Named) => `Switched to ${name}.`,
    remove: "Remove",
    removeWarning: ({ name }: Named) =>
      `This browser will forget ${name}. Only their private link can bring their seats back.`,
  },

  privateLink: {
    heading: "My private link",
    about:
      "Open it in another browser, or paste it into the home-screen app, to carry on there with your tables and circles. Keep a copy: it also brings your seats back if this server's address changes.",
    link: "Private link",
    warning: "Whoever has it can see your hand and play as you.",
    reclaim: "Get my seats back",
    paste: "Paste your private link, even an old one",
    playedBefore: "Played here before?",
    appHasNoSeats:
      "This app does not know the seats that you have in your browser. To bring them over, open Yoriai there and copy “My private link” from Settings.",
    newHere: "I am new here",
  },

  /** The page that a private link opens. */
  arrival: {
    title: "Carry on in this browser",
    onlyYourOwn:
      "Go on only if this private link is your own. Whoever else has it will see your hand.",
    tables: "Tables",
    noTables: "None on this server",
    moreTables: ({ count }: Count) => `and ${count} more`,
    hasPlayer: ({ name }: Named) =>
      `This browser already has a player${
        name && `, ${name}`
      }. Both are kept, each with their own tables and circles, and Settings switches between them.`,
    adopt: "Carry on here",
  },

  rules: {
    title: ({ game }: Titled) => `How to play ${game}`,
    strategyTitle: ({ set }: { set: string }) => `Strategy for ${set}`,
    primer: "The game in pictures",
  },

  workshop: {
    title: ({ game }: Titled) => `${game} workshop`,
  },

  /** The board of a game that has no page of its own. */
  plain: {
    blurb: "A game added to this server.",
    yourMove: "Your move: choose one below.",
    waitingFor: ({ names }: Names) => `Waiting for ${listed(names)}.`,
    over: "The game is over.",
    binding: ({ move }: Move) => `“${move}” cannot be undone.`,
    position: "The position",
    secrets: "What was hidden",
    noRules: "This game has no rules page. It is set up like this:",
    yes: "yes",
    no: "no",
  },

  /** By a refusal's code. */
  refusals: {
    bad_archive: "That is not an archive of a set.",
    bad_choice: "That cannot be chosen at this table.",
    bad_options: "This game has no such option.",
    bad_picture: "That picture cannot be used.",
    bad_record: "That record cannot be read.",
    bad_request: "The server could not accept that.",
    bad_script: "This lesson does not fit the game.",
    bad_seats: "The game cannot be played with those seats.",
    bad_set: "That set cannot be played.",
    bad_subscription: "This server cannot send notifications to this browser.",
    bad_webhook: "That is not a Discord webhook address.",
    barred: "This browser cannot join. Ask an organiser.",
    blank_name: "Please type a name.",
    blank_text: "Please type something.",
    busy: "The server is busy. Try again in a moment.",
    cannot_undo: "That move can no longer be taken back.",
    chat_full: "This table's chat is full.",
    circle_full: "The circle has reached its limit for that.",
    crowded: "Too many people are connected. Trying again…",
    damaged: "This table is damaged, or needs a newer Yoriai.",
    game_over: "The game is already over.",
    illegal_move: "That move is not allowed now.",
    lab_busy: "The lab is busy. Try again in a minute.",
    lab_missing: "This server has no lab.",
    last_organiser: "A circle needs an organiser. Appoint another first.",
    long_name: "That name is too long.",
    long_text: "That is too long.",
    name_taken: "A member has that name. Choose another.",
    no_circle: "There is no such circle. Check the link; an organiser may have deleted it.",
    no_contest: "There is no such event. Check the link; an organiser may have deleted it.",
    no_deal: "That run has no such game.",
    no_design: "There is no such set. It was deleted, or its link was withdrawn.",
    no_hints: "Hints are only for games against bots.",
    no_member: "There is no such member now.",
    no_notebook: "The host has turned the notebook off.",
    no_pass: "This link was used or replaced, or has expired. Ask an organiser for another.",
    no_run: "That run is no longer kept. Measure again.",
    no_seat: "You have no seat at this table.",
    no_such_seat: "That seat is gone.",
    no_table:
      "There is no such table. Check the link; it may have been closed or deleted, and a table that never starts is cleared after a week.",
    no_version: "That version was deleted.",
    not_a_private_link: "That is not a private link.",
    not_found: "There is no such page.",
    not_host: "Only the host can do that.",
    not_member: "This is for the circle's members. Ask an organiser for the invitation.",
    not_organiser: "Only an organiser can do that.",
    not_over: "The game is not over yet.",
    not_started: "The game has not started yet.",
    not_your_seat: "That is not your seat.",
    not_your_turn: "It is not your move.",
    other_member: "This browser is already another member's. Ask an organiser to merge the two.",
    passphrase: "That is not the passphrase.",
    player_present: "That player is still here. Give them a couple of minutes.",
    push_denied: "Notifications are blocked. Allow them in the browser's settings for this site.",
    push_failed: "This browser could not turn notifications on.",
    resigned: "You have resigned from this game.",
    run_unfinished: "That run has not finished.",
    seat_taken: "Someone sits there. Free their seat first.",
    seats_free: "A seat is still free.",
    server_error: "Something went wrong on the server.",
    shelf_full: "The shelf is full. Delete a set or some versions.",
    stale_version: "The game has moved on. Look again, and choose again.",
    started: "The game has already started.",
    still_choosing: "Someone is still choosing. Everyone gets two minutes for that.",
    storage: "The server could not save that; its disk may be full. Nothing was lost.",
    table_full: "The last seat has just been taken.",
    too_few: "Too few have signed up for a table.",
    too_large: "That is too large to send.",
    too_often: "That was too often. Wait a little.",
    too_slow: "The connection is too slow. Try again.",
    unknown_game: "This server does not have that game.",
    unreachable: "The server cannot be reached just now.",
    wrong_origin:
      "The server does not know this address as its own. Its host can start it with --public-url, or have the proxy pass the Host header on.",
  },
};
