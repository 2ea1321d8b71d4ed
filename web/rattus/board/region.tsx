/** A region on the map: its rats, its name and its cubes. */

import type { ComponentChildren } from "preact";
import { listed, SeatMark } from "../../shell/kit/index.ts";
import { Piece } from "../art/pieces.tsx";
import { Token } from "../art/tokens.tsx";
import type { Board } from "../cards/kinds.ts";
import { placedAt, type Point } from "../map/geometry.ts";
import { cubesBySeat, paragraph, regionName } from "../names.ts";
import type { Choice } from "../play/choice.ts";
import { facesIn, markedSlots } from "../play/faces.ts";
import { readMove } from "../play/moves.ts";
import { oddsIn } from "../play/odds.ts";
import { linksOf, neutralIn, piecesIn } from "../sight.ts";
import { say } from "../texts/index.ts";
import { tapAttributes } from "./use-choice.ts";

interface CrowdProps {
  counts: number[];
  /** The notebook's expected losses. */
  risks?: number[];
  /** What an outbreak is taking. */
  lost?: number[];
  potions?: number[];
  /** What else counts toward limits there. */
  children?: ComponentChildren;
}

export function Crowd({ counts, risks, lost, potions, children }: CrowdProps) {
  return (
    <span class={risks ? "rattus-crowd rattus-weighed" : "rattus-crowd"} aria-hidden="true">
      {counts.map((count, seat) =>
        count > 0 && (
          <span
            key={`${seat} ${count}`}
            class={count > 9 ? "rattus-cubes rattus-throng" : "rattus-cubes"}
            data-shielded={potions?.[seat] ? "" : undefined}
          >
            <SeatMark seat={seat} label={count} />
            {!!potions?.[seat] && <Piece kind="potion" count={potions[seat]} />}
            {lost
              ? lost[seat] > 0 && <b class="rattus-risk rattus-toll">−{lost[seat]}</b>
              : risks && risks[seat] >= 0.05 && (
                <b class="rattus-risk rattus-odds">{risks[seat].toFixed(1)}</b>
              )}
          </span>
        )
      )}
      {children}
    </span>
  );
}

/** What a screen reader says of it. */
function summary(region: string, board: Board, choice: Choice): string {
  const { view, names, setup } = board;
  const { cubes, rats, potions = [] } = view.regions[region];
  const [bishops, nuns] = [view.bishops, view.nuns].map((places) => piecesIn(region, places));
  const walled = linksOf(region, board).walled.map((other) => regionName(setup.set, other));
  const contents = listed([
    say.region.rats({ count: rats.length }),
    ...cubesBySeat(cubes, names),
    ...potions.flatMap((count, seat) =>
      count ? say.cards.wizard.pieces({ who: names[seat], count }) : []
    ),
    ...bishops ? [say.cards.bishop.pieces({ count: bishops })] : [],
    ...nuns ? [say.cards.nun.pieces({ count: nuns })] : [],
    ...neutralIn(region, view) ? [say.region.neutral] : [],
    ...view.plague === region ? [say.region.plague] : [],
  ]);
  return paragraph(
    walled.length > 0 && say.cards.emperor.walledFrom({ regions: walled }),
    choice.offers(`region:${region}`) ? say.region.choosable({ contents }) : contents,
  );
}

interface RegionProps {
  region: string;
  site: Point;
  /** Whether the tokens are too small to show their symbols. */
  small: boolean;
  board: Board;
  choice: Choice;
  onTap(region: string): void;
}

export function Region({ region, site, small, board, choice, onTap }: RegionProps) {
  const { view, showing } = board;
  const marked = markedSlots(region, board);
  const concerned = choice.confirming &&
    readMove(choice.confirming, view.phase).kind.marks?.(board);
  const chosen = (concerned || choice.regions).includes(region);
  const [bishops, nuns] = [view.bishops, view.nuns].map((places) => piecesIn(region, places));
  const leftBehind = region !== view.plague && neutralIn(region, view);
  const struck = showing?.type === "reveal" && showing.region === region ? showing : null;
  return (
    <button
      {...tapAttributes(choice, `region:${region}`, "rattus-region")}
      style={placedAt(site)}
      data-anchor={`region:${region}`}
      data-chosen={chosen || struck ? "" : undefined}
      onClick={() => onTap(region)}
    >
      <span class="rattus-nest" aria-hidden="true">
        {facesIn(region, board).map((face, index) => {
          const { original, seen_by } = view.traces[region][index];
          return (
            <span
              key={index}
              class={marked.includes(index + 1) ? "rattus-rat rattus-marked" : "rattus-rat"}
            >
              <Token face={face} original={original} small={small} />
              {seen_by.some((seat) => seat !== board.seat) && <span class="rattus-eye" />}
            </span>
          );
        })}
        {bishops > 0 && <Piece kind="bishop" count={bishops} />}
      </span>
      <span class={view.plague === region ? "rattus-name rattus-plagued" : "rattus-name"}>
        {regionName(board.setup.set, region)}
      </span>
      <Crowd
        counts={view.regions[region].cubes}
        risks={oddsIn(region, board, choice).losses}
        lost={struck?.lost}
        potions={view.regions[region].potions}
      >
        {nuns > 0 && <Piece kind="nun" count={nuns} />}
        {!!leftBehind && <b class="rattus-neutral">+{leftBehind}</b>}
      </Crowd>
      <span class="visually-hidden">{summary(region, board, choice)}</span>
    </button>
  );
}
