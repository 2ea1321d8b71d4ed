import { stored } from "../storage.ts";

/** The circles that this browser has been to: each one's name by its id, once that is known. */
export const circles = stored<Record<string, string>>("circles", {});

export function rememberCircle(id: string, name = circles.value[id] ?? ""): void {
  if (circles.value[id] !== name) circles.value = { ...circles.value, [id]: name };
}

export function forgetCircle(id: string): void {
  const { [id]: _, ...others } = circles.value;
  circles.value = others;
}
