/** Advice on Moonlit. `benchmarks/habits.py` measures what it costs to ignore each piece. */

import type { Setup } from "../../shell/protocol.ts";
import { CardFace } from "../faces.tsx";
import type { DuelSet } from "../wire.ts";
import { say } from "./texts/index.ts";

/** Each with the card that illustrates it. */
const ADVICE: Record<keyof typeof say.advice, string> = {
  comeOut: "seer",
  decoys: "baker",
  hunt: "prowl",
  guard: "watch",
  attack: "frenzy",
  disguise: "masquerade",
  decks: "inquest",
};

export function Strategy({ setup: { set } }: { setup: Setup<DuelSet> }) {
  return (
    <div class="duel-strategy">
      <p>{say.strategy.about}</p>
      {Object.entries(ADVICE).map(([topic, card]) => {
        const { heading, text } = say.advice[topic as keyof typeof ADVICE];
        return (
          <section key={topic}>
            <h2>{heading}</h2>
            <div aria-hidden="true">
              <CardFace brief set={set} id={card} />
            </div>
            <p>{text}</p>
          </section>
        );
      })}
    </div>
  );
}
