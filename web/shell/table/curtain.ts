/** In hot seat, keeps a seat's secrets off the screen until its player asks for them. */

import { signal } from "@preact/signals";
import { readAs } from "../api.ts";
import type { Body } from "../protocol.ts";
import { awaitedSeats } from "../seating.ts";
import type { Playback, Scene } from "./playback.ts";

const sharesScreen = ({ table }: Body) => table.mine.length > 1 && table.status === "playing";

/** The seat to which the screen should pass now, if any. */
export function nextAtScreen(body: Body): number | undefined {
  const awaited = sharesScreen(body) ? awaitedSeats(body.table) : [];
  return awaited.includes(body.view!.seat!) ? undefined : awaited[0];
}

/** Whether this seat sees anything that a spectator does not. In doubt, it does. */
async function holdsSecret(body: Body): Promise<boolean> {
  const shown = ({ view, events, pending }: Body) =>
    JSON.stringify([{ ...view, seat: null }, events, pending]);
  const open = await readAs<Body>(null, `api/tables/${body.table.id}`).catch(() => null);
  if (!open) return true;
  if (open.version === body.version) return shown(open) !== shown(body);
  // A bot has moved since. A seat learns of its secrets through its events.
  return JSON.stringify(open.events.slice(0, body.events.length)) !== JSON.stringify(body.events);
}

export class Curtain {
  readonly drawn = signal<{ seat: number; lift(): void } | null>(null);
  #admitted: number | null = null;
  /** What each seat saw last, so that it can be shown what happened while it looked away. */
  readonly #lastSeen = new Map<number | null, Scene>();

  constructor(private readonly playback: Playback) {}

  /** Resolves when this body may be shown. */
  async admit(body: Body): Promise<void> {
    const seat = body.view!.seat!;
    if (!sharesScreen(body) || seat === this.#admitted) return;
    const scene = this.playback.scene.value;
    if (scene) this.#lastSeen.set(scene.view.seat, scene);
    this.#admitted = null;
    if (!await holdsSecret(body)) return;
    this.playback.cut(null);
    await new Promise<void>((lift) => this.drawn.value = { seat, lift });
    this.drawn.value = null;
    this.#admitted = seat;
    this.playback.cut(this.#lastSeen.get(seat) ?? null);
  }
}
