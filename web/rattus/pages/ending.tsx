/** Why the game ended as it did, and what was never turned. */

import type { EndingProps } from "../../shell/game.ts";
import { SeatBadge, seatClass } from "../../shell/kit/index.ts";
import { Faces } from "../board/faces.tsx";
import { paragraph, regionName } from "../names.ts";
import { finalReason, victory } from "../play/outcome.ts";
import { faceOf } from "../set.ts";
import { say } from "../texts/index.ts";
import type { RattusEvent, RattusShapes } from "../wire.ts";

type Props = EndingProps<RattusShapes>;

function verdict(props: Props): string {
  const { events, names } = props;
  const find = <T extends RattusEvent["type"]>(type: T) =>
    events.findLast((event): event is RattusEvent & { type: T } => event.type === type);
  const [final, over, resigned] = [find("final"), find("over"), find("resign")];
  if (!over) {
    return resigned ? say.log.resign({ who: names[resigned.seat] }) : "";
  }
  return paragraph(final && finalReason(final, names), victory(over, props));
}

function Standings({ view, events, placing, resignations, names }: Props) {
  const lost = (seat: number, last: boolean) =>
    events.reduce(
      (sum, event) =>
        sum + (event.type === "reveal" && (event.seat === null) === last ? event.lost[seat] : 0),
      0,
    );
  const { places } = placing;
  const order = names.map((_, seat) => seat).sort((a, b) => places[a] - places[b]);
  const scale = Math.max(1, ...order.map((seat) => view.scores[seat] + lost(seat, true)));
  const share = (count: number) => ({ width: `${100 * count / scale}%` });
  return (
    <ol class="rattus-standings">
      {order.map((seat) => (
        <li key={seat} class={seatClass(seat)}>
          <SeatBadge seat={seat} name={names[seat]} />
          {resignations.some((each) => each.seat === seat) && (
            <span class="chip">{say.ending.resigned}</span>
          )}
          <b>{view.scores[seat]}</b>
          <span class="rattus-bar">
            <span style={share(view.scores[seat])} />
            <span style={share(lost(seat, true))} />
          </span>
          <small class="muted">
            <span>
              {say.ending["king" in view.cards ? "survivors" : "onTheMap"]({
                map: view.scores[seat] - view.palace[seat],
                palace: view.palace[seat],
              })}
            </span>
            <span>
              {say.ending.losses({ inPlay: lost(seat, false), atEnd: lost(seat, true) })}
            </span>
          </small>
        </li>
      ))}
    </ol>
  );
}

export function Ending(props: Props) {
  const { secrets, setup: { set } } = props;
  const piles: [string, string[]][] = [
    ...Object.entries(secrets.rats).map((
      [region, tokens],
    ): [string, string[]] => [regionName(set, region), tokens]),
    [say.ending.leftInSupply, secrets.supply],
    [say.ending.removed, secrets.removed],
  ];
  const hidden = piles.filter(([, tokens]) => tokens.length);
  return (
    <div class="stack">
      <Standings {...props} />
      <p>{verdict(props)}</p>
      {hidden.length > 0 && (
        <details class="rattus-secrets">
          <summary>{say.ending.neverTurned}</summary>
          <dl>
            {hidden.map(([title, tokens], index) => (
              <div key={index}>
                <dt>{title}</dt>
                <dd>
                  <Faces faces={tokens.map((token) => faceOf(set, token))} />
                </dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </div>
  );
}
