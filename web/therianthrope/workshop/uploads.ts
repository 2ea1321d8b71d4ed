import { signal } from "@preact/signals";

/** How many files are on their way. */
export const uploads = signal(0);

export const counted = (take: (file: File) => Promise<unknown>) => (file: File) => {
  uploads.value++;
  return take(file).finally(() => uploads.value--);
};
