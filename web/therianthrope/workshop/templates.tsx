/** What a new role or card starts as: nothing yet, or one of the manual's recipes. */

import { Icon, serverLanguage, Sheet } from "../../shell/kit/index.ts";
import type { Card, DuelSet, Role } from "../wire.ts";
import type { Group } from "./draft.ts";
import { type Template, templateOf } from "./entries.ts";
import { Face } from "./face.tsx";
import { say } from "./texts/index.ts";
import { RECIPES } from "./wire.ts";

interface Props {
  set: DuelSet;
  group: Group;
  onChoose(template: Template): void;
  onClose(): void;
}

/** It is named in the page's language alone, so that one name is enough. */
function blank(set: DuelSet, group: Group): Role | Card {
  const name = { [serverLanguage.value]: say.gallery.newName[group] };
  if (group === "roles") return { ...name, count: 1, nature: "human" };
  const needs = Object.keys(set.roles).at(-1) ?? "";
  return { ...name, needs, phases: ["day"], effect: "divine", cost: 1 };
}

export function Templates({ set, group, onChoose, onClose }: Props) {
  const recipes = (RECIPES as Template[]).filter((recipe) =>
    recipe[group] && (group === "roles" || !recipe.roles)
  );
  return (
    <Sheet large title={say.gallery.add[group]} onClose={onClose}>
      <p class="muted small">{say.gallery.aboutTemplates}</p>
      <ul class="duel-card-list duel-gallery">
        <li>
          <button
            type="button"
            class="duel-add"
            data-blank
            onClick={() => onChoose(templateOf(group, blank(set, group)))}
          >
            <Icon name="plus" />
            {say.gallery.fromNothing}
          </button>
        </li>
        {recipes.map((recipe) => {
          const [id] = Object.keys(recipe[group]!);
          const shown = { ...set, roles: { ...set.roles, ...recipe.roles }, cards: recipe.cards };
          return (
            <li key={id}>
              <button type="button" data-template={id} onClick={() => onChoose(recipe)}>
                <Face set={shown} group={recipe.roles?.[id].ability ? "cards" : group} id={id} />
              </button>
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
