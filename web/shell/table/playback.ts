/** Takes a board from one view to the next, an event at a time. */

import { signal } from "@preact/signals";
import type { GamePage } from "../game.ts";
import { pace } from "../preferences.ts";
import type { GameEvent, View } from "../protocol.ts";

export const sleep = (time: number) => new Promise((wake) => setTimeout(wake, time));

/** With more events than this to catch up on, the board skips ahead. */
const LONGEST_BACKLOG = 80;

export interface Scene {
  view: View;
  events: GameEvent[];
  showing: GameEvent | null;
}

function leadsTo(scene: Scene, view: View, events: GameEvent[]): boolean {
  const last = scene.events.length - 1;
  return scene.view.seat === view.seat &&
    JSON.stringify(scene.events[last]) === JSON.stringify(events[last]);
}

export class Playback {
  readonly scene = signal<Scene | null>(null);
  #run = 0;

  constructor(private readonly page: GamePage) {}

  /** Shows this at once, and stops whatever was being shown. */
  cut(scene: Scene | null): void {
    this.#run++;
    this.scene.value = scene;
  }

  /** `before` may hold an event back; `hurry` says when not to linger over one. */
  async show(
    view: View,
    events: GameEvent[],
    hurry: () => boolean = () => false,
    before?: (event: GameEvent) => Promise<void>,
  ): Promise<void> {
    const run = ++this.#run;
    let scene = this.scene.value;
    const fresh = scene && leadsTo(scene, view, events) ? events.slice(scene.events.length) : [];
    for (const event of fresh.length > LONGEST_BACKLOG ? [] : fresh) {
      if (before) await before(event);
      const time = this.page.duration(event) * pace.value;
      if (time > 0 && !document.hidden && !hurry()) {
        this.scene.value = { ...scene!, showing: event };
        await sleep(time);
      }
      if (run !== this.#run) return;
      scene = this.scene.value = {
        view: this.page.advance?.(scene!.view, event) ?? scene!.view,
        events: [...scene!.events, event],
        showing: null,
      };
    }
    this.scene.value = { view, events, showing: null };
  }
}
