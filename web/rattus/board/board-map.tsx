/** The map with everything that stands on it. */

import { useWhyNot } from "../../shell/table/why-not.ts";
import { Piece } from "../art/pieces.tsx";
import { PlaguePiece } from "../art/scenery.tsx";
import { CARDS } from "../cards/index.ts";
import type { Board } from "../cards/kinds.ts";
import { Chart } from "../map/chart.tsx";
import { placedAt } from "../map/geometry.ts";
import type { Layout } from "../map/layout.ts";
import { useLayout } from "../map/use-layout.ts";
import { regionName } from "../names.ts";
import type { Choice } from "../play/choice.ts";
import { spotsOf } from "../play/events.ts";
import { readMove } from "../play/moves.ts";
import { finalReason } from "../play/outcome.ts";
import { neutralIn, wallBetween } from "../sight.ts";
import { say } from "../texts/index.ts";
import { CloseUp, Picks } from "./close-up.tsx";
import { SupplyAndPalace } from "./counters.tsx";
import { Outbreak } from "./outbreak.tsx";
import { Popover } from "./popover.tsx";
import { Region } from "./region.tsx";

interface MapProps {
  board: Board;
  choice: Choice;
  /** The region that the player tapped only to look at it. */
  inspected: string | null;
  inspect(region: string | null): void;
}

function Plague({ board, layout: { sites, plagueSites } }: { board: Board; layout: Layout }) {
  const { view, showing } = board;
  const { to: region, neutral } = showing?.type === "plague"
    ? showing
    : { to: view.plague, neutral: neutralIn(view.plague, view) };
  const onLeft = plagueSites[region][0] < sites[region][0];
  return (
    <div
      class={onLeft ? "rattus-plague rattus-mirrored" : "rattus-plague"}
      style={placedAt(plagueSites[region])}
    >
      <PlaguePiece />
      {neutral > 0 && <b>+{neutral}</b>}
    </div>
  );
}

/** The region among whose tokens, cubes or counts the player is choosing. */
function liveRegion({ view, moves }: Board, { step, regions, confirming }: Choice): string | null {
  if (view.phase === "reveal" && moves.length) return view.plague;
  // Tokens are picked where a move begins, even if its goal has been tapped since.
  if (step === "slot") return regions[0];
  const close = step === "seat" || step === "option" ||
    confirming && readMove(confirming, view.phase).kind.closeUp;
  return close ? regions.at(-1) ?? null : null;
}

/** Every link has a site while the Emperor is in play, so that a wall can fly to it. */
function Walls({ board: { view }, layout }: { board: Board; layout: Layout }) {
  const order = Object.keys(view.regions);
  return (
    <>
      {layout.links.map(({ ends, gate }) => {
        const link = order.filter((region) => ends.includes(region)).join("-");
        return (
          <div key={link} class="rattus-gate" data-anchor={`link:${link}`} style={placedAt(gate)}>
            {view.walls!.includes(link) && <Piece kind="wall" />}
          </div>
        );
      })}
    </>
  );
}

/** Why a region that was tapped is not lit, if others are. */
function useReason(board: Board, choice: Choice, region: string | null): string {
  const attempt = region ? choice.attempt(region) : undefined;
  const before = choice.regions.slice(0, choice.step === "region" ? undefined : -1);
  const own = attempt && choice.card && CARDS[choice.card].whyUnlit?.(region!, before, board);
  const answer = useWhyNot(board, own ? undefined : attempt);
  return own || answer;
}

function Panel({ board, choice, inspected, inspect }: MapProps) {
  const { view, showing, moves, names } = board;
  // Asked here, so that the panel is placed again when the answer has made it taller.
  const reason = useReason(board, choice, inspected);
  const beside = (region: string) => ({ region, label: regionName(board.setup.set, region) });
  if (showing?.type === "reveal") {
    const { original } = view.traces[showing.region][showing.slot - 1];
    return (
      <Popover key={showing.n} {...beside(showing.region)}>
        <Outbreak event={showing} original={original} names={names} />
      </Popover>
    );
  }
  const looked = spotsOf(showing).find(({ token }) => token)?.region;
  const live = liveRegion(board, choice);
  const region = looked ?? inspected ?? live;
  if (region) {
    const close = inspected
      ? () => inspect(null)
      : choice.regions.length
      ? choice.cancel
      : undefined;
    return (
      <Popover key={region} {...beside(region)}>
        <CloseUp {...{ board, choice, region, reason }} live={region === live} onClose={close} />
      </Popover>
    );
  }
  return moves.length && view.picks.length === 2
    ? (
      <Popover {...beside(view.picks[1].region)}>
        <Picks board={board} choice={choice} />
      </Popover>
    )
    : null;
}

function Banner({ showing, names }: Board) {
  if (showing?.type !== "final" && showing?.type !== "last_outbreak") return null;
  return (
    <div class="rattus-banner">
      <strong>
        {showing.type === "final" ? say.terms.finalRound : say.terms.lastOutbreak}
      </strong>
      {showing.type === "final" && finalReason(showing, names)}
    </div>
  );
}

/** The links to draw boldly: those of a region in question, or the ways open to a piece. */
function boldLinks({ board: { view, moves }, choice, inspected }: MapProps) {
  if (inspected) return { from: inspected, to: () => true };
  const plagued = moves.some((move) => /^(plague|spread)/.test(move)) && view.phase !== "final";
  const carried = choice.card && CARDS[choice.card].followsLinks;
  const carrying = choice.step === "slot" && choice.regions.length < 2 ? null : choice.regions[0];
  const goal = choice.regions[carried ? 1 : 0];
  return {
    from: carried ? carrying : plagued && !choice.card ? view.plague : null,
    to: (region: string) => goal ? region === goal : choice.offers(`region:${region}`),
  };
}

export function BoardMap(props: MapProps) {
  const { board, choice, inspected, inspect } = props;
  const { box, layout, style } = useLayout(board.setup);
  const onTap = (region: string | null) => {
    if (!region) return inspected ? inspect(null) : choice.cancel();
    const offered = choice.offers(`region:${region}`);
    inspect(offered || region === inspected ? null : region);
    if (offered) choice.tap(`region:${region}`);
  };
  // Only a set with very many regions has to scroll.
  return (
    <div class="rattus-map" role="group" aria-label={say.terms.map}>
      <div class="rattus-sheet">
        <div ref={box} class="rattus-chart" style={style}>
          {layout && (
            <>
              <Chart
                layout={layout}
                plague={board.view.plague}
                closed={(ends) => wallBetween(...ends, board.view.walls)}
                {...boldLinks(props)}
                onTap={onTap}
              />
              {Object.entries(layout.sites).map(([region, site]) => (
                <Region
                  key={region}
                  small={layout.em < 14}
                  {...{ region, site, board, choice, onTap }}
                />
              ))}
              <Plague board={board} layout={layout} />
              {"emperor" in board.view.cards && <Walls board={board} layout={layout} />}
              <SupplyAndPalace board={board} />
            </>
          )}
        </div>
      </div>
      {layout && <Panel key={layout.size.join()} {...props} />}
      <Banner {...board} />
    </div>
  );
}
