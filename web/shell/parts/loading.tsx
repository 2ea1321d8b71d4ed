import { useEffect, useState } from "preact/hooks";
import { visible } from "../preferences.ts";
import { inWords, Refusal } from "../refusal.ts";
import { href } from "../route.ts";
import { say } from "../texts/index.ts";
import { Crest } from "./art.tsx";
import { Frame } from "./frame.tsx";

const RETRY = 2000;

interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/**
 * Loads again when `inputs` or `revision` change, while the server cannot be reached, and after as
 * many milliseconds as `again` gives. A value never outlasts its inputs.
 */
export function useLoad<T>(
  load: () => Promise<T>,
  inputs: unknown[],
  again?: (value: T) => number | false,
  revision = 0,
): Loaded<T> {
  const key = JSON.stringify(inputs);
  const [state, setState] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function attempt() {
      let wait: number | false | undefined;
      try {
        const value = await load();
        if (wanted) setState({ key, value });
        wait = again?.(value);
      } catch (error) {
        if (wanted) setState((old) => ({ ...old.key === key && old, key, error }));
        wait = error instanceof Refusal && error.passing && RETRY;
      }
      if (wanted && wait) timer = setTimeout(attempt, wait);
    }
    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, revision, again && visible.value]);
  return state.key === key ? state : {};
}

/** Stands in for what has not come yet, or says why it will not. */
export function Pending({ error }: { error?: unknown }) {
  const waiting = !error || error instanceof Refusal && error.passing;
  return (
    <div class={waiting ? "pending waiting" : "pending"}>
      <Crest />
      <p role="status">{error ? inWords(error) : say.app.loading}</p>
      {!waiting && (
        <div class="row">
          <a class="button primary" href={href()}>{say.buttons.home}</a>
          <button type="button" class="button" onClick={() => location.reload()}>
            {say.buttons.reload}
          </button>
        </div>
      )}
    </div>
  );
}

/** The same, as a whole page. */
export function PendingPage({ error }: { error?: unknown }) {
  return (
    <Frame>
      <Pending error={error} />
    </Frame>
  );
}
