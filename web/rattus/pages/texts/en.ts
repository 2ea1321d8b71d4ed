export const en = {
  rules: {
    aim: "The aim",
    story: ({ cubes }: { cubes: number }) =>
      `The Black Death is crossing Europe. You have ${cubes} cubes, your people. Spread them over the map and keep them out of its way: the most alive at the end wins. Only the faces of the rat tokens are secret.`,
    setup: "Setting up",
    dealing: ({ players, removed }: { players: number; removed: number }) =>
      `Each region gets a starting token, face down. With ${players} players, ${
        removed || "no"
      } regular ${
        removed === 1 ? "token is" : "tokens are"
      } removed unseen; all the other tokens are shuffled into the supply. The plague starts in a random region. In seat order, and then in reverse, each player puts 2 cubes in any region.`,
    turn: "A turn",
    actions: "1. Cubes and cards, in any order",
    place:
      "You must place cubes from your reserve in one region: exactly as many as it has rat tokens, or all you have left if that is fewer. You may place none only while some region has no rats.",
    placeFewer:
      "Place cubes from your reserve in one region: at this table, any number up to its rat tokens, or none.",
    take:
      "You may take one class card, from the table or from another player. You can hold any number, and keep each until someone takes it.",
    use: "You may use each card that you hold once, even one that you have just taken.",
    plague: "2. The plague moves, and rats spread",
    plagueMoves: "The plague piece must move along one road or sea lane.",
    spreading:
      "If the plague’s new region has one rat token, draw one from the supply; with two or three, draw two. Put each, unseen, in a linked region; both may go to the same one. A region holds at most 3, and a token with nowhere to go stays in the supply.",
    reveals: "3. The plague strikes",
    revealing:
      "While the plague’s region has both a token and a cube, turn a token of your choice. Count everyone’s cubes there. Below the token’s limit, nothing happens. At or above it, each symbol sends cubes back to their reserves. Either way, the token leaves the game.",
    classSymbol: "A class",
    classSymbolMeaning: "Whoever holds that card loses a cube there.",
    classSymbolInMix:
      "Each card of that class costs its holder a cube there, so two such cards cost two. A class with no card in play hits nobody.",
    majority:
      "The majority is settled as the token is turned, so two such symbols hit the same players twice.",
    cards: "The class cards",
    drawnLater: "Six of these cards are drawn when the game starts.",
    otherCards: "The other cards that a table can choose",
    piecesStay:
      "Bishops, nuns, walls and potions stay on the map and keep working, whoever holds their card.",
    end: "The end",
    lastTurn: ({ limit }: { limit: number }) =>
      `A turn is the last if it ends with the supply empty or its player’s reserve empty, or if it is turn ${limit}.`,
    finalRound:
      "In the final round every other player, in reverse order, may use each of their cards once. No card is taken, and unless a card says so, no rat spreads and no token is turned.",
    lastOutbreak: "In the last outbreak, the plague strikes every region in turn.",
    scoring: "Each cube on the map scores a point.",
    scoringWithPalace: "Each cube on the map or in the palace scores a point.",
    ties: "Of tied players, the one whose turn would have come soonest wins.",
    map: ({ players }: { players: number }) => `The map for ${players} players`,
    linkedTo: "Linked to",
    tokens: "The rat tokens",
    startingTokens: ({ count }: { count: number }) => `Starting tokens (${count})`,
    regularTokens: ({ count }: { count: number }) => `Regular tokens (${count})`,
    credits:
      "The built-in map’s links and the tokens’ faces have not been checked against a printed copy of the game. The coastline is from Natural Earth (public domain), through world-atlas; all other art was drawn for this page.",
  },

  /** The choice of six class cards. */
  mix: {
    title: "Class cards",
    names: {
      base: "The base six",
      prosperity: "Prosperity †",
      rat_control: "Rat control †",
      war: "War †",
      classes: "One of each class",
      random: "Any six at random",
      own: "Choose six…",
    },
    about: {
      base: "The usual cards, and the best for a first game.",
      prosperity: "Many ways to place more cubes.",
      rat_control: "Keep the rats out, or lead them away.",
      war: "The plague goes far, and so do the cubes.",
      classes: "One of each class’s three cards is drawn at the start.",
      random: "Six of the 18 cards are drawn at the start.",
      own: "Six cards chosen for this table.",
    },
    showCards: "What these cards do",
    showAll: "See all 18 cards",
    allCards: "All 18 class cards",
    change: "Change the six",
    choose: "Choose six cards",
    chosen: ({ count }: { count: number }) => `Chosen: ${count} / 6`,
    accept: "Use these",
    ofClass: ({ symbol }: { symbol: string }) => `${symbol} class`,
    knightAdvised:
      "With 2 or 3 players, a card of the Knight class is advised, so that the plague can go 2 steps.",
    knightMayLack:
      "With 2 or 3 players, a card of the Knight class is advised, and this draw may have none.",
    wholly: "† Its rule rests on fan sources alone.",
    partly: "† A detail of its rule rests on fan sources alone.",
    sources:
      "† marks what rests on fan sources alone, and may differ from the printed game. The same goes for the named mixes, how pieces and potions combine with other cards, and a symbol hitting once for each card of its class.",
  },

  primer: {
    place: "Each turn, place as many of your cubes in one region as it has rats.",
    cards:
      "You may take a class card, even from a rival. Each gives a power, and exposes you to the plague.",
    plague:
      "Then move the plague one step. Where it stops, the rats spread to the regions next door.",
    reveal:
      "Its tokens are turned. If the cubes there reach a token’s limit, its symbols say who loses one.",
    end: "At the end the plague strikes everywhere. Whoever has the most cubes left alive wins.",
  },

  lesson: {
    settle: "Whoever has the most cubes alive at the end wins. Tap Gallia to settle 2 cubes there.",
    settleAgain: "Everyone settles twice. Put your other 2 cubes in Anglia.",
    place:
      "Each turn you place as many cubes in one region as it has rat tokens. Gallia has one: place 1 cube there.",
    movePlague:
      "Then the plague must move one step along a road or sea lane. Send it to your rival in Italia.",
    spread:
      "Where the plague stops, rats breed: 1 new token for one rat, 2 for more. Spread it next door, to Germania.",
    reveal:
      "Now turn the token. If the region has at least as many cubes as its number, the limit, the plague breaks out.",
    firstOutbreak:
      "2 cubes reached the limit of 1, and the skull, All, took a cube from everyone there. Now watch your rival.",
    takeKing:
      "Your 3 cubes were under the limit of 4: spared! Each turn you may also take one class card. Take the King.",
    useKing:
      "The King takes a cube from a rat-free region to the palace, safe for good. Tap the King, then Gallia.",
    placeAmongRats:
      "Germania has 3 rats, the most that a region holds. It is risky, but you can place 3 cubes there.",
    plagueToNobody:
      "Move the plague to Hispania. With no cubes there, rats spread but no token is turned.",
    spreadToOwn: "Spread the rat to Anglia. Your own cubes are there, but we will deal with that.",
    rivalsCards:
      "Your rival’s Peasant places one cube extra. Next comes the Merchant, who moves up to 3 cubes one step.",
    takeWitch: "What is lurking in Anglia? Take the Witch. You keep your King as well.",
    firstLook: "The Witch looks at two tokens. Tap her, then Anglia, then its second token.",
    secondLook:
      "Limit 1, with Majority twice: whoever has the most cubes there loses 2. That is you! Now look in Polonia.",
    swap: "Limit 4 cannot hurt your 2 cubes. Swap them, and the nasty one is your rival’s problem.",
    smallGroups: "Small groups stay under the limits. Place a cube in empty Hispania.",
    undo: "If you ever misplace cubes, Undo takes them back. Now send the plague to Hungaria.",
    spreadToRival: "Spread the rat to your rival in Polonia.",
    rivalsMonk:
      "Your rival now takes the Monk, who moves a rat one step, to place even more cubes.",
    takeKnight: "Missed something? The Log tells every move. Now strike back: take the Knight.",
    notebook:
      "Open the Notebook: red figures show the cubes likely to be lost. Then place 3 more in Germania.",
    useKnight:
      "With the Knight the plague goes 2 steps, and can count as 2 neutral cubes. Send it to Scandia that way.",
    revealWithNeutral:
      "The rat could only spread to Anglia. Now turn the token: with the neutral cubes the head count is 4.",
    classSymbols:
      "A class symbol hits whoever holds that card. That is the price of cards, and you hold three.",
    takeFromRival:
      "Your Knight cost you a cube. Cards can be taken from other players too: take the Merchant.",
    useMerchant:
      "Germania is dangerously crowded. Tap the Merchant, and move 3 cubes from Germania to rat-free Italia.",
    hint: "Against bots, Hint suggests a move and says why. For now, place 2 cubes in Hispania.",
    plagueAlone: "Send the plague alone to Scandia. With no rats there, nothing happens.",
    endNears:
      "The final round comes when the supply, or a player’s reserve, runs out. Your rival has 4 cubes left.",
    finalRound:
      "All but the last player may use their cards once more. Save a cube from Italia with the King.",
    finish:
      "You are behind, but at the very end the plague strikes every region. Tap Finish, and watch those crowds.",
    farewell: "Crowds and cards were your rival’s ruin. You now know every rule: try a real game!",
  },
};
