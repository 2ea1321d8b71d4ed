/** Who this browser is: a key to which its seats belong, and a name. */

import { effect } from "@preact/signals";
import { t } from "./kit/index.ts";
import { route } from "./route.ts";
import { storageWorks, stored } from "./storage.ts";

export const MAX_NAME = 40;

export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The key in a private link, whatever address the link has. */
export function keyIn(link: string): string | null {
  return /(?:^|\/me\/)([0-9a-f]{32})\b/.exec(link.normalize("NFKC").trim())?.[1] ?? null;
}

export const playerKey = stored("key", "");
/** The key that a private link replaced, so that its tables are not lost. */
export const formerKey = stored("former-key", "");
export const playerName = stored("name", "");

playerKey.value = keyIn(playerKey.value) ?? history.state?.key ?? randomId();

// Where nothing can be stored, the tab's history carries the key across a reload.
if (!storageWorks()) {
  effect(() => history.replaceState({ key: playerKey.value, route: route.value }, ""));
}

export const nameOrDefault = () => playerName.value || t("Traveller", "旅人");
