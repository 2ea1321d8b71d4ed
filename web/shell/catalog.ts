/** What this server offers. */

import { computed, signal } from "@preact/signals";
import { entries } from "../games.ts";
import { api } from "./api.ts";
import type { GameEntry, GamePage } from "./game.ts";
import { pick } from "./kit/index.ts";
import { plainEntry } from "./plain/entry.tsx";
import type { Info, Setup } from "./protocol.ts";
import { Refusal } from "./refusal.ts";

/** A `plain` game has no page of its own, and so no lesson and no rules to read. */
export type Offer = GameEntry & Info["games"][number] & { plain: boolean };

export const info = signal<Info | null>(null);

export async function loadInfo(): Promise<Info> {
  return info.value = await api<Info>("GET", "api/info");
}

export const offers = computed<Offer[]>(() =>
  (info.value?.games ?? []).map((game) => {
    const entry = entries.find(({ name }) => name === game.name);
    return { ...game, ...entry ?? plainEntry(game.name, game.title), plain: !entry };
  })
);

const find = (name: string) => offers.value.find((offer) => offer.name === name);

export function offerOf(name: string): Offer {
  const offer = find(name);
  if (!offer) throw new Refusal("unknown_game");
  return offer;
}

export const titleOf = (name: string) => pick(find(name)?.title ?? name);

export interface Game {
  page: GamePage;
  setup: Setup;
}

/** A game's page, and the setup at `path`. */
export async function loadGame(name: string, path: string): Promise<Game> {
  const [page, setup] = await Promise.all([offerOf(name).load(), api<Setup>("GET", path)]);
  return { page, setup };
}
