/**
 * Whatever moves the focus or listens for input does so in a layout effect. A plain effect runs
 * only after the next paint, and a key that is pressed in between is lost.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For the button that has the focus when its component appears. */
export function useFirstFocus(options?: FocusOptions): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(options), []);
  return button;
}

/** Hears the whole page's keys and taps before their targets do. The first render's are kept. */
export function useInput(onKey: () => void, onPointer: (event: PointerEvent) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", onPointer, options);
    return () => listening.abort();
  }, []);
}

/** Whether the player last used a key rather than a pointer. */
export function useTyping(): RefObject<boolean> {
  const typing = useRef(false);
  useInput(() => typing.current = true, () => typing.current = false);
  return typing;
}
