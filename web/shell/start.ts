/** The ways to open a table. Each takes the player there. */

import { api, guarded } from "./api.ts";
import { type Offer, offerOf } from "./offers.ts";
import { nameOrDefault } from "./player.ts";
import type { Level, NewPractice, NewTable, SeatKind } from "./protocol.ts";
import { go } from "./route.ts";
import { stored } from "./storage.ts";

export interface BotGame {
  players: number;
  level: Level;
  options: Record<string, unknown>;
}

/** By game, how the player last chose to play against bots. */
export const botGames = stored<Record<string, BotGame>>("bot-games", {});
/** The practice tables that are guided games. */
export const lessons = stored<string[]>("lessons", []);

/** By game, the built-in set that the player last chose. */
export const chosenSets = stored<Record<string, string>>("sets", {});

export const chosenSet = ({ name, sets }: Offer) =>
  sets?.find((set) => set.name === chosenSets.value[name]) ?? sets?.[0];

const usualSize = ({ players }: Offer) => players[(players.length - 1) >> 1];

export function botGameOf(offer: Offer): BotGame {
  return botGames.value[offer.name] ??
    { players: usualSize(offer), level: "normal", options: offer.options };
}

async function create(path: string, request: object): Promise<string> {
  const { id } = await guarded((passphrase) =>
    api<{ id: string }>("POST", path, { ...request, passphrase })
  );
  return id;
}

export async function openTable(table: NewTable): Promise<void> {
  // The board starts loading meanwhile; a failure shows when the table asks for it.
  const offer = offerOf(table.game);
  offer.load().catch(() => {});
  const set = table.set ?? chosenSet(offer)?.name;
  go("t", await create("api/tables", { ...table, set, choosing: !offer.plain }));
}

export function playBots(offer: Offer, more: Partial<NewTable> = {}): Promise<void> {
  const { players, level, options } = botGameOf(offer);
  const seats: SeatKind[] = ["human", ...Array(players - 1).fill(`bot:${level}`)];
  return openTable({ game: offer.name, seats, options, name: nameOrDefault(), ...more });
}

export function openLobby(offer: Offer, more: Partial<NewTable> = {}): Promise<void> {
  const seats = Array(offer.players.at(-1)).fill("human");
  return openTable({ game: offer.name, seats, start: "manual", name: nameOrDefault(), ...more });
}

/** The id of a new table on a known deal. */
export function createPractice(practice: Omit<NewPractice, "name">): Promise<string> {
  return create("api/practice", { ...practice, name: nameOrDefault() });
}

export async function startLesson(offer: Offer): Promise<void> {
  const { players, seat, set, deal, script } = (await offer.load()).lesson!(chosenSet(offer)?.name);
  const record = { game: offer.name, players, set, deal };
  const id = await createPractice({ record, seat, script, level: "easy" });
  lessons.value = [id, ...lessons.value].slice(0, 50);
  go("t", id);
}
