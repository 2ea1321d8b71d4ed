/** The draft's roles or cards as they will look. Tapping one opens its form. */

import { useState } from "preact/hooks";
import { Icon, pick } from "../../shell/kit/index.ts";
import { abilityIds, copiesOf, hasDecks } from "../cards.ts";
import { deckName } from "../decks/deck.ts";
import { lookUp } from "../terms.ts";
import { type Card, type DuelSet, LIMITS, type Role } from "../wire.ts";
import { type Draft, type Group, type Path, storedDraft, within } from "./draft.ts";
import { Editor, type Opened } from "./editor.tsx";
import { type Template, withTemplate } from "./entries.ts";
import { Face } from "./face.tsx";
import { Remarks } from "./forms/fields.tsx";
import { Templates } from "./templates.tsx";
import { say } from "./texts/index.ts";
import type { Results } from "./wire.ts";

interface Props {
  draft: Draft;
  group: Group;
  /** The lab's results for this very draft, if it has any. */
  results: Results | null;
  open: Opened | null;
  onOpen(opened: Opened | null): void;
}

/** The worst that is known of an entry, or else the lab's verdict on it. */
function Flag(
  { draft, path, measured }: { draft: Draft; path: Path; measured?: Results["cards"][0] | false },
) {
  if (within(draft.faults, path).length) {
    return <span class="duel-flag duel-faults">{say.gallery.faulty}</span>;
  }
  if (within(draft.warnings, path).length) {
    return <span class="duel-flag duel-warnings">{say.gallery.doubted}</span>;
  }
  if (!measured) return null;
  return <span class={`duel-flag duel-verdict-${measured.verdict}`}>{pick(measured.label)}</span>;
}

export function Gallery({ draft, group, results, open, onOpen }: Props) {
  const { set } = draft;
  const [choosing, setChoosing] = useState(false);
  const entries = Object.entries<Role | Card>(set[group] ?? {});
  const decks = Object.keys(group === "cards" && set.decks || {}).map((id) => deckName(set, id));
  const worth = (id: string) => results?.cards.find((card) => card.id === id);

  function add(into: Group, to: DuelSet, template: Template) {
    const [next, added] = withTemplate(to, into, template);
    setChoosing(false);
    onOpen({
      group: into,
      id: added[0][1],
      adding: { before: storedDraft.value, begun: next, added },
    });
    storedDraft.value = next;
  }

  return (
    <>
      <Remarks draft={draft} path={[group]} exact />
      {decks.length > 1 && (
        <p class="muted small">{say.gallery.copiesByDeck({ decks: decks.join(" / ") })}</p>
      )}
      <ul class="duel-card-list duel-gallery">
        {entries.length < LIMITS[group][1] && (
          <li>
            <button type="button" class="duel-add" data-add onClick={() => setChoosing(true)}>
              <Icon name="plus" />
              {say.gallery.add[group]}
            </button>
          </li>
        )}
        {entries.map(([id, entry]) => (
          <li key={id}>
            <button type="button" data-entry={id} onClick={() => onOpen({ group, id })}>
              <Face set={set} group={group} id={id} />
              <span class="duel-copies">
                ×{group === "cards" && hasDecks(set)
                  ? copiesOf(set, id).join("/")
                  : entry.count ?? "?"}
              </span>
              <Flag draft={draft} path={[group, id]} measured={group === "cards" && worth(id)} />
            </button>
          </li>
        ))}
        {group === "cards" && abilityIds(set).map((id) => (
          <li key={id}>
            <button type="button" data-ability={id} onClick={() => onOpen({ group: "roles", id })}>
              <Face set={set} group="cards" id={id} />
              <Flag draft={draft} path={["roles", id, "ability"]} measured={worth(id)} />
            </button>
          </li>
        ))}
      </ul>
      {choosing && (
        <Templates
          set={set}
          group={group}
          onChoose={(template) => add(group, set, template)}
          onClose={() => setChoosing(false)}
        />
      )}
      {open && lookUp<object>(set[open.group], open.id) && (
        <Editor
          key={open.id}
          {...open}
          draft={draft}
          onOpen={onOpen}
          onAdd={(to, template) => add(open.group, to, template)}
        />
      )}
    </>
  );
}
