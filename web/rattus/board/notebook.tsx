/** A button that opens all the notebook's figures as a table. */

import { useState } from "preact/hooks";
import { Icon, SeatBadge, Sheet } from "../../shell/kit/index.ts";
import { cardsInPlay } from "../cards/index.ts";
import type { Board } from "../cards/kinds.ts";
import { amendments, paragraph, regionName } from "../names.ts";
import { faceOf } from "../set.ts";
import { say } from "../texts/index.ts";
import type { RattusNotebook } from "../wire.ts";
import { Faces } from "./faces.tsx";

export function Notebook({ board, notebook }: { board: Board; notebook: RattusNotebook }) {
  const { view, names, setup } = board;
  const [open, setOpen] = useState(false);
  const [knight, setKnight] = useState(false);
  const losses = knight ? notebook.knight_losses : notebook.losses;
  const title = say.notebook.title;
  return (
    <>
      <button
        type="button"
        class="button rattus-key"
        title={title}
        onClick={() => setOpen(true)}
      >
        <Icon name="notebook" />
        {say.notebook.button}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <div class="stack">
            <p class="small">
              {paragraph(say.notebook.about, ...amendments("notebook", cardsInPlay(view)))}
            </p>
            {"knight" in view.cards && (
              <button
                type="button"
                class="button"
                aria-pressed={knight}
                onClick={() => setKnight(!knight)}
              >
                {say.notebook.withNeutral}
              </button>
            )}
            <table class="rattus-table">
              <thead>
                <tr>
                  <th scope="col">{say.terms.region}</th>
                  {names.map((name, seat) => (
                    <th key={seat} scope="col">
                      <SeatBadge seat={seat} name={name} />
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {Object.entries(view.regions).map(([region, { cubes }]) => (
                  <tr key={region}>
                    <th scope="row">{regionName(setup.set, region)}</th>
                    {losses[region].map((loss, seat) => (
                      <td
                        key={seat}
                        style={{ "--heat": Math.min(0.3, loss * 0.12) }}
                      >
                        {cubes[seat] ? loss.toFixed(2) : "–"}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
              <tfoot>
                <tr>
                  <th scope="row">
                    {say.notebook.expectedScore}
                  </th>
                  {notebook.expected_scores.map((score, seat) => (
                    <td key={seat}>{score.toFixed(1)}</td>
                  ))}
                </tr>
              </tfoot>
            </table>
            {view.revealed.length > 0 && (
              <>
                <h3>{say.notebook.turned}</h3>
                <Faces faces={view.revealed.map((token) => faceOf(setup.set, token))} />
              </>
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
