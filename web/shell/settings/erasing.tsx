import { change } from "../circle/loading.tsx";
import { toast } from "../kit/index.ts";
import { makeSure } from "../parts/ask.tsx";
import { Action } from "../parts/forms.tsx";
import { playerName } from "../player.ts";
import { say } from "../texts/index.ts";

async function erase() {
  await makeSure(say.erasing.erase, say.erasing.sure);
  await change("DELETE", "api/me", undefined, { patience: 120_000 });
  playerName.value = "";
  toast(say.erasing.done);
}

export const Erasing = () => (
  <details>
    <summary>{say.erasing.heading}</summary>
    <p class="small">{say.erasing.about}</p>
    <Action run={erase}>{say.erasing.erase}</Action>
  </details>
);
