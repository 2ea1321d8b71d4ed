/** The page on which a set is designed, measured, kept and taken to a table. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { WorkshopProps } from "../../shell/game.ts";
import { Icon } from "../../shell/kit/index.ts";
import { Action } from "../../shell/parts/forms.tsx";
import { Pending, useLoad } from "../../shell/parts/loading.tsx";
import { lookUp, nameOf, sentences } from "../terms.ts";
import type { DuelSet } from "../wire.ts";
import { useChecked } from "./checking.ts";
import { deckSize, type Draft, draftOr, origin, storedDraft, total } from "./draft.ts";
import type { Opened } from "./editor.tsx";
import { Files } from "./files.tsx";
import { DecksForm } from "./forms/decks.tsx";
import { faultText } from "./forms/fields.tsx";
import { RulesForm } from "./forms/rules.tsx";
import { VillageForm } from "./forms/village.tsx";
import { Gallery } from "./gallery.tsx";
import { Lab } from "./lab/lab.tsx";
import { useMeasuring } from "./lab/measuring.ts";
import { checkOrigin, keepIfRoom, readBuiltIn, savedAs } from "./shelf/keeping.ts";
import { SharedDesign, Shelf } from "./shelf/shelf.tsx";
import { say } from "./texts/index.ts";
import type { Fault } from "./wire.ts";

const TABS = ["roles", "cards", "decks", "characters", "numbers", "lab", "shelf"] as const;
type Tab = typeof TABS[number];

/** It outlasts a visit to a table or a replay. */
let lastTab: Tab = "roles";

function Verdict({ draft, show }: { draft: Draft; show(tab: Tab, open: Opened | null): void }) {
  function line(fault: Fault, kind: string) {
    const [key, id] = fault.path.map(String);
    const tab = key === "deck_limits" ? "decks" : TABS.find((each) => each === key) ?? "numbers";
    const group = tab === "roles" || tab === "cards" ? tab : null;
    const named = lookUp<object>(group ? draft.set[group] : draft.set.decks, id);
    const open = group && named ? { group, id } : null;
    return (
      <li>
        <button type="button" class={kind} onClick={() => show(tab, open)}>
          <b>{named ? nameOf(id, named) : say.tabs[tab]}</b> {faultText(fault)}
        </button>
      </li>
    );
  }
  if (!draft.faults.length && !draft.warnings.length) return null;
  return (
    <ul class="duel-verdicts">
      {draft.faults.map((fault) => line(fault, "duel-faults"))}
      {draft.warnings.map((fault) => line(fault, "duel-warnings"))}
    </ul>
  );
}

function standing({ set, faults }: Draft): string {
  const version = savedAs(set)?.version;
  if (faults.length) return say.bench.mendFaults;
  return version ? say.bench.shelved({ version }) : say.bench.kept;
}

function Bench({ base, ...shell }: { base: DuelSet } & WorkshopProps) {
  const set = draftOr(base);
  const draft = useChecked(set);
  const measuring = useMeasuring(set);
  const [{ tab, open }, setPlace] = useState({ tab: lastTab, open: null as Opened | null });
  const show = (next: Tab, opened: Opened | null) =>
    setPlace({ tab: lastTab = next, open: opened });
  const sound = draft.current && !draft.faults.length;
  const play = async (against: "bots" | "friends") =>
    shell.play({ set, shelved: await keepIfRoom(set) }, against);

  function page() {
    if (tab === "decks") return <DecksForm draft={draft} />;
    if (tab === "characters") return <VillageForm draft={draft} />;
    if (tab === "numbers") return <RulesForm draft={draft} />;
    if (tab === "lab") return <Lab set={set} measuring={measuring} sound={sound} {...shell} />;
    if (tab === "shelf") return <Shelf set={set} sound={sound} {...shell} />;
    const results = !measuring.stale && measuring.run?.kind !== "sweep" && measuring.run?.results;
    return (
      <Gallery
        draft={draft}
        group={tab}
        results={results || null}
        open={open}
        onOpen={(opened) => show(tab, opened)}
      />
    );
  }

  return (
    <div
      class="duel-workshop stack"
      data-check={!draft.current ? "checking" : sound ? "sound" : "faulty"}
    >
      <section class="panel stack">
        <div class="duel-masthead">
          <div>
            <h2>{set.name || say.bench.unnamed}</h2>
            <p class="muted small" role="status">
              {sentences(
                say.bench.size({ characters: total(set.roles), cards: deckSize(set) }),
                standing(draft),
              )}
            </p>
          </div>
          <div class="row duel-actions">
            <Action
              class="button primary"
              data-play="bots"
              disabled={!sound}
              run={() => play("bots")}
            >
              <Icon name="bot" />
              {say.bench.playBot}
            </Action>
            <Action data-play="friends" disabled={!sound} run={() => play("friends")}>
              <Icon name="people" />
              {say.bench.playFriend}
            </Action>
          </div>
        </div>
        <Files set={set} sound={sound} />
        <Verdict draft={draft} show={show} />
      </section>
      <nav class="duel-tabs" aria-label={say.bench.parts}>
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            data-tab={each}
            aria-current={tab === each}
            onClick={() => show(each, null)}
          >
            {say.tabs[each]}
          </button>
        ))}
      </nav>
      {page()}
    </div>
  );
}

export function Workshop(props: WorkshopProps) {
  const { builtIn = "starter", shared } = props;
  const { value, error } = useLoad(() => readBuiltIn(builtIn), []);
  useLoad(checkOrigin, []);
  const isUnchanged = !storedDraft.value.roles && !origin.value.place;
  useLayoutEffect(() => {
    if (value && isUnchanged) origin.value = { builtIn, source: value.source };
  }, [value, isUnchanged]);
  if (shared) return <SharedDesign id={shared} {...props} />;
  return value ? <Bench base={value.set!} {...props} /> : <Pending error={error} />;
}
