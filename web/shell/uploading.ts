/** Sending the player's files to the server. */

import { api, guarded } from "./api.ts";
import { Refusal } from "./refusal.ts";

/** A photo may take this many milliseconds on a slow line. */
const PATIENCE = 120_000;
const MOST_BYTES = 16 << 20;

/** Sends a picture or an archive, for the server to keep its pictures. */
export async function upload<T>(path: string, file: File): Promise<T> {
  if (file.size > MOST_BYTES) throw new Refusal("too_large");
  const content = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return guarded((passphrase) =>
    api<T>("POST", path, { content, passphrase }, { patience: PATIENCE })
  );
}

/** Has a set file checked, or an archive of one with its pictures. */
export function readSetFile<T>(file: File): Promise<T> {
  return /\.zip$/i.test(file.name)
    ? upload("api/sets/unpack", file)
    : api("POST", "api/sets/read", file);
}
