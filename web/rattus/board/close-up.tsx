/** A region at a size for fingers: its tokens, and the choices that are made among them. */

import { Icon, SeatMark } from "../../shell/kit/index.ts";
import { Piece, type PieceKind } from "../art/pieces.tsx";
import { PlaguePiece } from "../art/scenery.tsx";
import { Token } from "../art/tokens.tsx";
import type { Board } from "../cards/kinds.ts";
import { faceText, regionName } from "../names.ts";
import type { Choice } from "../play/choice.ts";
import { explainPlague, explainToken } from "../play/explain.ts";
import { facesIn, lookAt } from "../play/faces.ts";
import { buttonLabel } from "../play/moves.ts";
import { oddsIn, percent } from "../play/odds.ts";
import { linksOf, piecesIn, total } from "../sight.ts";
import { say } from "../texts/index.ts";
import type { Spot } from "../wire.ts";
import { tapAttributes } from "./use-choice.ts";

interface Props {
  board: Board;
  choice: Choice;
}

/** The moves that are now buttons. */
export function Options({ board, choice }: Props) {
  return (
    <>
      {choice.options.map((move) => (
        <button
          key={move}
          {...tapAttributes(
            choice,
            `option:${move}`,
            /^(place none|pass)$/.test(move) ? "button" : "button primary",
          )}
          onClick={() => choice.tap(`option:${move}`)}
        >
          {buttonLabel(move, board)}
        </button>
      ))}
    </>
  );
}

function Slot(
  { board, choice, spot: { region, slot }, live }: Props & { spot: Spot; live: boolean },
) {
  const { view } = board;
  const face = facesIn(region, board)[slot - 1];
  const trace = view.traces[region][slot - 1];
  const offered = live && choice.offers(`slot:${slot}`);
  const chances = oddsIn(region, board, choice).outbreaks;
  const looked = lookAt({ region, slot }, board);
  const picked = live && choice.slots.includes(slot);
  return (
    <button
      {...offered
        ? tapAttributes(choice, `slot:${slot}`, "rattus-slot")
        : { type: "button", class: "rattus-slot" }}
      data-chosen={looked || picked ? "" : undefined}
      aria-pressed={picked && choice.step === "slot" || undefined}
      onClick={() =>
        offered || picked
          ? choice.tap(`slot:${slot}`)
          : board.explain(...explainToken(face, trace, board))}
    >
      <span class={looked ? "rattus-flip" : undefined}>
        <Token face={face} original={trace.original} />
        {looked && <Token face={null} original={trace.original} />}
      </span>
      <span class="visually-hidden">
        {face ? say.region.faceUp({ slot, face: faceText(face) }) : say.region.faceDown({ slot })}
      </span>
      {chances?.length === view.regions[region].rats.length && (
        <small class="rattus-odds">
          {say.region.outbreakChance({ percent: percent(chances[slot - 1]) })}
        </small>
      )}
    </button>
  );
}

function People({ region, board, choice }: Props & { region: string }) {
  const { view, names } = board;
  const { losses } = oddsIn(region, board, choice);
  const { cubes, potions } = view.regions[region];
  return (
    <ul class="rattus-people">
      {cubes.map((count, seat) =>
        count > 0 && (
          <li key={seat}>
            <SeatMark seat={seat} />
            <bdi>{names[seat]}</bdi>
            <b>{count}</b>
            {!!potions?.[seat] && <Piece kind="potion" count={potions[seat]} />}
            {losses && (
              <small class="rattus-odds">
                {losses[seat] < 0.05 ? "±0" : `−${losses[seat].toFixed(1)}`}
              </small>
            )}
          </li>
        )
      )}
    </ul>
  );
}

/** A button for each seat whose cube here can be picked. */
function Owners({ board: { names }, choice }: Props) {
  return (
    <>
      {names.map((name, seat) =>
        choice.offers(`seat:${seat}`) && (
          <button
            key={seat}
            {...tapAttributes(choice, `seat:${seat}`, "button")}
            onClick={() => choice.tap(`seat:${seat}`)}
          >
            <SeatMark seat={seat} />
            <bdi>{name}</bdi>
          </button>
        )
      )}
    </>
  );
}

