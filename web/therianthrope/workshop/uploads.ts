import { signal } from "@preact/signals";
import { api, guarded } from "../../shell/api.ts";
import { Refusal } from "../../shell/refusal.ts";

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

/** How many files are on their way. */
export const uploads = signal(0);

/** For a file input, which can then take the same file again. */
export function takeFile(input: HTMLInputElement, use: (file: File) => Promise<unknown>) {
  const file = input.files?.[0];
  uploads.value++;
  return (file ? use(file) : Promise.resolve()).finally(() => {
    uploads.value--;
    input.value = "";
  });
}
