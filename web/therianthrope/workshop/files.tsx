/** The draft's ways out of the browser and into it: its file, and paper. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Icon, pick, Sheet, toast } from "../../shell/kit/index.ts";
import { Action, FileButton, Warning } from "../../shell/parts/forms.tsx";
import { Refusal } from "../../shell/refusal.ts";
import { readSetFile } from "../../shell/uploading.ts";
import { say as entry } from "../entry-texts/index.ts";
import { capital } from "../terms.ts";
import type { DuelSet } from "../wire.ts";
import { Box } from "./box/box.tsx";
import { origin, picturesOf, storedDraft } from "./draft.ts";
import { replaceDraft } from "./shelf/keeping.ts";
import { say } from "./texts/index.ts";
import { counted } from "./uploads.ts";
import type { Checked } from "./wire.ts";

/** With its pictures, if it has any, in an archive. */
async function download(set: DuelSet, sound: boolean) {
  const [route, ending] = picturesOf(set).length ? ["pack", "zip"] : ["write", "toml"];
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ set, source: origin.value.source, as_is: !sound }),
  };
  const response = await fetch(`api/sets/${route}`, request).catch(() => null);
  if (!response?.ok) {
    const refusal = await response?.json().catch(() => null);
    throw new Refusal(refusal?.error ?? "unreachable", refusal?.message, refusal?.message_ja);
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${set.name?.trim() || set.game}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file that was refused, or that may have been misread. Only the latter has a `set`. */
type Doubted = Checked<DuelSet> & { name: string };

function Doubts(
  { file, open, onClose }: { file: Doubted; open(): Promise<void>; onClose(): void },
) {
  const { name, set, faults, warnings } = file;
  const title = set ? say.files.askOpen({ name }) : say.files.faulty({ name });
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack">
        {warnings.map(({ text }, index) => <Warning key={index}>{capital(pick(text))}</Warning>)}
        {set
          ? <Action class="button primary" run={open}>{say.files.open}</Action>
          : <p>{say.files.unchanged}</p>}
        {faults.length > 0 && (
          <ul class="duel-file-faults">
            {faults.map(({ line, path, text }, index) => (
              <li key={index}>
                {line && say.files.atLine({ line })}
                <code>{path.filter((key) => typeof key === "string").join(".")}</code>
                {path.length > 0 && say.files.atKey}
                {pick(text)}
              </li>
            ))}
          </ul>
        )}
      </div>
    </Sheet>
  );
}

export function Files({ set, sound }: { set: DuelSet; sound: boolean }) {
  const [doubted, setDoubted] = useState<Doubted | null>(null);
  const [printed, setPrinted] = useState(0);
  useLayoutEffect(() => setPrinted(0), [set]);

  async function take(file: File) {
    const read = await readSetFile<Checked<DuelSet>>(file);
    if (read.set && read.set.game !== set.game) {
      return toast(say.files.otherGame, "error");
    }
    const warnings = read.warnings.filter(({ path }) => !path.length);
    if (!read.set || warnings.length) setDoubted({ ...read, warnings, name: file.name });
    else await open({ ...read, name: file.name });
  }

  async function open({ set: opened, source, name }: Doubted) {
    setDoubted(null);
    // A file of the same name is the same set, edited elsewhere, unless anyone's could be called so.
    const isOwnName = set.name && !Object.hasOwn(entry.sets, set.name);
    const place = isOwnName && opened!.name === set.name ? origin.value.place : undefined;
    await replaceDraft(opened!, { source, place });
    toast(say.files.opened({ name }));
  }

  return (
    <div class="row duel-actions">
      <Action run={() => download(set, sound)} data-download>
        <Icon name="download" />
        {say.files.download}
      </Action>
      <FileButton label={say.files.upload} take={counted(take)} data-upload />
      <button
        type="button"
        class="button"
        disabled={!sound}
        data-print
        onClick={() => setPrinted(printed + 1)}
      >
        <Icon name="copy" />
        {say.files.print}
      </button>
      <Action run={() => replaceDraft({}, {})} disabled={!storedDraft.value.roles} data-reset>
        <Icon name="again" />
        {say.files.reset}
      </Action>
      {printed > 0 && sound && <Box key={printed} set={set} />}
      {doubted && (
        <Doubts
          file={doubted}
          open={() => open(doubted)}
          onClose={() => setDoubted(null)}
        />
      )}
    </div>
  );
}
