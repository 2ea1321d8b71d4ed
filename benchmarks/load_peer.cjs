// A small game on boardgame.io, in memory, for load.py. Usage: node load_peer.cjs PORT REGIONS
const process = require("node:process");
const { Server } = require("boardgame.io/server");

const [port, regions] = process.argv.slice(2).map(Number);

const game = {
  name: "cubes",
  // Its undo stack would otherwise travel with every state and make the messages larger.
  disableUndo: true,
  setup: ({ ctx, random }) => ({
    regions: Array.from({ length: regions }, (_, index) => ({
      name: `region${index}`,
      cubes: Array(ctx.numPlayers).fill(0),
      rats: [random.D20(), random.D20()],
    })),
  }),
  playerView: ({ G }) => ({
    regions: G.regions.map((region) => ({ ...region, rats: region.rats.map(() => null) })),
  }),
  moves: {
    place({ G, playerID }, region) {
      G.regions[region].cubes[playerID] += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

const server = Server({ games: [game], origins: false });
// `run` takes only a port, and would listen on every interface.
const listen = server.app.listen;
server.app.listen = (_, ready) => listen(port, "127.0.0.1", ready);
server.run(port);
