/** Reading a circle, and changing it. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { IconButton } from "../kit/icon.tsx";
import { useLoad } from "../parts/loading.tsx";
import type { MemberRow } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { say } from "./texts/index.ts";

const REFRESH = 10_000;

/** Counts this page's own changes, after each of which all is read again. */
const changes = signal(0);

export async function change<T>(...request: Parameters<typeof api>): Promise<T> {
  const answer = await api<T>(...request);
  changes.value++;
  return answer;
}

/**
 * With `refresh` 0 it is read again only after a change. The last value stays beside an error
 * only if that may pass.
 */
export function useLive<T>(path: string, refresh = REFRESH): { value?: T; error?: unknown } {
  const again = () => !document.hidden && refresh;
  const { value, error } = useLoad(() => api<T>("GET", path), [path], again, changes.value);
  return !error || error instanceof Refusal && error.passing ? { value, error } : { error };
}

/** `path` ends where a query's next key can follow. */
export function usePaged<T extends { more: boolean }>(path: string, refresh?: number) {
  const [page, setPage] = useState(0);
  const loaded = useLive<T>(`${path}page=${page}`, refresh);
  const more = loaded.value?.more;
  const pager = (page > 0 || more) && (
    <nav class="row pager" aria-label={say.paging.pages}>
      <IconButton
        icon="back"
        label={say.paging.newer}
        disabled={!page}
        onClick={() => setPage(page - 1)}
      />
      {say.paging.page({ number: page + 1 })}
      <IconButton
        icon="next"
        label={say.paging.older}
        disabled={!more}
        onClick={() => setPage(page + 1)}
      />
    </nav>
  );
  return { ...loaded, pager };
}

export const isPresent = (member: MemberRow) => member.status === "member" && !member.merged_into;

/** A member's row, or that into which it was merged. */
export function memberOf(members: MemberRow[], id?: string | null): MemberRow | undefined {
  const member = members.find((each) => each.id === id);
  return member?.merged_into ? memberOf(members, member.merged_into) : member;
}

export const organises = ({ members, me }: { members: MemberRow[]; me: string | null }) =>
  !!memberOf(members, me)?.organiser;
