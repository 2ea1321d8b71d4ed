/** The rules, with the numbers, roles and cards of the table's set. */

import type { Setup } from "../../shell/protocol.ts";
import { Glyph } from "../art/glyph.tsx";
import { MoonIcon } from "../art/moon.tsx";
import { copiesOf, dealtCards, hasDecks } from "../cards.ts";
import { possibleRoles } from "../contents.ts";
import { counterText } from "../counters.ts";
import { CardList, RoleTag } from "../faces.tsx";
import { hasHunter, villageRoles } from "../roles.ts";
import { type Step, STEP_GLYPHS, stepText } from "../steps.ts";
import { capital, flavourOf, term } from "../terms.ts";
import { say as tableTexts } from "../texts/index.ts";
import { type DuelSet, MOONS } from "../wire.ts";
import { roleText } from "../wording/index.ts";
import { LanguageRules } from "./language.tsx";
import { say } from "./texts/index.ts";

/** Marks a rule that the original design leaves open. */
function Addition({ children }: { children?: string }) {
  return (
    <>
      {" "}
      <span class="chip duel-addition">{say.additions.mark}</span> {children}
    </>
  );
}

const Heading = ({ step }: { step: Step }) => (
  <h3>
    <Glyph name={STEP_GLYPHS[step]} /> {capital(term(step))}
  </h3>
);

function Attacks() {
  const rows = [
    [say.rules.guardedTarget, say.rules.guardedResult],
    [say.rules.humanTarget, say.rules.humanResult],
    [say.rules.wolfTarget, say.rules.wolfResult],
    [capital(term("beast")), say.rules.beastResult],
  ];
  return (
    <table>
      <thead>
        <tr>
          <th>{say.rules.targetColumn}</th>
          <th>{say.rules.resultColumn}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([target, outcome]) => (
          <tr key={target}>
            <td>{target}</td>
            <td>{outcome}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Day({ set }: { set: DuelSet }) {
  return (
    <>
      <h2>{say.rules.dayHeading}</h2>
      <p>{say.rules.order}</p>
      <Heading step="day" />
      <p>
        {stepText("day", set)} {counterText("resolve", set)}
        <Addition>{say.additions.day}</Addition>
      </p>
      <Heading step="dusk" />
      <p>
        {stepText("dusk", set)}
        <Addition>{say.additions.dusk}</Addition>
      </p>
      {hasHunter(set) && (
        <>
          <Heading step="guard" />
          <p>
            {stepText("guard", set)} {counterText("wounds", set)}
            <Addition>{say.additions.guard}</Addition>
          </p>
        </>
      )}
      <Heading step="night" />
      <p>
        {stepText("night", set)}
        <Addition>{set.optional_attack ? say.additions.mayPass : say.additions.night}</Addition>
      </p>
      <p>{say.rules.attackTable}</p>
      <Attacks />
      <p>
        {counterText("damage", set)}
        <Addition>{say.additions.loss}</Addition>
      </p>
      <h3>{say.rules.moonHeading}</h3>
      <p class="row">
        {MOONS.map((age) => (
          <span key={age}>
            <MoonIcon age={age} /> {capital(term(age))}
          </span>
        ))}
      </p>
      <p>{tableTexts.explained.moon}</p>
    </>
  );
}

export function Rules({ setup: { set } }: { setup: Pick<Setup<DuelSet>, "set"> }) {
  const size = villageRoles(set).length;
  const cards = dealtCards(set);
  return (
    <div class="duel-rules">
      <h2>{say.rules.aimHeading}</h2>
      <p>{say.rules.aim}</p>
      <p>
        {say.rules.unfinished}
        <Addition />
      </p>
      <h2>{say.rules.setupHeading}</h2>
      <p>
        {say.rules.setup({ size, hand: set.hand })}
        {!!set.first_resolve && (
          <Addition>{say.additions.headStart({ resolve: set.first_resolve })}</Addition>
        )}
      </p>
      <p>{say.rules.secrets}</p>
      <Day set={set} />
      <h2>{say.rules.victoryHeading}</h2>
      <p>
        {say.rules.victory}
        <Addition>{say.additions.tie}</Addition>
      </p>
      <LanguageRules set={set} />
      <h2>{say.rules.rolesHeading}</h2>
      <p>
        {say.rules.roles}
        <Addition>{say.additions.roles}</Addition>
      </p>
      <table>
        <tbody>
          {possibleRoles(set).map((id) => (
            <tr key={id}>
              <th scope="row">
                <RoleTag set={set} id={id} />
              </th>
              <td>×{set.roles[id].count}</td>
              <td>
                {roleText(set, id)} <i>{flavourOf(set.roles[id])}</i>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{say.rules.cardsHeading}</h2>
      <p>
        {say.rules.cards}
        <Addition>{say.additions.cards}</Addition>
      </p>
      <CardList
        set={set}
        cards={cards.map((id) => [id, hasDecks(set) ? 1 : copiesOf(set, id)[0]])}
      />
    </div>
  );
}
