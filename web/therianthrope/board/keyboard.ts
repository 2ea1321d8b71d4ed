import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const NEXT = [".duel-target", ".duel-playable", "[data-move]"];

/**
 * Takes a keyboard player's focus to what can be done next: to the targets of a card that was
 * picked up, and away from a button that has gone. Gives the board's event handlers.
 */
export function useKeyboard(
  board: RefObject<HTMLElement | null>,
  card: string | null,
  cancel: () => void,
) {
  const typing = useRef(false);
  const lastCard = useRef(card);
  useEffect(() => {
    const picked = card !== null && card !== lastCard.current;
    lastCard.current = card;
    if (!typing.current || board.current!.querySelector("[data-confirm]")) return;
    if (picked || document.activeElement === document.body) {
      NEXT.map((selector) => board.current!.querySelector<HTMLElement>(selector)).find(Boolean)
        ?.focus();
    }
  });
  return {
    onPointerDown: () => typing.current = false,
    onKeyDown(event: KeyboardEvent) {
      typing.current = true;
      if (event.key === "Escape") cancel();
      // A held Enter would otherwise choose and confirm move after move.
      if (event.key === "Enter" && event.repeat) event.preventDefault();
    },
  };
}
