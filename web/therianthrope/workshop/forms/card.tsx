/** The form for a card, and what a role's ability shares with it. */

import type { ComponentChildren } from "preact";
import { hasDecks, isPaid } from "../../cards.ts";
import { lookUp, nameOf } from "../../terms.ts";
import { type Ability, type CardPhase, type Verb, VERBS } from "../../wire.ts";
import type { Draft } from "../draft.ts";
import { moonOptions, roleOptions, termOptions, verbOptions } from "./choices.ts";
import {
  Amount,
  Flag,
  Folded,
  inside,
  NUMBER,
  OneOf,
  type Place,
  put,
  SomeOf,
  valueAt,
} from "./fields.tsx";
import { Flavour, Names } from "./looks.tsx";
import { OnlyMoons, Reactions } from "./reactions.tsx";
import { changedCard, phasesFor, takes, takesAmount, withSteps } from "./shaping.ts";
import { AddButton, Steps } from "./steps.tsx";
import { say } from "./texts/index.ts";

/** The verbs that need no key of a step. */
const EFFECTS = (Object.keys(VERBS) as Verb[]).filter((verb) =>
  !takes(verb, "options") && !takes(verb, "into")
);
const STAYING = ["daily", "triggers", "lasts", "lies_on", "face_down"];

function Effect(place: Place) {
  const card = valueAt<Ability>(place)!;
  const at = inside(place);
  if (!card.effect) return <Steps {...at("steps")} label={say.card.steps} />;
  return (
    <>
      <OneOf
        {...at("effect")}
        label={say.card.effect}
        options={verbOptions(EFFECTS)}
        onChange={(effect) => put(place, changedCard(card, { effect: effect as Verb }))}
      />
      {takesAmount(card) && (
        <Amount
          {...at("amount")}
          range="amount"
          usual={1}
          label={lookUp(say.card.amountOf, card.effect) ?? say.card.amount}
        />
      )}
      <div class="duel-wide">
        <AddButton label={say.card.inSteps} onClick={() => put(place, withSteps(card))} />
      </div>
    </>
  );
}

function Staying({ mayHide, ...place }: Place & { mayHide: boolean }) {
  const at = inside(place);
  const lasts = valueAt(at("lasts")) ?? "game";
  const inDays = lasts !== "game" && lasts !== "life";
  return (
    <Folded label={say.card.staying} places={STAYING.map((key) => at(key))}>
      <OneOf
        {...at("lies_on")}
        label={say.card.liesOn}
        options={[["", say.card.nobody], ["own", say.step.targets.own], [
          "enemy",
          say.step.targets.enemy,
        ]]}
      />
      <OneOf
        {...at("lasts")}
        label={say.card.lasts}
        options={[["", say.card.forGame], ["life", say.card.forLife], [NUMBER, say.card.forDays]]}
        onChange={(choice) => put(at("lasts"), choice === NUMBER ? 1 : choice || undefined)}
      />
      {inDays && <Amount {...at("lasts")} range="lasts" usual={1} label={say.card.days} />}
      {mayHide && <Flag {...at("face_down")} label={say.card.faceDown} />}
      <Reactions {...place} />
    </Folded>
  );
}

/** `children` are the fields that only a card has. */
export function PlayableForm({ children, ...place }: Place & { children?: ComponentChildren }) {
  const card = valueAt<Ability>(place)!;
  const at = inside(place);
  return (
    <>
      <Names {...place} />
      <Effect {...place} />
      <SomeOf
        {...at("phases")}
        label={say.card.phases}
        options={termOptions(phasesFor(card))}
        onChange={(phases) => put(place, changedCard(card, { phases: phases as CardPhase[] }))}
      />
      {card.phases.includes("night") && (
        <SomeOf {...at("moons")} label={say.card.moons} options={moonOptions()} />
      )}
      {(isPaid(card) || !card.phases.length) && (
        <Amount {...at("cost")} range="cost" label={say.card.cost} />
      )}
      <Amount {...at("draw")} range="draw" label={say.card.draw} />
      {children}
      <Folded label={say.card.demands} places={[at("speakers"), at("only_moons")]}>
        <Amount {...at("speakers")} range="speakers" optional label={say.card.speakers} />
        <OnlyMoons {...at("only_moons")} />
      </Folded>
      <Staying {...place} mayHide={!!children} />
      <Flavour {...place} pictured />
    </>
  );
}

export function CardForm({ draft, id }: { draft: Draft; id: string }) {
  const { set } = draft;
  const place = { draft, path: ["cards", id] };
  const at = inside(place);
  return (
    <div class="duel-form">
      <PlayableForm {...place}>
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
        <SomeOf {...at("needs")} bare label={say.card.needs} options={roleOptions(set)} />
      </PlayableForm>
    </div>
  );
}
