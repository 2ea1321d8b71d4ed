/** A version's page: what changed, its reports, and the games played with it. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api } from "../../../shell/api.ts";
import type { WorkshopProps } from "../../../shell/game.ts";
import { dated, Icon, pick, Sheet, toast } from "../../../shell/kit/index.ts";
import { makeSure } from "../../../shell/parts/ask.tsx";
import { Action, Form, TextField } from "../../../shell/parts/forms.tsx";
import { Pending, useLoad } from "../../../shell/parts/loading.tsx";
import { go } from "../../../shell/route.ts";
import { Rules } from "../../help/rules.tsx";
import { sentences } from "../../terms.ts";
import type { DuelSet } from "../../wire.ts";
import { Outcome } from "../lab/outcome.tsx";
import { say as lab } from "../lab/texts/index.ts";
import { say as bench } from "../texts/index.ts";
import type { Report, Run, Shelved } from "../wire.ts";
import { changesBetween } from "./changes.ts";
import {
  branch,
  changeShelf,
  type DuelDesign,
  type DuelVersion,
  forget,
  goBackTo,
  losesPictures,
  pathOf,
} from "./keeping.ts";
import { People } from "./people.tsx";
import { say } from "./texts/index.ts";

export const LONGEST_NOTE = 200;

export function Changes(
  { from, to, most = Infinity }: { from?: DuelSet; to: DuelSet; most?: number },
) {
  const changes = from ? changesBetween(from, to) : [];
  if (!changes.length) return null;
  return (
    <ul class="duel-changes small">
      {changes.slice(0, most).map((change, index) => <li key={index}>{change}</li>)}
      {changes.length > most && <li>{say.changes.more({ count: changes.length - most })}</li>}
    </ul>
  );
}

export const parentOf = (design: DuelDesign, { parent }: DuelVersion) =>
  design.versions.find(({ number }) => number === parent);

interface Props extends Pick<WorkshopProps, "play" | "watch"> {
  design: DuelDesign;
  version: DuelVersion;
  onClose(): void;
}

function ReportSheet({ report, design, version, watch, onClose }: Props & { report: Report }) {
  const { value: run, error } = useLoad(() => api<Run>("GET", `api/lab/${report.id}`), [report.id]);
  const place = design.own ? { design: design.spine.id, version: version.number } : undefined;
  return (
    <Sheet large title={lab.kinds[report.kind]} onClose={onClose}>
      {run
        ? <Outcome run={run} set={version.set} place={place} watch={watch} />
        : <Pending error={error} />}
    </Sheet>
  );
}

function Note({ place, note }: { place: Shelved; note: string }) {
  const typed = useSignal(note);
  return (
    <Form
      class="one-line"
      submit={() => changeShelf("PATCH", pathOf(place), { note: typed.value })}
    >
      <TextField label={say.shelf.note} value={typed} maxLength={LONGEST_NOTE} />
      <button type="submit" class="button" disabled={typed.value === note}>
        {say.shelf.change}
      </button>
    </Form>
  );
}

export function VersionSheet(props: Props) {
  const { design, version, play, watch, onClose } = props;
  const { number, set, note, created } = version;
  const { own, spine } = design;
  const [report, setReport] = useState<Report | null>(null);
  const place = { design: spine.id, version: number };
  const reports = design.reports.filter((each) => each.version === number);
  const parent = parentOf(design, version);

  async function open() {
    await goBackTo(place, set);
    toast(say.version.opened({ number }));
    onClose();
  }

  async function copy() {
    await branch(place, set, say.version.branchedFrom({ name: spine.name, number }));
    toast(say.version.branched);
    onClose();
    go("workshop", set.game);
  }

  async function remove() {
    await makeSure(
      say.shelf.delete,
      sentences(
        say.version.willBeDeleted({ number }),
        losesPictures(design, [version]) && say.shelf.losesPictures,
      ),
    );
    await changeShelf("DELETE", pathOf(place));
    forget(spine.id, design.versions.length > 1 ? number : undefined);
    onClose();
  }

  return (
    <Sheet large title={say.version.title({ name: spine.name, number })} onClose={onClose}>
      <div class="stack duel-version">
        <p class="muted small">{dated(created)}</p>
        {own ? <Note place={place} note={note} /> : note && <p>{note}</p>}
        <div class="row duel-actions">
          <Action run={() => play({ set, shelved: place }, "bots")} data-play="bots">
            <Icon name="bot" />
            {bench.bench.playBot}
          </Action>
          <Action run={() => play({ set, shelved: place }, "friends")} data-play="friends">
            <Icon name="people" />
            {bench.bench.playFriend}
          </Action>
          {own && <Action class="button primary" run={open} data-open>{say.version.open}</Action>}
          <Action run={copy} data-branch>{own ? say.version.branch : say.version.copy}</Action>
        </div>
        {parent && (
          <>
            <h3>{say.version.since({ number: parent.number })}</h3>
            <Changes from={parent.set} to={set} />
          </>
        )}
        <h3>{say.version.reports}</h3>
        {!reports.length && <p class="muted">{say.version.noReports}</p>}
        <ul class="duel-lines">
          {reports.map((each) => (
            <li key={each.id}>
              <button type="button" data-kept-report onClick={() => setReport(each)}>
                <span class="row">
                  <b>{lab.kinds[each.kind]}</b>
                  <small class="muted">{dated(each.created)}</small>
                </span>
                {each.answer && pick(each.answer)}
              </button>
            </li>
          ))}
        </ul>
        {own && <People place={place} reports={reports} watch={watch} />}
        <details>
          <summary>{say.version.rules}</summary>
          <Rules setup={{ set }} />
        </details>
        {own && <Action run={remove} data-delete>{say.version.delete}</Action>}
      </div>
      {report && <ReportSheet {...props} report={report} onClose={() => setReport(null)} />}
    </Sheet>
  );
}
