/** One role or card: its form beside its face. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { listed, Sheet, toast } from "../../shell/kit/index.ts";
import { makeSure } from "../../shell/parts/ask.tsx";
import { Action, TextField } from "../../shell/parts/forms.tsx";
import { cardNames, copiesOf, hasDecks, sourceName } from "../cards.ts";
import { nameOf, sentences } from "../terms.ts";
import type { DuelSet } from "../wire.ts";
import { type Draft, draftOr, type Group, storedDraft } from "./draft.ts";
import { type Added, idFor, isStandIn, settled, type Template, templateOf } from "./entries.ts";
import { Face, Reading } from "./face.tsx";
import { CardForm } from "./forms/card.tsx";
import { Remarks } from "./forms/fields.tsx";
import { RoleForm } from "./forms/role.tsx";
import { withoutIdleKeys } from "./forms/shaping.ts";
import { boundTo, needing, withoutEntry } from "./references.ts";
import { say } from "./texts/index.ts";
import { uploads } from "./uploads.ts";

export interface Opened {
  group: Group;
  id: string;
  /** For an entry that is being added: the stored draft without it, as it began, and what came with it. */
  adding?: { before: Partial<DuelSet>; begun: DuelSet; added: Added[] };
}

interface Props extends Opened {
  draft: Draft;
  onOpen(opened: Opened | null): void;
  onAdd(to: DuelSet, template: Template): void;
}

async function confirmRemoval(set: DuelSet, group: Group, id: string): Promise<DuelSet> {
  const next = withoutEntry(set, group, id);
  const orphans = group === "roles" ? needing(set, id) : [];
  await makeSure(
    say.gallery.confirmDelete,
    sentences(
      say.gallery.willBeDeleted({ name: nameOf(id, set[group]![id]) }),
      orphans.length && say.gallery.stillNeeded({ cards: cardNames(set, orphans) }),
      group === "cards" && hasDecks(set) && copiesOf(set, id).some(Boolean) &&
        say.gallery.leavesDecks,
      set.lies && !next.lies && say.gallery.endsLies,
    ),
  );
  return next;
}

export function Editor({ draft, group, id, adding, onOpen, onAdd }: Props) {
  const { set } = draft;
  const entry = set[group]![id];
  const name = nameOf(id, entry);
  const untouched = useRef(adding?.begun ?? set).current === set;
  const wishedId = useSignal("");
  const finished = () =>
    settled(untouched ? set : withoutIdleKeys(set, group, id), group, id, wishedId.value);

  function finish() {
    onOpen(null);
    if (finished() !== set) storedDraft.value = finished();
  }

  /** Leaving an entry that is being added takes it away again. */
  async function leave() {
    if (!adding) return finish();
    onOpen(null);
    try {
      if (!untouched) await makeSure(say.gallery.discard, say.gallery.willBeDiscarded({ name }));
      storedDraft.value = untouched
        ? adding.before
        : adding.added.reduce((next, each) => withoutEntry(next, ...each), draftOr(set));
    } catch {
      onOpen({ group, id, adding });
    }
  }

  async function remove() {
    const bound = group === "roles" ? boundTo(set, id) : [];
    if (bound.length) {
      const names = listed([...new Set(bound.map((source) => sourceName(set, source)))]);
      return toast(say.gallery.stillNamed({ name, names }), "error");
    }
    const next = await confirmRemoval(set, group, id);
    onOpen(null);
    storedDraft.value = next;
  }

  const Form = group === "roles" ? RoleForm : CardForm;
  return (
    <Sheet large title={name} onClose={leave}>
      <div class="duel-editor">
        <div class="duel-preview">
          <div>
            <Face set={set} group={group} id={id} />
          </div>
          {group === "roles" && set.roles[id].ability && (
            <div>
              <Face set={set} group="cards" id={id} />
            </div>
          )}
          <Remarks draft={draft} path={[group, id]} exact />
          <Remarks draft={draft} path={[group]} exact />
        </div>
        <div class="stack">
          <Form draft={draft} id={id} />
          {isStandIn(id) && (
            <TextField
              label={say.gallery.id}
              value={wishedId}
              placeholder={idFor(set, entry.en) || id}
            />
          )}
          {!adding && (
            <div class="row">
              <Action data-duplicate run={() => onAdd(set, templateOf(group, entry))}>
                {say.gallery.duplicate}
              </Action>
              <Action run={remove} data-delete>{say.gallery.delete}</Action>
            </div>
          )}
        </div>
      </div>
      <div class="duel-deck-bar">
        <Reading set={set} group={group} id={id} />
        <button
          type="button"
          class="button primary"
          data-finished
          disabled={uploads.value > 0}
          onClick={finish}
        >
          {adding ? say.gallery.addIt : say.gallery.done}
        </button>
      </div>
    </Sheet>
  );
}
