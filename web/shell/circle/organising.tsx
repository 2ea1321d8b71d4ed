/** What an organiser sets for the whole circle. */

import { useState } from "preact/hooks";
import { api, report } from "../api.ts";
import { Icon, pick, Sheet, toast } from "../kit/index.ts";
import { makeSure } from "../parts/ask.tsx";
import { Action, FileButton, Select, Switch } from "../parts/forms.tsx";
import { useLoad } from "../parts/loading.tsx";
import type { CircleChange, CircleHome, Text } from "../protocol.ts";
import { redirect } from "../route.ts";
import { readSetFile } from "../uploading.ts";
import { setTitle } from "./games.tsx";
import { forgetCircle } from "./known.ts";
import { change } from "./loading.tsx";
import { OneLine, PassLink } from "./roster.tsx";
import { say } from "./texts/index.ts";

type Design = { id: string; name: string };

function Shelf({ circle }: { circle: CircleHome }) {
  const path = `api/circles/${circle.id}/sets`;
  const designs = useLoad(() => api<{ designs: Design[] }>("GET", "api/shelf"), []).value?.designs;

  async function addLatest({ id }: Design) {
    const { versions } = await api<{ versions: { set: unknown }[] }>("GET", `api/shelf/${id}`);
    await change("POST", path, { set: versions[0].set });
  }

  async function addFile(file: File) {
    const { set, faults } = await readSetFile<{ set: unknown; faults: { text: Text }[] }>(file);
    if (set) await change("POST", path, { set });
    else toast(say.sets.faulty({ name: file.name, fault: pick(faults[0].text) }), "error");
  }

  return (
    <>
      <h3>{say.sets.heading}</h3>
      <ul class="circle-lines">
        {circle.sets.map(({ id, game, name }) => (
          <li key={id}>
            <bdi>{setTitle(game, name, false)}</bdi>
            <Action class="button quiet" run={() => change("DELETE", `${path}/${id}`)}>
              {say.sets.remove}
            </Action>
          </li>
        ))}
      </ul>
      {!!designs?.length && (
        <Select<Design | null>
          label={say.sets.fromShelf}
          value={null}
          options={[
            [null, say.sets.fromShelf],
            ...designs.map((it): [Design, string] => [it, it.name || say.sets.unnamed]),
          ]}
          onChange={(design) => design && addLatest(design).catch(report)}
        />
      )}
      <FileButton label={say.sets.fromFile} take={addFile} />
    </>
  );
}

function Settings({ circle, onClose }: { circle: CircleHome; onClose(): void }) {
  const path = `api/circles/${circle.id}`;
  const ask = (to: CircleChange) => change("PATCH", path, to);
  const { organising: words } = say;

  async function beginSeason(season: string) {
    await makeSure(words.begin, words.willBegin({ season }));
    await ask({ season });
    toast(words.begun({ season }));
  }

  async function replaceInvitation() {
    await makeSure(words.replace, words.willBeReplaced);
    await ask({ new_invitation: true });
    toast(words.replaced);
  }

  async function remove() {
    await makeSure(words.delete, words.willBeDeleted(circle));
    await api("DELETE", path, undefined, { patience: 120_000 });
    forgetCircle(circle.id);
    redirect();
  }

  return (
    <Sheet title={words.heading} onClose={onClose}>
      <div class="stack">
        <Switch
          label={words.roster}
          detail={words.aboutRoster}
          on={circle.roster}
          onChange={(roster) => ask({ roster })}
        />
        {circle.roster && <Action run={replaceInvitation}>{words.replace}</Action>}
        <OneLine
          key={circle.seasons.length}
          label={words.season}
          action={words.begin}
          send={beginSeason}
        />
        <OneLine
          key={`name ${circle.name}`}
          label={words.name}
          start={circle.name}
          action={say.roster.rename}
          send={(name) => ask({ name })}
        />
        <PassLink circle={circle} />
        <Shelf circle={circle} />
        <h3>{words.ending}</h3>
        <Action run={remove}>{words.delete}</Action>
      </div>
    </Sheet>
  );
}

export function Organising({ circle }: { circle: CircleHome }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Action run={() => setOpen(true)}>
        <Icon name="sliders" />
        {say.organising.heading}
      </Action>
      {open && <Settings circle={circle} onClose={() => setOpen(false)} />}
    </>
  );
}
