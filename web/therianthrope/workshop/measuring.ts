/** The draft's latest run in the lab, which outlasts a reload. */

import { api, guarded } from "../../shell/api.ts";
import { useLoad } from "../../shell/parts/loading.tsx";
import { Refusal } from "../../shell/refusal.ts";
import { stored } from "../../shell/storage.ts";
import type { DuelSet } from "../wire.ts";
import type { NewRun, Run } from "./wire.ts";

const POLL = 600;

/** `set` is the JSON of what was measured. */
const latest = stored<{ id?: string; set?: string }>("duel-run", {});

export const isLive = (run?: Run | null) => run?.status === "waiting" || run?.status === "running";

/** Null for a run that the server has forgotten, as after a restart. */
async function ask(method: "GET" | "DELETE", id?: string): Promise<Run | null> {
  try {
    return id ? await api<Run>(method, `api/lab/${id}`) : null;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_run") return null;
    throw error;
  }
}

export function useMeasuring(set: DuelSet) {
  const { id } = latest.value;
  const { value: run } = useLoad(() => ask("GET", id), [id], (each) => isLive(each) && POLL);
  return {
    run,
    /** Whether the draft has changed since. */
    stale: latest.value.set !== JSON.stringify(set),
    async start(request: Omit<NewRun, "set">) {
      const started = await guarded((passphrase) =>
        api<Run>("POST", "api/lab", { ...request, set, passphrase })
      );
      latest.value = { id: started.id, set: JSON.stringify(set) };
    },
    async stop() {
      await ask("DELETE", id);
      latest.value = {};
    },
  };
}

export type Measuring = ReturnType<typeof useMeasuring>;
