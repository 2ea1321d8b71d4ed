/** What can be deduced about a village beyond each character's chance of being a wolf. */

import { Glyph } from "../art/glyph.tsx";
import { characterName } from "../characters.ts";
import { possibleRoles } from "../contents.ts";
import { CardList, RoleTag } from "../faces.tsx";
import { roleLook } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { capital, lookUp, percent } from "../terms.ts";
import { say } from "../texts/index.ts";
import { classNames } from "./class-names.ts";
import { KnownCards } from "./piles.tsx";
import { SeatSheet, type SeatSheetProps } from "./seat-sheet.tsx";

const ROLES_IN_A_LINE = 8;

interface Props {
  table: Table;
  seat: number;
}

/** Each character's chance of each role. With many roles it scrolls sideways. */
function RoleOdds({ table: { view, notebook, setup: { set } }, seat }: Props) {
  const roles = possibleRoles(set);
  return (
    <div class="duel-role-odds" role="group" aria-label={say.notebook.roles} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">{say.notebook.character}</span>
            </th>
            {roles.map((id) => (
              <th key={id} scope="col">
                <RoleTag set={set} id={id} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {notebook!.villages[seat]!.odds.map((odds, index) => (
            <tr key={index}>
              <th scope="row">
                {capital(characterName(set, seat, index + 1))}
                {!view.villages[seat].alive[index] && (
                  <span role="img" aria-label={say.about.dead}>
                    <Glyph name="grave" />
                  </span>
                )}
              </th>
              {roles.map((id) => {
                const chance = lookUp(odds, id) ?? 0;
                return (
                  <td key={id} class={roleLook(set, id).tone} style={{ "--chance": chance }}>
                    {chance ? percent(chance).replace("%", "") : "–"}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Notes({ table, seat }: Props) {
  const { set } = table.setup;
  const notes = table.notebook!.villages[seat]!;
  const unseen = Object.entries(notes.unseen).filter(([, copies]) => copies > 0);
  return (
    <>
      <p>{say.notebook.about}</p>
      {!notes.exact && <p class="duel-rough">{say.notebook.inexact}</p>}
      <h3>{say.notebook.roles}</h3>
      <RoleOdds table={table} seat={seat} />
      <h3>{say.notebook.lives}</h3>
      <table class="duel-table">
        <thead>
          <tr>
            <th>{say.notebook.role}</th>
            <th>{say.notebook.alive}</th>
            <th>{say.notebook.lastProved}</th>
          </tr>
        </thead>
        <tbody>
          {possibleRoles(set).map((id) => {
            const day = lookUp(notes.proved, id);
            return (
              <tr key={id}>
                <th scope="row">
                  <RoleTag set={set} id={id} />
                </th>
                <td>{percent(lookUp(notes.living, id) ?? 0)}</td>
                <td>{day ? say.dayNumber({ day }) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <KnownCards table={table} seat={seat} />
      <h3>{say.notebook.unseen}</h3>
      <CardList set={set} cards={unseen} />
    </>
  );
}

export const NotebookSheet = ({ table, seats, onClose }: SeatSheetProps) => (
  <SeatSheet
    table={table}
    seats={seats.filter((seat) => table.notebook!.villages[seat])}
    onClose={onClose}
    title={(name) => say.notebook.title({ name })}
    page={(seat) => <Notes table={table} seat={seat} />}
  />
);

/** Each role's chance of being alive, for a board with room to keep it in sight. */
export function Survivors({ table: { notebook, setup: { set } }, seat }: Props) {
  const notes = notebook?.villages[seat];
  if (!notes) return null;
  const roles = possibleRoles(set);
  return (
    <p class={classNames("duel-survivors", roles.length > ROLES_IN_A_LINE && "duel-many-roles")}>
      <b>{say.notebook.alive}</b>
      {roles.map((id) => (
        <span key={id}>
          <RoleTag set={set} id={id} /> {percent(lookUp(notes.living, id) ?? 0)}
        </span>
      ))}
    </p>
  );
}
