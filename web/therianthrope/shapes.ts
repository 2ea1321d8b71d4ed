import type { BoardProps, Context } from "../shell/game.ts";
import type { DuelEvent, DuelSet, DuelView, Notebook, Secrets } from "./wire.ts";

export interface Duel {
  set: DuelSet;
  view: DuelView;
  event: DuelEvent;
  notebook: Notebook;
  secrets: Secrets;
}

export type Table = BoardProps<Duel>;
export type Scene = Context<Duel>;
export type EventOf<T extends DuelEvent["type"]> = Extract<DuelEvent, { type: T }>;
