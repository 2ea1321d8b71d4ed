/** Keeps hearing a table: by socket if one gets through, and by polling whenever none is heard. */

import { batch, computed, signal } from "@preact/signals";
import { refreshInfo } from "../offers.ts";
import type { Body, Notice } from "../protocol.ts";
import { pushOn } from "../push.ts";
import { HEARTBEAT, type Listener, Polling, Socket } from "./channels.ts";

const HEAD_START = 1_500;
const LONGEST_BACKOFF = 8_000;
const LONGEST_SOCKET_BACKOFF = 60_000;
const PARK_AFTER = 20_000;

/** Whether the last socket spoke. If not, the next gets no head start on polling. */
let socketsWork = true;

const backoff = (failures: number, longest: number) =>
  Math.min(250 * 2 ** failures, longest) * (0.75 + Math.random() / 2);

interface FeedListener extends Omit<Listener, "lost"> {
  /** Called now and then while the feed is closed on purpose. */
  refresh(): void;
}

export class Feed {
  /** When the server was lost, by `Date.now()`, until it is heard again. */
  readonly lostAt = signal<number | null>(null);
  readonly up = computed(() => this.lostAt.value === null);
  #socket: Socket | null = null;
  #polling: Polling | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #parking?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #lostSockets = 0;
  #heardAt = 0;
  readonly #closed = new AbortController();

  constructor(private readonly table: string, private readonly listener: FeedListener) {
    const { signal } = this.#closed;
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.#onOffline(), { signal });
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    this.reconnect();
  }

  /** Starts afresh, so that the server sends the whole view. */
  reconnect(): void {
    this.#drop();
    if (this.#closed.signal.aborted) return;
    this.#lostSockets = 0;
    this.#openSocket();
    this.#after(socketsWork ? HEAD_START : 0, () => this.#startPolling());
  }

  /** Tells the server of a new hello. */
  resendHello(): void {
    this.#socket?.resendHello();
    if (!this.#polling) return;
    this.#stopPolling();
    this.#startPolling();
  }

  /** Whether there was a socket to send it on. */
  send(message: object): boolean {
    return !this.#polling && !!this.#socket?.send(message);
  }

  close(): void {
    this.#closed.abort();
    clearTimeout(this.#parking);
    this.#drop();
  }

  #openSocket(): void {
    const listener: Listener = {
      hello: this.listener.hello,
      receive: (message, first) => {
        if ("version" in message) {
          socketsWork = true;
          clearTimeout(this.#timer);
          this.#stopPolling();
        }
        this.#receive(message, first);
      },
      lost: () => {
        this.#startPolling();
        this.#after(backoff(this.#lostSockets++, LONGEST_SOCKET_BACKOFF), () => this.#openSocket());
      },
    };
    try {
      this.#socket = new Socket(this.table, listener, this.#failures);
    } catch {
      // Before Safari 15.4, a page whose policy is 'self' may not open a socket at all.
      this.#startPolling();
    }
  }

  #startPolling(): void {
    socketsWork = false;
    this.#polling ??= new Polling(this.table, {
      hello: this.listener.hello,
      receive: (message, first) => this.#receive(message, first),
      lost: () => this.#fail(),
    }, this.#failures);
  }

  #stopPolling(): void {
    this.#polling?.close();
    this.#polling = null;
  }

  #receive(message: Body | Notice, first: boolean): void {
    // The server may have been restarted for an upgrade.
    if (first && this.#heardAt) refreshInfo();
    this.#heardAt = Date.now();
    batch(() => {
      if ("version" in message) {
        this.#failures = 0;
        this.lostAt.value = null;
      }
      this.listener.receive(message, first);
    });
  }

  /** A socket that is still opening has until the next try. */
  #fail(): void {
    this.#stopPolling();
    const silent = Date.now() - this.#heardAt > HEARTBEAT + HEAD_START;
    this.lostAt.value ??= silent ? this.#heardAt : Date.now();
    this.#after(backoff(this.#failures++, LONGEST_BACKOFF), () => this.reconnect());
  }

  #onOffline(): void {
    this.#drop();
    this.#fail();
  }

  #onVisibility(): void {
    clearTimeout(this.#parking);
    // After a screen lock a socket may look open and be dead.
    if (!document.hidden) this.reconnect();
    // The server sends no push to a seat that is connected.
    else if (pushOn.value) this.#parking = setTimeout(() => this.#park(), PARK_AFTER);
  }

  #park(): void {
    this.#drop();
    this.listener.refresh();
    this.#after(PARK_AFTER, () => this.#park());
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#stopPolling();
    this.#socket?.close();
    this.#socket = null;
  }
}
