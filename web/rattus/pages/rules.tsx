/** The rules, with the figures, map and tokens of the table's own set. */

import { listed } from "../../shell/kit/index.ts";
import type { Setup } from "../../shell/protocol.ts";
import { Emblem } from "../art/emblems.tsx";
import { Faces } from "../board/faces.tsx";
import { CARD_IDS, cardsInPlay, isBase } from "../cards/index.ts";
import { Chart } from "../map/chart.tsx";
import { placedAt } from "../map/geometry.ts";
import { useLayout } from "../map/use-layout.ts";
import { cardsOf } from "../mix.ts";
import { amendments, paragraph, regionName, symbolMeaning } from "../names.ts";
import { neighbours, parseFace, regionsInPlay } from "../set.ts";
import { say } from "../texts/index.ts";
import type { Card, RattusSet, RattusView } from "../wire.ts";
import { CardList } from "./card-list.tsx";
import { guide } from "./texts/index.ts";

type Props = { setup: Setup<RattusSet> };
/** The cards in play, or all that may be. */
type WithCards = Props & { cards: Card[] };

const LEAVE_PIECES: Card[] = ["bishop", "nun", "emperor", "wizard"];

function Turn({ setup: { options }, cards }: WithCards) {
  return (
    <>
      <h2>{guide.rules.turn}</h2>
      <h3>{guide.rules.actions}</h3>
      <ul>
        <li>
          {options.place_fewer
            ? guide.rules.placeFewer
            : paragraph(guide.rules.place, ...amendments("place", cards))}
        </li>
        <li>
          {guide.rules.take}
        </li>
        <li>
          {guide.rules.use}
        </li>
      </ul>
      <h3>{guide.rules.plague}</h3>
      <p>
        {paragraph(
          guide.rules.plagueMoves,
          ...amendments("plague", cards),
          guide.rules.spreading,
          ...amendments("spread", cards),
        )}
      </p>
      <h3>{guide.rules.reveals}</h3>
      <p>
        {paragraph(
          guide.rules.revealing,
          ...amendments("limit", cards),
          ...amendments("loss", cards),
        )}
      </p>
      <ul class="rattus-legend">
        {(["majority", "all"] as const).map((symbol) => (
          <li key={symbol}>
            <Emblem symbol={symbol} />
            <span>
              <b>{say.symbols[symbol]}</b> {symbolMeaning(symbol, cards)}
            </span>
          </li>
        ))}
        <li>
          <Emblem symbol="king" />
          <span>
            <b>{guide.rules.classSymbol}</b>{" "}
            {guide.rules[cards.every(isBase) ? "classSymbolMeaning" : "classSymbolInMix"]}
          </span>
        </li>
      </ul>
      <p>
        {paragraph(guide.rules.majority, ...amendments("neutral", cards))}
      </p>
    </>
  );
}

function End({ setup: { set }, cards }: WithCards) {
  return (
    <>
      <h2>{guide.rules.end}</h2>
      <ol>
        <li>
          {paragraph(
            guide.rules.lastTurn({ limit: set.turn_limit }),
            ...amendments("lastTurn", cards),
          )}
        </li>
        <li>
          {guide.rules.finalRound}
          <ul>{amendments("final", cards).map((text) => <li key={text}>{text}</li>)}</ul>
        </li>
        <li>
          {guide.rules.lastOutbreak}
        </li>
        <li>
          {paragraph(
            guide.rules[cards.includes("king") ? "scoringWithPalace" : "scoring"],
            guide.rules.ties,
          )}
        </li>
      </ol>
    </>
  );
}

function Components({ setup }: Props) {
  const { set, players } = setup;
  const { box, layout, style } = useLayout(setup);
  return (
    <>
      <h2>{guide.rules.map({ players })}</h2>
      <div ref={box} class="rattus-chart rattus-plan" style={style} aria-hidden="true">
        {layout && <Chart layout={layout} />}
        {Object.entries(layout?.sites ?? {}).map(([region, site]) => (
          <span key={region} class="rattus-name" style={placedAt(site)}>
            {regionName(set, region)}
          </span>
        ))}
      </div>
      <table class="small">
        <thead>
          <tr>
            <th scope="col">{say.terms.region}</th>
            <th scope="col">{guide.rules.linkedTo}</th>
          </tr>
        </thead>
        <tbody>
          {regionsInPlay(set, players).map((region) => (
            <tr key={region}>
              <th scope="row">{regionName(set, region)}</th>
              <td>
                {listed(neighbours(set, players, region).map((other) => regionName(set, other)))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{guide.rules.tokens}</h2>
      <h3>{guide.rules.startingTokens({ count: set.tokens.starting.length })}</h3>
      <Faces faces={set.tokens.starting.map(parseFace)} />
      <h3>{guide.rules.regularTokens({ count: set.tokens.regular.length })}</h3>
      <Faces faces={set.tokens.regular.map(parseFace)} />
      <p class="small muted">
        {guide.rules.credits}
      </p>
    </>
  );
}

export function Rules({ setup, view }: Props & { view?: RattusView }) {
  const { set, players, options } = setup;
  const known = view ? cardsInPlay(view) : cardsOf(options.cards);
  const cards = known ?? CARD_IDS;
  const removed = set.removed[`${players}` as keyof RattusSet["removed"]];
  return (
    <>
      <h2>{guide.rules.aim}</h2>
      <p>
        {guide.rules.story({ cubes: set.cubes })}
      </p>
      <h2>{guide.rules.setup}</h2>
      <p>
        {guide.rules.dealing({ players, removed })}
      </p>
      <Turn setup={setup} cards={cards} />
      <h2>{guide.rules.cards}</h2>
      {!known && <p>{guide.rules.drawnLater}</p>}
      <CardList cards={cards} />
      {cards.some((card) => LEAVE_PIECES.includes(card)) && <p>{guide.rules.piecesStay}</p>}
      {known && !view && (
        <details>
          <summary>{guide.rules.otherCards}</summary>
          <CardList cards={CARD_IDS.filter((card) => !known.includes(card))} />
        </details>
      )}
      <End setup={setup} cards={cards} />
      <Components setup={setup} />
    </>
  );
}
