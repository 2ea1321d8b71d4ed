/** A table for any game: its view as it is, its moves as buttons, its events as lines. */

import { useState } from "preact/hooks";
import type { BoardProps, EndingProps, GamePage, Shapes } from "../game.ts";
import { ConfirmBar, Prompt, SeatBadge } from "../kit/index.ts";
import { say } from "../texts/index.ts";
import { Data, inline, spaced } from "./data.tsx";

const EVENT_TIME = 400;

function Section({ title, value }: { title: string; value: unknown }) {
  if (value === null || value === undefined) return null;
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <Data value={value} />
    </section>
  );
}

function Board(props: BoardProps<Shapes>) {
  const { view, moves, names, waiting, showing, result } = props;
  const { game: _game, seat: _seat, to_move: _mover, ...facts } = view;
  const [chosen, choose] = useState<string | null>(null);

  function prompt(): string {
    if (showing) return plainPage.describe(showing, props)!;
    if (result) return say.plain.over;
    if (moves.length) {
      return say.plain.yourMove;
    }
    return say.plain.waitingFor({ names: waiting.map((seat) => names[seat]) });
  }

  function play(move: string) {
    choose(null);
    props.play(move);
  }

  return (
    <div class="plain stack">
      {chosen && moves.includes(chosen)
        ? (
          <ConfirmBar onConfirm={() => play(chosen)} onCancel={() => choose(null)}>
            {say.plain.binding({ move: chosen })}
          </ConfirmBar>
        )
        : <Prompt active={moves.length > 0}>{prompt()}</Prompt>}
      {props.note}
      <div class="row">
        {names.map((name, seat) => <SeatBadge key={seat} seat={seat} name={name} />)}
      </div>
      <div class="row">
        {moves.map((move) => (
          <button
            type="button"
            key={move}
            class={move === props.suggestion ? "button suggested" : "button"}
            data-move={move}
            onClick={() => props.binding.includes(move) ? choose(move) : play(move)}
          >
            {move}
          </button>
        ))}
      </div>
      <Section title={say.plain.position} value={facts} />
      <Section title={say.terms.notebook} value={props.notebook} />
      <Section title={say.plain.secrets} value={props.secrets} />
    </div>
  );
}

function Ending({ names, result, secrets }: EndingProps<Shapes>) {
  return (
    <>
      {result.scores.map((score, seat) => (
        <p key={seat} class="row spread">
          <SeatBadge seat={seat} name={names[seat]} />
          {score}
        </p>
      ))}
      <Section title={say.plain.secrets} value={secrets} />
    </>
  );
}

export const plainPage: GamePage = {
  Board,
  Ending,
  Rules: ({ setup }) => (
    <>
      <p>
        {say.plain.noRules}
      </p>
      <Data value={setup} />
    </>
  ),
  primer: () => [],
  options: {},
  describe(event, { names }) {
    const { type, n: _n, ply: _ply, seat, ...details } = event as typeof event & { seat?: number };
    const who = typeof seat === "number" ? `${names[seat]}: ` : "";
    const more = inline(details);
    return who + spaced(type) + (more && ` (${more})`);
  },
  describeMove: (move) => move,
  duration: () => EVENT_TIME,
  tip: () => null,
};
