/** A game in play: shows each body in its turn, and sends the player's moves. */

import { computed, signal } from "@preact/signals";
import { api, report } from "../api.ts";
import type { GamePage } from "../game.ts";
import { toast } from "../kit/index.ts";
import type { Connection } from "../live/connection.ts";
import { makeSure } from "../parts/ask.tsx";
import { pace } from "../preferences.ts";
import type { Body, Hint } from "../protocol.ts";
import { waitsForMe } from "../seating.ts";
import { sleep } from "../sleep.ts";
import { lessons } from "../start.ts";
import { say } from "../texts/index.ts";
import { Curtain, nextAtScreen } from "./curtain.ts";
import { Guide } from "./guide.ts";
import { Playback } from "./playback.ts";

const FORCED_PAUSE = 450;
const HANDOVER_PAUSE = 900;
/** With less than this left on the player's clock, nothing is animated. */
const SHORT_OF_TIME = 12_000;

export class Session {
  readonly playback: Playback;
  readonly curtain: Curtain;
  readonly guide = signal<Guide | null>(null);
  /** The last body that the board has caught up with. */
  readonly shown = signal<Body | null>(null);
  readonly hint = signal<Hint | null>(null);
  readonly #behind = signal(true);
  readonly #sending = signal(false);
  /** `shown`, while the player can act on it. */
  readonly ready = computed(() =>
    this.#behind.value || this.#sending.value ? null : this.shown.value
  );
  /** The number of moves that the board has shown. */
  readonly ply = computed(() =>
    this.ready.value?.ply ?? this.playback.scene.value?.events.at(-1)?.ply ?? 0
  );
  readonly #queue: Body[] = [];
  #draining = false;
  /** The version at which a forced move was sent. If it is refused, the player takes over. */
  #forcedAt = -1;
  #stop?: () => void;

  constructor(readonly connection: Connection, readonly page: GamePage) {
    this.playback = new Playback(page);
    this.curtain = new Curtain(this.playback, connection.path);
    if (page.lesson && lessons.peek().includes(connection.id)) {
      this.guide.value = new Guide(page.lesson(connection.body.peek()!.table.set_name));
    }
  }

  start(): void {
    this.#stop = this.connection.body.subscribe((body) => {
      this.#queue.push(body!);
      if (!this.#draining) this.#drain().catch(report);
    });
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#queue.length = 0;
  }

  play(moves: string[]): void {
    const body = this.ready.value;
    if (!body) return;
    const expected = this.guide.value?.expected(body) ?? [];
    if (expected.length && expected.join() !== moves.join()) {
      return toast(say.notes.followLesson);
    }
    this.#submit(body, moves);
  }

  async undo(): Promise<void> {
    const body = this.ready.value;
    if (!body) return;
    const payload = { version: body.version, seat: body.view!.seat };
    await this.#send(() => this.connection.change("POST", "/undo", payload));
  }

  async askHint(): Promise<void> {
    const { view, table } = this.shown.value!;
    if (table.rated) {
      await makeSure(
        say.notes.takeHint,
        say.notes.takeHintWarning,
      );
    }
    const seat = view!.seat;
    this.hint.value = await api<Hint>("POST", `${this.connection.path}/hint`, { seat });
  }

  leaveLesson(): void {
    lessons.value = lessons.value.filter((id) => id !== this.connection.id);
    this.guide.value?.proceed.value?.();
    this.guide.value = null;
  }

  #submit(body: Body, moves: string[]): void {
    this.guide.value?.played(body, moves);
    this.#send(() => this.connection.play(body, moves));
  }

  async #send(request: () => Promise<void>): Promise<void> {
    this.#sending.value = true;
    await request().catch(report);
    this.#sending.value = false;
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    try {
      for (let body; (body = this.#queue.shift());) {
        const next = nextAtScreen(body);
        // On opening the page, the seat that the server chose may not be the one at the screen.
        if (next === undefined || this.shown.value) await this.#present(body, next);
        if (this.#queue.length) continue;
        if (next !== undefined) await this.#handOver(next);
        else if (this.#isForced(body)) await this.#playForced(body);
        else this.#behind.value = false;
      }
    } finally {
      this.#draining = false;
    }
  }

  /** `next` is the seat to which the screen passes after this. */
  async #present(body: Body, next?: number): Promise<void> {
    const shown = this.shown.value;
    if (shown?.version !== body.version || shown.view!.seat !== body.view!.seat) {
      this.#behind.value = true;
      // Whoever is behind the curtain has nothing more to see before it passes on.
      if (next === undefined || !this.curtain.lowered.value) await this.curtain.admit(body);
      const untilTurnOf = this.curtain.inUse ? next : undefined;
      await this.playback.show(body.view!, body.events, {
        before: async (event) => await this.guide.value?.before(event),
        hurry: () => this.#inHurry(),
        untilTurnOf,
      });
      if (untilTurnOf !== undefined) this.curtain.lower(untilTurnOf);
    }
    this.shown.value = body;
  }

  #inHurry(): boolean {
    const { table } = this.connection.body.value!;
    const deadline = this.connection.deadline.value ?? Infinity;
    return waitsForMe(table) &&
      deadline - Date.now() < SHORT_OF_TIME;
  }

  async #handOver(seat: number): Promise<void> {
    this.#behind.value = true;
    if (this.curtain.inUse) this.curtain.lower(seat);
    else if (this.shown.value) await sleep(HANDOVER_PAUSE * pace.value);
    this.connection.viewAs(seat);
  }

  #isForced({ forced, version, ply, view, table }: Body): boolean {
    return forced !== null && version !== this.#forcedAt && !table.seats[view!.seat!].away &&
      !this.guide.value?.lesson.notes[ply];
  }

  async #playForced(body: Body): Promise<void> {
    this.#behind.value = true;
    await sleep(FORCED_PAUSE * pace.value);
    if (this.#queue.length || !this.#stop) return;
    this.#forcedAt = body.version;
    this.guide.value?.played(body, [body.forced!]);
    await this.connection.play(body, [body.forced!]).catch(report);
    if (!this.#queue.length) this.#behind.value = false;
  }
}
