import { useEffect, useState } from "preact/hooks";
import { api, report } from "../../shell/api.ts";
import { Refusal } from "../../shell/refusal.ts";
import type { DuelSet } from "../wire.ts";
import type { Draft } from "./draft.ts";
import type { Checked } from "./wire.ts";

/** Milliseconds without typing before the draft is checked, and between tries if that fails. */
const PAUSE = 200;
const RETRY = 2000;

/** The last check's faults stay up until the next has come, so that they do not flicker. */
export function useChecked(set: DuelSet): Draft & { current: boolean } {
  const [last, setLast] = useState<Omit<Draft, "set"> & { of?: DuelSet }>({
    faults: [],
    warnings: [],
  });
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(check, PAUSE);
    async function check() {
      try {
        const { faults, warnings } = await api<Checked>("POST", "api/sets/check", { set });
        if (wanted) setLast({ faults, warnings, of: set });
      } catch (error) {
        report(error);
        if (wanted && error instanceof Refusal && error.passing) timer = setTimeout(check, RETRY);
      }
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [set]);
  return { set, faults: last.faults, warnings: last.warnings, current: last.of === set };
}
