/** A table as the server last told it, and the way to change it. */

import { computed, signal } from "@preact/signals";
import { api } from "../api.ts";
import { playerKey } from "../player.ts";
import type { Body, ChatLine, Notice, Presence } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { sleep } from "../sleep.ts";
import { noteChanges } from "./changes.ts";
import { Feed } from "./feed.ts";

const RESEND_AFTER = 1500;

type MoveAnswer = Extract<Notice, { type: "played" | "refused" }>;

export class Connection {
  /** The newest body, with all of the caller's events. */
  readonly body = signal<Body | null>(null);
  readonly chat = signal<ChatLine[] | null>(null);
  readonly presence = signal<Presence | null>(null);
  readonly failure = signal<Refusal | null>(null);
  /** When the clock runs out, by `Date.now()`. */
  readonly deadline = signal<number | null>(null);
  readonly #toldAt = signal(0);
  /** The time at which the clock stands still, while the server is away. */
  readonly stoppedAt = computed(() => {
    const lostAt = this.feed.lostAt.value;
    return lostAt === null ? null : Math.max(lostAt, this.#toldAt.value);
  });
  readonly path: string;
  readonly feed: Feed;
  #seat?: number;
  #closed = false;
  #movesSent = 0;
  readonly #awaited = new Map<unknown, (answer: MoveAnswer) => void>();

  constructor(readonly id: string) {
    this.path = `api/tables/${id}`;
    this.feed = new Feed(this.path, {
      hello: () => ({ token: null, key: playerKey.value, seat: this.#seat, changes: true }),
      receive: (message, first) =>
        "version" in message ? this.#take(message, first) : this.#takeNotice(message),
      refresh: () => void this.change("GET", "?changes=1").catch(() => {}),
    });
  }

  close(): void {
    this.#closed = true;
    this.feed.close();
  }

  /** Sees the table as another of the caller's seats. */
  viewAs(seat: number): void {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.feed.resendHello();
  }

  /** Makes a request that is answered with a body. */
  async change(method: string, route: string, payload?: object): Promise<void> {
    this.#take(await api<Body>(method, this.path + route, payload));
  }

  /** Sends until it is answered: on the socket, and then by requests. The server plays it once. */
  async play({ version, view, events }: Body, moves: string[]): Promise<void> {
    const what = moves.length === 1 ? { move: moves[0] } : { moves };
    const payload = { version, seat: view!.seat, ...what };
    if (await this.#playedOnSocket(payload)) return;
    do {
      try {
        return await this.change("POST", `/moves?since=${events.length}&changes=1`, payload);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "unreachable")) throw error;
        if (this.body.value!.version !== version && moves.length === 1) return;
        await sleep(RESEND_AFTER);
      }
    } while (!this.#closed);
  }

  async #playedOnSocket(payload: object): Promise<boolean> {
    const id = ++this.#movesSent;
    if (!this.feed.send({ type: "move", id, ...payload })) return false;
    const answered = new Promise<MoveAnswer>((resolve) => this.#awaited.set(id, resolve));
    const answer = await Promise.race([answered, sleep(RESEND_AFTER).then(() => null)]);
    this.#awaited.delete(id);
    if (answer?.type === "refused") throw new Refusal(answer.error, answer.message);
    return answer !== null;
  }

  /** A new channel's `first` word stands even if it is older: the host may have restored a backup. */
  #take(body: Body, first = false): void {
    const held = this.body.value;
    if (held && !first && body.table.revision < held.table.revision) return;
    if (this.#seat !== undefined && body.view?.seat !== this.#seat) return;
    const known = held?.view?.seat === body.view?.seat ? held?.events ?? [] : [];
    if (body.since > known.length) return this.feed.reconnect();
    noteChanges(body);
    const left = body.table.time_left;
    this.#toldAt.value = Date.now();
    this.deadline.value = left === null ? null : Date.now() + left;
    this.failure.value = null;
    this.body.value = { ...body, events: [...known.slice(0, body.since), ...body.events] };
  }

  #takeNotice(notice: Notice): void {
    if (notice.type === "played" || notice.type === "refused") {
      this.#awaited.get(notice.id)?.(notice);
    }
    if (notice.type === "presence") {
      this.presence.value = notice;
      // Any earlier chat comes before the first word of who is here.
      this.chat.value ??= [];
    }
    if (notice.type === "chat") {
      const earlier = (this.chat.value ?? []).filter(({ n }) => n < notice.lines[0].n);
      this.chat.value = [...earlier, ...notice.lines];
    }
    if (notice.type === "error") {
      this.failure.value = new Refusal(notice.error, notice.message);
      if (!this.failure.value.passing) this.feed.close();
    }
  }
}
