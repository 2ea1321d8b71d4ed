/** A set as a game on paper: A4 sheets to print on both sides and cut, and then its rules. */

import { createPortal, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { photoAddress } from "../../art/photo.tsx";
import { Rules } from "../../help/rules.tsx";
import { guardRoles } from "../../roles.ts";
import type { DuelSet } from "../../wire.ts";
import { picturesOf } from "../draft.ts";
import { inGroups, piecesOf } from "./pieces.tsx";
import { say } from "./texts/index.ts";

/** In millimetres. The cards are in the middle of the page, so that both sides line up. */
const [PAGE, CARD] = [{ width: 210, height: 297 }, { width: 63, height: 88 }];
const ACROSS = 3;
const [LEFT, TOP] = [
  (PAGE.width - ACROSS * CARD.width) / 2,
  (PAGE.height - ACROSS * CARD.height) / 2,
];
const CUTS = [0, 1, 2, 3];
const CROP_MARKS = CUTS.map((cut) => {
  const [x, y] = [LEFT + cut * CARD.width, TOP + cut * CARD.height];
  return `M${x} ${TOP - 1.5}v-5M${x} ${PAGE.height - TOP + 1.5}v5` +
    `M${LEFT - 1.5} ${y}h-5M${PAGE.width - LEFT + 1.5} ${y}h5`;
}).join("");

/** Turned over its long edge, a sheet has its cards in the other order. */
function Side({ faces, back, caption }: { faces: VNode[]; back?: boolean; caption: string }) {
  return (
    <section class="duel-paper" dir={back ? "rtl" : "ltr"}>
      <svg viewBox={`0 0 ${PAGE.width} ${PAGE.height}`} aria-hidden="true">
        <path d={CROP_MARKS} />
      </svg>
      {faces.map((face, index) => <div key={index} dir="ltr">{face}</div>)}
      <small dir="ltr">{caption}</small>
    </section>
  );
}

function loaded(picture: string): Promise<unknown> {
  const image = new Image();
  image.src = photoAddress(picture);
  return image.decode();
}

/** Prints in place of the page. */
export function Box({ set }: { set: DuelSet }) {
  useEffect(() => {
    const { classList } = document.documentElement;
    classList.add("duel-printing");
    Promise.allSettled(picturesOf(set).map(loaded)).then(() => print());
    return () => classList.remove("duel-printing");
  }, []);
  const sheets = inGroups(piecesOf(set), ACROSS * ACROSS);
  const name = set.name ?? "";
  return createPortal(
    <div class="duel-print">
      {sheets.map((pieces, index) => {
        const caption = say.caption({ name, number: index + 1, of: sheets.length });
        return [
          <Side key="front" faces={pieces.map(([front]) => front)} caption={caption} />,
          <Side key="back" faces={pieces.map(([, back]) => back)} caption={caption} back />,
        ];
      })}
      <section class="duel-leaflet">
        <h1>{say.title({ name })}</h1>
        <h2>{say.table.heading}</h2>
        <p>{say.table.layout}</p>
        <p>{say.table.honesty}</p>
        {guardRoles(set).length > 0 && <p>{say.table.guards}</p>}
        <p>{say.table.chips}</p>
        <Rules setup={{ set }} />
      </section>
    </div>,
    document.body,
  );
}
