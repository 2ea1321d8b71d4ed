/** Why the game ended as it did, and what was never turned. */

import type { EndingProps } from "../../shell/game.ts";
import { listed, SeatBadge, seatClass, t } from "../../shell/kit/index.ts";
import type { RattusEvent, RattusShapes } from "../wire.ts";
import { finalReason } from "../words/log.ts";
import { cubes, regionName, sentences } from "../words/names.ts";
import { Faces } from "./faces.tsx";
import { faceOf } from "../set.ts";

type Props = EndingProps<RattusShapes>;

function verdict({ events, names }: Props): string {
  const find = <T extends RattusEvent["type"]>(type: T) =>
    events.findLast((event): event is RattusEvent & { type: T } => event.type === type);
  const [final, over, resigned] = [find("final"), find("over"), find("resign")];
  if (!over) {
    return resigned
      ? t(`${names[resigned.seat]} resigned.`, `${names[resigned.seat]}が投了しました。`)
      : "";
  }
  const [winner, score] = [names[over.winner], over.scores[over.winner]];
  const tied = listed(over.tied.map((seat) => names[seat]));
  return sentences(
    final && finalReason(final, names),
    over.tied.length > 1
      ? t(
        `${tied} tied with ${
          cubes(score)
        } alive. ${winner} wins, as the one whose turn would have come soonest.`,
        `${tied}が${score}個で並びました。同点のときは次の手番が早く来る人が勝つため、${winner}の勝ちです。`,
      )
      : t(
        `After the last outbreak, ${winner} had the most cubes alive: ${score}.`,
        `最後の疫病のあと、最も多い${score}個のコマを残したのは${winner}でした。`,
      ),
  );
}

function Standings({ view, events, result, names }: Props) {
  const lost = (seat: number, last: boolean) =>
    events.reduce(
      (sum, event) =>
        sum + (event.type === "reveal" && (event.seat === null) === last ? event.lost[seat] : 0),
      0,
    );
  const rank = (seat: number) =>
    result.winners.includes(seat) ? Number.MAX_SAFE_INTEGER : view.scores[seat];
  const order = names.map((_, seat) => seat).sort((a, b) => rank(b) - rank(a));
  const scale = Math.max(1, ...order.map((seat) => view.scores[seat] + lost(seat, true)));
  const share = (count: number) => ({ width: `${100 * count / scale}%` });
  return (
    <ol class="rattus-standings">
      {order.map((seat) => (
        <li key={seat} class={seatClass(seat)}>
          <SeatBadge seat={seat} name={names[seat]} />
          <b>{view.scores[seat]}</b>
          <span class="rattus-bar">
            <span style={share(view.scores[seat])} />
            <span style={share(lost(seat, true))} />
          </span>
          <small class="muted">
            {t(
              `Map ${view.scores[seat] - view.palace[seat]} + palace ${view.palace[seat]} · lost ${
                lost(seat, false)
              } in play and ${lost(seat, true)} at the end`,
              `地図 ${view.scores[seat] - view.palace[seat]}＋宮殿 ${
                view.palace[seat]
              } ／ 被害：途中 ${lost(seat, false)}・最後の疫病 ${lost(seat, true)}`,
            )}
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
    [t("Left in the supply", "ストックの残り"), secrets.supply],
    [t("Removed before the game", "準備で除いたトークン"), secrets.removed],
  ];
  const hidden = piles.filter(([, tokens]) => tokens.length);
  return (
    <div class="stack">
      <p>{verdict(props)}</p>
      <Standings {...props} />
      {hidden.length > 0 && (
        <details class="rattus-secrets">
          <summary>{t("The tokens that were never turned", "公開されなかったトークン")}</summary>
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
