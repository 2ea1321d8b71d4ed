/** The forms for a role, a card and the set's own numbers. */

import { hasDecks, isPaid } from "../cards.ts";
import { roleName } from "../roles.ts";
import { capital, lookUp, nameOf, term } from "../terms.ts";
import { type Card, type CardPhase, LIMITS, MOONS, NATURES, type Verb, VERBS } from "../wire.ts";
import { verbName } from "../wording/index.ts";
import {
  changedCard,
  type Draft,
  type Path,
  phasesFor,
  read,
  takesAmount,
  write,
} from "./draft.ts";
import { Amount, Flag, OneOf, Remarks, SomeOf, Words } from "./fields.tsx";
import { say } from "./texts/index.ts";

interface Props {
  draft: Draft;
  id: string;
}

const fieldsOf = (draft: Draft, base: Path) => (...keys: Path) => ({
  draft,
  path: [...base, ...keys],
});
type At = ReturnType<typeof fieldsOf>;

const Names = ({ at }: { at: At }) => (
  <>
    <Words {...at("ja")} label={say.form.japaneseName} />
    <Words {...at("en")} label={say.form.englishName} />
  </>
);

const Flavour = ({ at }: { at: At }) => (
  <div class="duel-wide stack">
    <Words {...at("flavour_ja")} limit={LIMITS.flavour[1]} label={say.form.japaneseFlavour} />
    <Words {...at("flavour_en")} limit={LIMITS.flavour[1]} label={say.form.englishFlavour} />
  </div>
);

/** The keys of the card language that have no field. */
const KEPT = {
  roles: ["triggers", "daily", "ability", "wounds", "fools", "speaks_for"],
  cards: ["steps", "triggers", "daily", "speakers", "lasts", "lies_on", "face_down", "only_moons"],
  set: ["lies", "decks", "deck_limits"],
};

/** Says which of these keys are there, and shows their faults. */
function Kept({ draft, base, keys }: { draft: Draft; base: Path; keys: string[] }) {
  const kept = keys.filter((key) => read(draft.set, [...base, key]) !== undefined);
  if (!kept.length) return null;
  return (
    <div class="duel-wide duel-kept">
      <p>
        {say.form.kept} {kept.map((key) => <code key={key}>{key}</code>)}
      </p>
      {kept.map((key) => <Remarks key={key} draft={draft} path={[...base, key]} />)}
    </div>
  );
}

/** The verbs that need no key of a step. */
const EFFECTS = (Object.keys(VERBS) as Verb[]).filter((verb) =>
  verb !== "either" && verb !== "transform"
);

export function RoleForm({ draft, id }: Props) {
  const { reads_as = "human", fools } = draft.set.roles[id];
  const readsPlainly = !fools && ["human", "beast"].includes(reads_as);
  const at = fieldsOf(draft, ["roles", id]);
  const tolls = [
    ["when_executed", say.role.whenExecuted],
    ["when_attacked", say.role.whenAttacked],
  ];
  return (
    <div class="duel-form">
      <Kept
        draft={draft}
        base={["roles", id]}
        keys={readsPlainly ? KEPT.roles : ["reads_as", ...KEPT.roles]}
      />
      <Names at={at} />
      <Amount {...at("count")} range="role_count" label={say.role.count} />
      <OneOf
        {...at("nature")}
        label={say.role.nature}
        options={NATURES.map((nature) => [nature, capital(term(nature))])}
      />
      <h3 class="duel-wide">{say.role.traits}</h3>
      {readsPlainly && (
        <OneOf
          {...at("reads_as")}
          label={say.role.readsAs}
          options={[["", say.role.readsTrue], ["human", capital(term("human"))], [
            "beast",
            capital(term("beastfolk")),
          ]]}
        />
      )}
      <Flag {...at("dies_when_divined")} label={say.role.diesWhenDivined} />
      <Flag {...at("guards")} label={say.role.guards} />
      {tolls.map(([key, legend]) => (
        <fieldset key={key} class="duel-form duel-wide">
          <legend>{legend}</legend>
          <Amount {...at(key, "damage")} range="toll" label={say.role.takesDamage} />
          <Amount {...at(key, "resolve")} range="toll" label={say.role.losesResolve} />
        </fieldset>
      ))}
      <Flavour at={at} />
    </div>
  );
}

export function CardForm({ draft, id }: Props) {
  const { set } = draft;
  const card = set.cards![id];
  const at = fieldsOf(draft, ["cards", id]);
  const change = (part: Partial<Card>) => write(set, ["cards", id], changedCard(card, part));
  const roles = Object.keys(set.roles).map((role): [string, string] => [role, roleName(set, role)]);

  return (
    <div class="duel-form">
      <Kept draft={draft} base={["cards", id]} keys={KEPT.cards} />
      <Names at={at} />
      {card.effect && (
        <OneOf
          {...at("effect")}
          label={say.card.effect}
          options={EFFECTS.map((verb) => [verb, verbName(verb)])}
          onChange={(effect) => change({ effect: effect as Verb })}
        />
      )}
      {Array.isArray(card.needs)
        ? <SomeOf {...at("needs")} label={say.card.needsOneOf} options={roles} />
        : <OneOf {...at("needs")} label={say.card.needs} options={roles} />}
      {hasDecks(set)
        ? Object.entries(set.decks!).map(([name, deck]) => (
          <Amount
            key={name}
            draft={draft}
            path={["decks", name, "cards", id]}
            range="card_count"
            label={say.card.countIn({ deck: nameOf(name, deck) })}
          />
        ))
        : <Amount {...at("count")} range="card_count" label={say.card.count} />}
      {takesAmount(card) && (
        <Amount
          {...at("amount")}
          range="amount"
          usual={1}
          label={lookUp(say.card.amountOf, card.effect!) ?? say.card.amount}
        />
      )}
      {isPaid(card) && <Amount {...at("cost")} range="cost" label={say.card.cost} />}
      <Amount {...at("draw")} range="draw" label={say.card.draw} />
      <SomeOf
        {...at("phases")}
        label={say.card.phases}
        options={phasesFor(card).map((phase) => [phase, capital(term(phase))])}
        onChange={(phases) => change({ phases: phases as CardPhase[] })}
      />
      {card.phases.includes("night") && (card.moons || !card.only_moons) && (
        <SomeOf
          {...at("moons")}
          label={say.card.moons}
          options={MOONS.map((age) => [age, capital(term(age))])}
        />
      )}
      <Flavour at={at} />
    </div>
  );
}

export function NumbersForm({ draft }: { draft: Draft }) {
  const at = fieldsOf(draft, []);
  const numbers = ["hand", "draw", "resolve_cap", "damage_per_wolf", "hunter_wounds"] as const;
  return (
    <div class="duel-form panel">
      <Kept draft={draft} base={[]} keys={KEPT.set} />
      <Words {...at("name")} label={say.numbers.name} />
      {numbers.map((key) => <Amount key={key} {...at(key)} range={key} label={say.numbers[key]} />)}
      <Amount {...at("first_resolve")} range="first_resolve" label={say.numbers.first_resolve} />
      <Flag {...at("optional_attack")} label={say.numbers.optional_attack} />
    </div>
  );
}
