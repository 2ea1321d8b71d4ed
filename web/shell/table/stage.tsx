/** The box that a game's board fills, and the note that explains what was tapped there. */

import { useSignal } from "@preact/signals";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import type { BoardProps, GamePage, Shapes } from "../game.ts";
import { Pending } from "../parts/loading.tsx";

interface StageProps {
  page: GamePage;
  board: Omit<BoardProps<Shapes>, "explain">;
  version: number;
  state: "move" | "wait" | "busy" | "over";
}

export function Stage({ page, board, version, state }: StageProps) {
  const [error] = useErrorBoundary((error) => console.error(error));
  const note = useSignal<{ title: string; text: string; low: boolean } | null>(null);
  const tappedHigh = useRef(true);
  useEffect(() => {
    const done = new AbortController();
    const options = { capture: true, signal: done.signal };
    addEventListener("keydown", () => note.value = null, options);
    addEventListener("pointerdown", (event) => {
      tappedHigh.current = event.clientY < innerHeight / 2;
      if (!(event.target as Element).closest(".explanation")) note.value = null;
    }, options);
    return () => done.abort();
  }, []);
  const explain = (title: string, text: string) => {
    note.value = { title, text, low: tappedHigh.current };
  };
  return (
    <div class="stage-box">
      <div class="stage" data-version={version} data-seat={board.seat} data-state={state}>
        {error ? <Pending error={error} /> : <page.Board {...board} explain={explain} />}
      </div>
      <div role="status">
        {note.value && (
          <div
            class={note.value.low ? "explanation low" : "explanation"}
            onClick={() => note.value = null}
          >
            <strong>{note.value.title}</strong>
            <p>{note.value.text}</p>
          </div>
        )}
      </div>
    </div>
  );
}
