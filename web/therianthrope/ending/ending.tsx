import type { EndingProps } from "../../shell/game.ts";
import { SeatBadge } from "../../shell/kit/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { Figure } from "../board/figure.tsx";
import { describe } from "../log.ts";
import { sentences } from "../terms.ts";
import { say as table } from "../texts/index.ts";
import type { DuelShapes, Village } from "../wire.ts";
import { tell } from "../wording/log-texts/index.ts";
import { powerName } from "../wording/outcomes.ts";
import { edgesOfWinner, fateOfWolves } from "./reasons.ts";
import { storyOf } from "./story.ts";
import { say } from "./texts/index.ts";

const living = (village: Village) => village.alive.filter(Boolean).length;

/** The card or role whose step came last. */
function lastPower(props: EndingProps<DuelShapes>): string {
  const last = props.events.findLast((event) => event.type === "step" || event.type === "play")!;
  const source = last.type === "step" ? last.source : { kind: "card" as const, id: last.card };
  return powerName(source, last.seat, props);
}

export function whyItEnded(props: EndingProps<DuelShapes>): string {
  const { events, view, names, result } = props;
  const end = events.findLast((event) => event.type === "end" || event.type === "resign");
  if (end?.type !== "end") return end ? describe(end, props)! : "";
  const seat = result.winners[0] ?? 0;
  const [won, lost] = [view.villages[seat], view.villages[1 - seat]];
  if (end.reason === "wolves") return tell.ending.wolves({ loser: names[1 - seat], day: view.day });
  if (end.reason === "time") return tell.ending.time({ day: view.day });
  const winner = names[seat];
  if (end.reason === "power") {
    const source = lastPower(props);
    return tell.ending.power({ winner, source, day: view.day });
  }
  return sentences(
    tell.ending.bothWolfless,
    {
      damage: tell.ending.damage({ winner, fewer: won.damage, more: lost.damage }),
      survivors: tell.ending.survivors({ winner, more: living(won), fewer: living(lost) }),
      draw: tell.ending.draw,
    }[end.reason],
  );
}

function Story(props: EndingProps<DuelShapes>) {
  const lines = storyOf(props);
  const days = [...new Set(lines.map(({ day }) => day))];
  if (!days.length) return null;
  return (
    <details class="duel-story">
      <summary>{say.story.heading}</summary>
      {days.map((day) => (
        <section key={day}>
          <h4>{table.dayNumber({ day })}</h4>
          <ul>
            {lines.filter((line) => line.day === day).map(({ glyph, text }, index) => (
              <li key={index}>
                <Glyph name={glyph} />
                <span>{text}</span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </details>
  );
}

export function Ending(props: EndingProps<DuelShapes>) {
  const { view, secrets, names, setup: { set } } = props;
  const near = props.seat ?? 0;
  const edges = edgesOfWinner(props);
  return (
    <div class="stack">
      <p>{sentences(whyItEnded(props), ...fateOfWolves(props))}</p>
      {edges.length > 0 && (
        <section class="duel-edges">
          <h3>{say.edges.heading({ winner: names[props.result.winners[0]] })}</h3>
          <ul>{edges.map((edge) => <li key={edge}>{edge}</li>)}</ul>
        </section>
      )}
      <Story {...props} />
      {[1 - near, near].map((seat) => (
        <section key={seat} class="duel-unmasked">
          <h3>
            <SeatBadge seat={seat} name={names[seat]} />
            <small>
              {tell.ending.standing({
                living: living(view.villages[seat]),
                damage: view.villages[seat].damage,
              })}
            </small>
          </h3>
          <ol>
            {view.villages[seat].alive.map((alive, index) => (
              <li key={index} class="duel-plot" style={{ "--turn": index }}>
                <Figure
                  set={set}
                  seat={seat}
                  position={index + 1}
                  role={secrets.villages[seat].roles[index]}
                  dead={!alive}
                />
                {!alive && <span class="visually-hidden">{tell.ending.dead}</span>}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
