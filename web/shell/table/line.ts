/** A socket that notices when it has stalled, and comes back by itself. */

import { signal } from "@preact/signals";
import type { Body, Hello, Notice } from "../protocol.ts";
import { pushOn } from "../push.ts";

const HEARTBEAT = 10_000;
const PATIENCE = 6_000;
const LONGEST_BACKOFF = 8_000;
const PARK_AFTER = 20_000;

interface Listener {
  hello(): Hello;
  receive(message: Body | Notice, first: boolean): void;
  /** Called now and then while the socket is closed on purpose. */
  poll(): void;
}

export class Line {
  /** False from a failure until the server is heard again. */
  readonly up = signal(true);
  #socket: WebSocket | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #parking?: ReturnType<typeof setTimeout>;
  #failures = 0;
  readonly #closed = new AbortController();

  constructor(private readonly path: string, private readonly listener: Listener) {
    const { signal } = this.#closed;
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.#fail(), { signal });
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    this.reconnect();
  }

  /** Opens a new socket, on which the server sends the whole view. */
  reconnect(): void {
    this.#drop();
    if (this.#closed.signal.aborted) return;
    const url = new URL(this.path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = this.#socket = new WebSocket(url);
    let heard = 0;
    socket.onopen = () => this.greet();
    socket.onclose = () => this.#fail();
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if ("version" in message) {
        this.#failures = 0;
        this.up.value = true;
      }
      this.#after(HEARTBEAT, () => this.#ping());
      this.listener.receive(message, heard++ === 0);
    };
    this.#after(PATIENCE * (1 + Math.min(this.#failures, 2)), () => this.#fail());
  }

  greet(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(this.listener.hello()));
    }
  }

  close(): void {
    this.#closed.abort();
    clearTimeout(this.#parking);
    this.#drop();
  }

  #ping(): void {
    this.#socket?.send(JSON.stringify({ type: "ping" }));
    this.#after(PATIENCE, () => this.#fail());
  }

  #fail(): void {
    this.#drop();
    this.up.value = false;
    const backoff = Math.min(250 * 2 ** this.#failures++, LONGEST_BACKOFF);
    this.#after(backoff * (0.75 + Math.random() / 2), () => this.reconnect());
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
    this.listener.poll();
    this.#after(PARK_AFTER, () => this.#park());
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening puts a warning in the console.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }
}
