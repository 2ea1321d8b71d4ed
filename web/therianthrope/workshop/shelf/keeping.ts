/** The draft's ways onto the server's shelf, and off it. */

import { signal } from "@preact/signals";
import { api, guarded, report } from "../../../shell/api.ts";
import { makeSure } from "../../../shell/parts/ask.tsx";
import { useLoad } from "../../../shell/parts/loading.tsx";
import { Refusal } from "../../../shell/refusal.ts";
import type { DuelSet } from "../../wire.ts";
import { draftOr, type Origin, origin, picturesOf, storedDraft } from "../draft.ts";
import type {
  Checked,
  Design,
  NewVersion,
  Shelf,
  Shelved,
  Spine,
  Version,
  VersionSource,
} from "../wire.ts";
import { say } from "./texts/index.ts";

export type DuelVersion = Version<DuelSet>;
export type DuelDesign = Omit<Design, "versions"> & { versions: DuelVersion[] };

/** Counts the changes that this page has made to the shelf, so that what shows it loads again. */
const revision = signal(0);

export async function changeShelf<T>(method: string, path: string, body?: unknown): Promise<T> {
  const answer = await api<T>(method, `api/shelf${path}`, body);
  revision.value++;
  return answer;
}

export const pathOf = ({ design, version }: Shelved) => `/${design}/versions/${version}`;

export const readBuiltIn = (name: string) =>
  api<Checked<DuelSet>>("GET", `api/games/therianthrope/sets/${name}`);

export const readDesign = (id: string) => api<DuelDesign>("GET", `api/shelf/${id}`);

/** The player's sets, and the versions of the one that is `wanted`, or else of the latest. */
export function useShelf(wanted?: string): { spines: Spine[]; design?: DuelDesign } {
  async function load() {
    const { designs } = await api<Shelf>("GET", "api/shelf");
    const spines = designs.filter(({ game }) => game === "therianthrope");
    const spine = spines.find(({ id }) => id === wanted) ?? spines.at(0);
    return { spines, design: spine && await readDesign(spine.id) };
  }
  return useLoad(load, [wanted], undefined, revision.value).value ?? { spines: [] };
}

export const savedAs = (set: Partial<DuelSet>) =>
  origin.value.saved === JSON.stringify(set) ? origin.value.place : undefined;

const shelve = (version: NewVersion) =>
  guarded((passphrase) => changeShelf<Shelved>("POST", "", { ...version, passphrase }));

/** A draft that began as a built-in set has that as its first version, to be compared with. */
async function firstVersion(): Promise<Shelved | undefined> {
  const { builtIn, place } = origin.value;
  if (place || !builtIn) return place;
  const { set, source } = await readBuiltIn(builtIn);
  const first = await shelve({ set, source, note: say.shelf.builtIn });
  origin.value = { ...origin.value, place: first };
  return first;
}

/** Saves the draft as the next version, unless the shelf has it already. */
export async function keep(set: DuelSet, note = ""): Promise<Shelved> {
  const version = { set, source: origin.value.source, note };
  const place = await shelve({ ...version, after: await firstVersion() }).catch((error) => {
    // Its set was deleted since, or is another player key's.
    if (error instanceof Refusal && error.code === "no_design") return shelve(version);
    throw error;
  });
  origin.value = { source: version.source, place, saved: JSON.stringify(set) };
  storedDraft.value = draftOr(set);
  return place;
}

/** A full shelf must not stop a game. */
export const keepIfRoom = (set: DuelSet) =>
  keep(set).catch((error) => {
    const noRoom = error instanceof Refusal && ["shelf_full", "too_large"].includes(error.code);
    if (!noRoom) throw error;
    return void report(error);
  });

/** Its version may have been deleted in another browser, or be another player key's. */
export async function checkOrigin(): Promise<void> {
  const { place, saved } = origin.value;
  try {
    if (place && saved) await sourceOf(place);
  } catch (error) {
    if (!(error instanceof Refusal) || error.passing) throw error;
    origin.value = { ...origin.value, saved: undefined };
  }
}

export async function replaceDraft(set: Partial<DuelSet>, from: Origin): Promise<void> {
  await checkOrigin();
  if (storedDraft.value.roles && !savedAs(storedDraft.value)) {
    await makeSure(say.shelf.replace, say.shelf.willBeReplaced);
  }
  storedDraft.value = set;
  origin.value = from;
}

const sourceOf = async (place: Shelved) =>
  (await api<VersionSource>("GET", `api/shelf${pathOf(place)}`)).source;

/** Makes a version the draft, or `edited` if it is to begin as a change to that version. */
export async function goBackTo(place: Shelved, set: DuelSet, edited = set): Promise<void> {
  await replaceDraft(edited, { source: await sourceOf(place), place, saved: JSON.stringify(set) });
}

/** Starts a set of the player's own from any version that they can read, and opens it. */
export async function branch(from: Shelved, set: DuelSet, note: string): Promise<void> {
  const source = await sourceOf(from);
  await replaceDraft(set, { source });
  await keep(set, note);
}

/** Whether the draft has a picture that, of this set's versions, only those `doomed` have. */
export function losesPictures({ versions }: DuelDesign, doomed: DuelVersion[]): boolean {
  const of = (some: DuelVersion[]) => some.flatMap(({ set }) => picturesOf(set));
  const [lost, kept] = [of(doomed), of(versions.filter((each) => !doomed.includes(each)))];
  return picturesOf(storedDraft.value).some((id) => lost.includes(id) && !kept.includes(id));
}

/** After a deletion, the draft is in this browser alone. */
export function forget(design: string, version?: number): void {
  const { place, source } = origin.value;
  if (place?.design !== design) return;
  if (version === undefined) origin.value = { source };
  else if (version === place.version) origin.value = { source, place };
}