/** Its links, and what the pieces on and around it do. */
function Surroundings({ board, region }: { board: Board; region: string }) {
  const { view, setup } = board;
  const links = linksOf(region, board);
  const [open, walled] = [links.open, links.walled].map((some) =>
    some.map((other) => regionName(setup.set, other))
  );
  const nuns = piecesIn(region, view.nuns);
  const notes: [PieceKind, string | false | undefined][] = [
    ["wall", walled.length > 0 && say.cards.emperor.walledFrom({ regions: walled })],
    ["bishop", view.bishops?.includes(region) && say.cards.bishop.effect],
    ["nun", nuns > 0 && say.cards.nun.effect({ count: nuns })],
    ["potion", view.regions[region].potions?.some(Boolean) && say.cards.wizard.effect],
  ];
  return (
    <div class="muted">
      {open.length > 0 && <p>{say.region.linkedTo({ regions: open })}</p>}
      {notes.map(([kind, text]) =>
        text && (
          <p key={kind} class="rattus-effect">
            <Piece kind={kind} />
            {text}
          </p>
        )
      )}
    </div>
  );
}

interface CloseUpProps extends Props {
  region: string;
  /** Whether the choice in progress is about this region, or it is only being looked at. */
  live: boolean;
  /** Why it is not lit, if others are. */
  reason: string;
  onClose?(): void;
}

export function CloseUp({ board, choice, region, live, reason, onClose }: CloseUpProps) {
  const { view, setup: { set } } = board;
  const wordy = choice.step === "seat" ||
    choice.options.some((move) => !/^(place|merchant)/.test(move)) && choice.options.length > 2;
  const { rats, cubes } = view.regions[region];
  const heads = {
    count: total(cubes) + oddsIn(region, board, choice).neutral,
    nuns: piecesIn(region, view.nuns),
  };
  return (
    <>
      <header>
        <h2>{regionName(set, region)}</h2>
        <span class="chip">
          {say.region[heads.count && heads.nuns ? "headCountWithNuns" : "headCount"](heads)}
        </span>
        {region === view.plague && (
          <button
            type="button"
            class="button quiet"
            aria-label={say.terms.plaguePiece}
            onClick={() => board.explain(...explainPlague(board))}
          >
            <PlaguePiece />
          </button>
        )}
        {onClose && (
          <button
            type="button"
            class="button quiet"
            aria-label={say.buttons.close}
            onClick={onClose}
          >
            <Icon name="close" />
          </button>
        )}
      </header>
      <div class="rattus-contents">
        {rats.map((_, index) => (
          <Slot key={index} {...{ board, choice, live }} spot={{ region, slot: index + 1 }} />
        ))}
        {!rats.length && <span class="muted">{say.region.noRats}</span>}
        <People {...{ region, board, choice }} />
      </div>
      {!live && !board.showing && (
        <>
          {reason && <p class="rattus-why">{reason}</p>}
          <Surroundings board={board} region={region} />
        </>
      )}
      {live && (choice.step === "option" || choice.step === "seat") && (
        <div class={wordy ? "rattus-options rattus-wordy" : "rattus-options"}>
          <Owners board={board} choice={choice} />
          <Options board={board} choice={choice} />
        </div>
      )}
    </>
  );
}

/** The two picked tokens side by side. */
export function Picks({ board, choice }: Props) {
  return (
    <>
      <div class="rattus-picks">
        {board.view.picks.map((spot, index) => (
          <div key={index}>
            <b>{regionName(board.setup.set, spot.region)}</b>
            <Slot board={board} choice={choice} spot={spot} live={false} />
            <People region={spot.region} board={board} choice={choice} />
          </div>
        ))}
      </div>
      <div class="rattus-options">
        <Options board={board} choice={choice} />
      </div>
    </>
  );
}
