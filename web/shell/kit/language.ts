import { computed } from "@preact/signals";
import { stored } from "../storage.ts";

/** Each by its own name. Add one here, and the type check names the catalogues that lack it. */
export const LANGUAGES = { ja: "日本語", en: "English" };

export type Language = keyof typeof LANGUAGES;

const CODES = Object.keys(LANGUAGES) as Language[];
const known = (code: string) => CODES.find((each) => each === code);
const preferred = navigator.languages.map((tag) => known(tag.split("-")[0])).find(Boolean);

export const chosenLanguage = stored<string>("language", preferred ?? "en");

/** A component that reads this, as catalogues and `pick` do, is drawn again when it changes. */
export const language = computed(() => known(chosenLanguage.value) ?? "en");

/** The one that the masthead's button turns to. */
export const nextLanguage = computed(() =>
  CODES[(CODES.indexOf(language.value) + 1) % CODES.length]
);

/** For what the server writes or keeps, such as notices and sets: it has only these two. */
export const serverLanguage = computed(() => language.value === "ja" ? "ja" : "en");

/** A text from a set or the server, in the page's language or else in one that it has. */
export function pick(text: Partial<Record<Language, string>>): string {
  return text[language.value] || text.en || text.ja || "";
}

/** "A, B and C", or 「A、B、C」. */
export const listed = (items: string[]) => new Intl.ListFormat(language.value).format(items);

export const dated = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
