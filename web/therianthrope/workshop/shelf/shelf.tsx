/** A designer's sets on the server, and the versions of one of them. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { WorkshopProps } from "../../../shell/game.ts";
import { dated, toast } from "../../../shell/kit/index.ts";
import { linkTo } from "../../../shell/links.ts";
import { makeSure } from "../../../shell/parts/ask.tsx";
import { Action, Form, Select, Switch, TextField } from "../../../shell/parts/forms.tsx";
import { Pending, useLoad } from "../../../shell/parts/loading.tsx";
import { Share } from "../../../shell/parts/share.tsx";
import { sentences } from "../../terms.ts";
import { type DuelSet, LIMITS } from "../../wire.ts";
import { origin } from "../draft.ts";
import { say as bench } from "../texts/index.ts";
import type { Spine } from "../wire.ts";
import {
  changeShelf,
  type DuelDesign,
  forget,
  keep,
  losesPictures,
  readDesign,
  savedAs,
  useShelf,
} from "./keeping.ts";
import { say } from "./texts/index.ts";
import { Changes, LONGEST_NOTE, parentOf, VersionSheet } from "./version.tsx";

const CHANGES_IN_A_LIST = 3;

type Shell = Pick<WorkshopProps, "play" | "watch">;

export const spineOptions = (spines: Spine[]) =>
  spines.map(({ id, name, updated }): [string, string] => [
    id,
    say.shelf.spine({ name: name || bench.bench.unnamed, date: dated(updated) }),
  ]);

function Versions({ design, ...shell }: { design: DuelDesign } & Shell) {
  const [opened, setOpened] = useState(0);
  const version = design.versions.find(({ number }) => number === opened);
  const { place } = origin.value;
  return (
    <>
      <ol class="duel-lines">
        {design.versions.map((each) => (
          <li key={each.number} class="duel-version-line">
            <button type="button" data-version={each.number} onClick={() => setOpened(each.number)}>
              <span class="row">
                <b>v{each.number}</b>
                {each.parent && each.parent !== each.number - 1 && (
                  <span class="chip">{say.shelf.from({ number: each.parent })}</span>
                )}
                {place?.design === design.spine.id && place.version === each.number && (
                  <span class="chip accent">{say.shelf.onTheBench}</span>
                )}
                <small class="muted">{dated(each.created)}</small>
              </span>
              {each.note}
            </button>
            <Changes from={parentOf(design, each)?.set} to={each.set} most={CHANGES_IN_A_LIST} />
          </li>
        ))}
      </ol>
      {version && (
        <VersionSheet
          design={design}
          version={version}
          onClose={() => setOpened(0)}
          {...shell}
        />
      )}
    </>
  );
}

function Upkeep({ design }: { design: DuelDesign }) {
  const { id, name, share, game } = design.spine;
  const typed = useSignal(name);
  const change = (body: object) => changeShelf("PATCH", `/${id}`, body);
  async function remove() {
    await makeSure(
      say.shelf.delete,
      sentences(
        say.shelf.willBeDeleted({ name }),
        losesPictures(design, design.versions) && say.shelf.losesPictures,
      ),
    );
    await changeShelf("DELETE", `/${id}`);
    forget(id);
  }
  return (
    <>
      <Switch
        label={say.shelf.share}
        detail={say.shelf.aboutSharing}
        on={!!share}
        onChange={(shared) => change({ shared })}
      />
      {share && <Share link={linkTo("workshop", game, share)} label={say.shelf.link} />}
      <Form class="one-line" submit={() => change({ name: typed.value })}>
        <TextField label={say.shelf.name} value={typed} maxLength={LIMITS.name[1]} />
        <button type="submit" class="button" disabled={typed.value === name}>
          {say.shelf.change}
        </button>
      </Form>
      <Action run={remove} data-delete-design>{say.shelf.deleteAll}</Action>
    </>
  );
}

interface Props extends Shell {
  set: DuelSet;
  /** Whether the draft has no faults. */
  sound: boolean;
}

function Saving({ set, sound }: Pick<Props, "set" | "sound">) {
  const note = useSignal("");
  const { place, saved } = origin.value;
  async function save() {
    toast(say.shelf.saved({ number: (await keep(set, note.value)).version }));
    note.value = "";
  }
  if (savedAs(set)) return <p>{say.shelf.saved({ number: place!.version })}</p>;
  return (
    <>
      <p>{say.shelf.about}</p>
      {sound && saved && <Changes from={JSON.parse(saved)} to={set} />}
      <Form class="one-line" submit={save}>
        <TextField label={say.shelf.note} value={note} maxLength={LONGEST_NOTE} />
        <button type="submit" class="button accent" disabled={!sound} data-save>
          {say.shelf.save}
        </button>
      </Form>
    </>
  );
}

export function Shelf({ set, sound, ...shell }: Props) {
  const onTheBench = origin.value.place?.design;
  const [chosen, setChosen] = useState({ id: "", onTheBench });
  const wanted = chosen.onTheBench === onTheBench && chosen.id || onTheBench;
  const { spines, design } = useShelf(wanted);
  return (
    <>
      <section class="panel stack">
        <Saving set={set} sound={sound} />
        <p class="muted small">{say.shelf.limits}</p>
      </section>
      {design && (
        <section class="panel stack" data-design>
          <Select
            label={say.shelf.which}
            value={design.spine.id}
            options={spineOptions(spines)}
            onChange={(next) => setChosen({ id: next, onTheBench })}
          />
          <Versions design={design} {...shell} />
          <Upkeep key={design.spine.id + design.spine.name} design={design} />
        </section>
      )}
    </>
  );
}

/** What a designer's link opens. */
export function SharedDesign({ id, ...shell }: { id: string } & Shell) {
  const { value: design, error } = useLoad(() => readDesign(id), [id]);
  if (!design) return <Pending error={error} />;
  const [{ set, number }] = design.versions;
  return (
    <section class="panel stack duel-workshop" data-design>
      <h2>{design.spine.name || bench.bench.unnamed}</h2>
      <p>{say.shelf.sharedWithYou}</p>
      <Action
        class="button primary"
        run={() => shell.play({ set, shelved: { design: id, version: number } }, "bots")}
      >
        {say.shelf.playLatest}
      </Action>
      <Versions design={design} {...shell} />
    </section>
  );
}
