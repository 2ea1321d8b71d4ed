/** The draft's latest run in the lab, which outlasts a reload. */

import { api, guarded } from "../../../shell/api.ts";
import { useLoad } from "../../../shell/parts/loading.tsx";
import { Refusal } from "../../../shell/refusal.ts";
import { stored } from "../../../shell/storage.ts";
import type { DuelSet } from "../../wire.ts";
import type { NewReport, NewTuning, Run, Shelved } from "../wire.ts";

const POLL = 600;

/** `set` is the JSON of the version that was measured. */
const latest = stored<{ id?: string; set?: string; place?: Shelved }>("duel-run", {});

export const isLive = (run?: Run | null) => run?.status === "waiting" || run?.status === "running";

/** Null for a run that the server does not have, such as one that a restart cut short. */
async function ask(method: "GET" | "DELETE", id?: string): Promise<Run | null> {
  try {
    return id ? await api<Run>(method, `api/lab/${id}`) : null;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_run") return null;
    throw error;
  }
}

export function useMeasuring(draft: DuelSet) {
  const { id, set, place } = latest.value;
  const { value: run } = useLoad(() => ask("GET", id), [id], (each) => isLive(each) && POLL);
  return {
    run,
    place,
    set: set ? JSON.parse(set) as DuelSet : draft,
    lost: !!id && run === null,
    /** Whether the draft is other than what was measured. */
    stale: set !== JSON.stringify(draft),
    async start(measured: DuelSet, request: NewReport | NewTuning) {
      const path = "moves" in request ? "api/tunings" : "api/reports";
      const started = await guarded((passphrase) =>
        api<Run>("POST", path, { ...request, passphrase })
      );
      latest.value = { id: started.id, set: JSON.stringify(measured), place: request.of };
    },
    async stop() {
      await ask("DELETE", id);
      latest.value = {};
    },
  };
}

export type Measuring = ReturnType<typeof useMeasuring>;
