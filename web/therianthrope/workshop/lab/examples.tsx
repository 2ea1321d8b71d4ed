/** Opening one of a run's games as a replay. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../../../shell/api.ts";
import type { WorkshopProps } from "../../../shell/game.ts";
import { pick } from "../../../shell/kit/index.ts";
import { Action, Select, TextField } from "../../../shell/parts/forms.tsx";
import { typedNumber } from "../draft.ts";
import { say } from "./texts/index.ts";
import type { Example, Results } from "../wire.ts";

interface Props extends Pick<WorkshopProps, "watch"> {
  run: string;
  results: Results;
}

export function Examples({ run, results: { examples, games }, watch }: Props) {
  const [example, setExample] = useState<Example | null>(examples[0]);
  const typed = useSignal("1");
  const deal = example?.deal ?? Number(typedNumber(typed.value));

  async function open(ban: Record<string, string>) {
    const query = new URLSearchParams({ deal: String(deal), ...ban });
    await watch(await api("GET", `api/lab/${run}/record?${query}`));
  }

  return (
    <div class="stack duel-examples">
      <h3>{say.examples.heading}</h3>
      <Select
        label={say.examples.heading}
        value={example}
        options={[
          ...examples.map((each): [Example, string] => [each, pick(each.text)]),
          [null, say.examples.another],
        ]}
        onChange={setExample}
      />
      {!example && (
        <TextField label={say.examples.number({ games })} value={typed} inputMode="numeric" />
      )}
      <div class="row">
        <Action data-watch disabled={!(deal >= 1 && deal <= games)} run={() => open({})}>
          {say.examples.open}
        </Action>
        {example?.without && (
          <Action
            data-watch-without
            run={() => open({ without: example.without! })}
          >
            {say.examples.openWithout}
          </Action>
        )}
      </div>
    </div>
  );
}
