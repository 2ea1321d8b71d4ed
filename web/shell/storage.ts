/** Local storage, which may be missing, full or forbidden; values then last until a reload. */

import { type Signal, signal } from "@preact/signals";

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

let lasting = true;

/** Whether all that was written so far will outlive this page. */
export const storageWorks = () => lasting;

/** A value kept in this browser and shared by its tabs. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = `yoriai.${name}`;
  const current = () => {
    const found = read(key);
    return found !== null && typeof found === typeof fallback ? found as T : fallback;
  };
  const value = signal(current());
  let loaded = false;
  value.subscribe((next) => {
    if (!loaded) return;
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      lasting = false;
    }
  });
  loaded = true;
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue !== null) value.value = current();
  });
  return value;
}
