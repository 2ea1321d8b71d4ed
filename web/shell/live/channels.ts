/** Two ways to hear a table: a socket, and long polling where no socket gets through. */

import { api } from "../api.ts";
import type { Body, Hello, News, Notice } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { sleep } from "../sleep.ts";

/** The longest that a sound channel is silent. */
export const HEARTBEAT = 10_000;
const PATIENCE = 6_000;
const REOPEN_AFTER = 1_000;

/** The wait for a first word grows with each failure, since the network may only be slow. */
const openingPatience = (failures: number) => PATIENCE * (1 + Math.min(failures, 2));

/** Once a channel is closed or lost, its listener hears no more. */
export interface Listener {
  hello(): Hello;
  /** The `first` message is the whole view. */
  receive(message: Body | Notice, first: boolean): void;
  lost(): void;
}

export class Socket {
  readonly #socket: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(table: string, private readonly listener: Listener, failures: number) {
    const url = new URL(`${table}/live`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = this.#socket = new WebSocket(url);
    let heard = 0;
    socket.onopen = () => this.resendHello();
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => {
      this.#after(HEARTBEAT, () => this.#ping());
      listener.receive(JSON.parse(event.data), heard++ === 0);
    };
    this.#after(openingPatience(failures), () => this.#lose());
  }

  resendHello(): void {
    this.send(this.listener.hello());
  }

  /** Whether it could be sent. */
  send(message: object): boolean {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(message));
    return open;
  }

  close(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening puts a warning in the console.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  #ping(): void {
    this.send({ type: "ping" });
    this.#after(PATIENCE, () => this.#lose());
  }

  #lose(): void {
    this.close();
    this.listener.lost();
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

export class Polling {
  readonly #closed = new AbortController();

  constructor(table: string, private readonly listener: Listener, failures: number) {
    this.#run(`${table}/poll`, failures);
  }

  close(): void {
    this.#closed.abort();
  }

  async #run(path: string, failures: number): Promise<void> {
    const { signal } = this.#closed;
    const { seat, changes } = this.listener.hello();
    let cursor: string | null = null;
    while (!signal.aborted) {
      const patience = cursor ? HEARTBEAT + PATIENCE : openingPatience(failures);
      const pause = sleep(REOPEN_AFTER);
      let news: News;
      try {
        news = await api<News>("POST", path, { cursor, seat, changes }, { signal, patience });
      } catch (error) {
        if (!cursor) return this.#lose(error as Refusal);
        // A proxy may cut only the requests that wait, so one that does not wait decides.
        cursor = null;
        await pause;
        continue;
      }
      cursor = news.cursor;
      news.messages.forEach((message, index) => this.#tell(message, news.fresh && index === 0));
    }
  }

  #lose({ code, message }: Refusal): void {
    if (code !== "unreachable" && code !== "server_error") {
      this.#tell({ type: "error", error: code, message } as Notice, false);
    }
    if (!this.#closed.signal.aborted) this.listener.lost();
  }

  #tell(message: Body | Notice, first: boolean): void {
    if (!this.#closed.signal.aborted) this.listener.receive(message, first);
  }
}
