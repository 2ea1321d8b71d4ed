/** Leads a learner through a lesson's script. */

import { signal } from "@preact/signals";
import type { Lesson } from "../game.ts";
import type { Body, GameEvent } from "../protocol.ts";

export class Guide {
  /** Set while the game waits for the learner to read a note. */
  readonly proceed = signal<(() => void) | null>(null);
  /** The notes for this many moves or fewer have been read. */
  #read = -1;

  constructor(readonly lesson: Lesson) {}

  /** What the learner should play now: a move, or a whole answer. */
  expected({ ply, moves, answering }: Body): string[] {
    const { script, players, seat, joined = [] } = this.lesson;
    const verb = (move: string) => move.split(" ")[0];
    if (!answering) {
      const next = script.findIndex((move, index) => index > ply && !joined.includes(verb(move)));
      return moves.includes(script[ply]) ? script.slice(ply, next < 0 ? undefined : next) : [];
    }
    // All answer with the same verb and as many moves, in seat order.
    const alike = (move: string) => verb(move) === verb(script[ply]);
    const start = script.slice(0, ply).findLastIndex((move) => !alike(move)) + 1;
    const end = script.findIndex((move, index) => index > ply && !alike(move));
    const length = ((end < 0 ? script.length : end) - start) / players;
    return script.slice(start + seat * length, start + (seat + 1) * length);
  }

  /** The learner, in making these moves, has done with the notes before them. */
  played(body: Body, moves: string[]): void {
    this.#read = body.ply + moves.length - 1;
  }

  /** Holds back a move while the note before it is unread. */
  async before({ ply }: GameEvent): Promise<void> {
    if (ply - 1 <= this.#read || !this.lesson.notes[ply - 1]) return;
    this.#read = ply - 1;
    await new Promise<void>((resolve) => this.proceed.value = resolve);
    this.proceed.value = null;
  }
}
