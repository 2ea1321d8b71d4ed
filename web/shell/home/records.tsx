import { useSignal } from "@preact/signals";
import { api, report } from "../api.ts";
import { pick, Sheet, toast } from "../kit/index.ts";
import { FileButton } from "../parts/forms.tsx";
import type { Text } from "../protocol.ts";
import { inWords, Refusal } from "../refusal.ts";
import { go } from "../route.ts";
import { createPractice } from "../start.ts";
import { say } from "../texts/index.ts";

async function openRecord(file: File): Promise<void> {
  const { record, warning } = await api<{ record: unknown; warning?: Text }>(
    "POST",
    "api/records",
    file,
  );
  go("t", await createPractice({ record }));
  if (warning) toast(say.records.warning({ file: file.name, warning: pick(warning) }));
}

export function Records() {
  const refused = useSignal<{ name: string; error: Refusal } | null>(null);

  /** What is wrong with the file itself stays up, since it takes a while to read and to mend. */
  async function choose(file: File) {
    await openRecord(file).catch((error) => {
      if (error instanceof Refusal && error.japanese) refused.value = { name: file.name, error };
      else report(error);
    });
  }

  return (
    <section class="panel stack">
      <h2>{say.records.heading}</h2>
      <p class="muted small">
        {say.records.about}
      </p>
      <div class="row">
        <FileButton label={say.records.open} accept=".json,application/json" take={choose} />
      </div>
      {refused.value && (
        <Sheet title={refused.value.name} onClose={() => refused.value = null}>
          <div class="stack">
            {inWords(refused.value.error).split("\n").map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        </Sheet>
      )}
    </section>
  );
}
