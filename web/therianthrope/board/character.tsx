import { listed } from "../../shell/kit/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { characterNames } from "../characters.ts";
import { type Claim, shownClaims } from "../claims.ts";
import { type Laid, laidText, whereabouts } from "../in-play.ts";
import { type Pin, provedRole, shownPins } from "../pins.ts";
import { claimName, roleLook, roleName } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { capital, percent, sentences } from "../terms.ts";
import { say } from "../texts/index.ts";
import { roleParagraphs } from "../wording/index.ts";
import type { Choice } from "./choice.ts";
import { classNames } from "./class-names.ts";
import { Figure } from "./figure.tsx";
import { Token } from "./laid.tsx";
import { stampOf } from "./stamps.ts";

const PINS_SHOWN = 3;
const CLAIMS_SHOWN = 2;

interface Props {
  table: Table;
  choice: Choice;
  pins: Pin[];
  claims: Claim[];
  inPlay: Laid[];
  seat: number;
  position: number;
}

const pinText = ({ day, text, doubtful }: Pin) =>
  sentences(say.about.pinned({ day, text }), doubtful && say.about.doubtful);

function oddsText({ table: { notebook, setup: { set } }, seat, position }: Props): string {
  const notes = notebook?.villages[seat];
  const odds = Object.entries(notes?.odds[position - 1] ?? {});
  const chances = odds.sort(([, a], [, b]) => b - a).map(([id, chance]) =>
    `${roleName(set, id)} ${percent(chance)}`
  );
  if (!chances.length) return "";
  return say.about[notes!.exact ? "odds" : "roughOdds"]({ chances: listed(chances) });
}

function Pins({ pins, position }: Pick<Props, "pins" | "position">) {
  return (
    <span class="duel-pins" aria-hidden="true">
      {shownPins(pins).slice(-PINS_SHOWN).map(({ mark, span, doubtful }) => (
        <span
          key={JSON.stringify([mark, span])}
          class={classNames(
            "duel-pin",
            mark.tone,
            doubtful && "duel-doubtful",
            mark.denied && "duel-denied",
            mark.secret && "duel-private",
            span[0] !== position && "duel-beside",
          )}
        >
          <Glyph name={mark.glyph} />
          {mark.label && (doubtful || !mark.role) && <span>{mark.label}</span>}
          {mark.count}
          {doubtful && "?"}
        </span>
      ))}
    </span>
  );
}

function Claims({ table: { setup: { set } }, claims }: Pick<Props, "table" | "claims">) {
  const shown = shownClaims(claims).slice(-CLAIMS_SHOWN);
  return (
    <span class="duel-claims" aria-hidden="true">
      {shown.map(({ roles, exposed }) => (
        <span
          key={`${roles}`}
          class={classNames("duel-claim", roleLook(set, roles[0]).tone, exposed && "duel-exposed")}
        >
          {say.about[shown.length > 1 ? "shortClaimPin" : "claimPin"]({
            roles: roles.map((id) => roleName(set, id)),
            claim: claimName(set, roles),
          })}
        </span>
      ))}
    </span>
  );
}

export function Character(props: Props) {
  const { table, choice, seat, position } = props;
  const { view, setup: { set } } = table;
  const village = view.villages[seat];
  const pins = props.pins.filter((pin) => pin.seat === seat && pin.span.includes(position));
  const claims = props.claims.filter((each) =>
    each.seat === seat && each.speakers.includes(position)
  );
  const cards = props.inPlay.filter(({ on }) => on?.village === seat && on.position === position);
  const open = table.secrets?.villages[seat];
  const role = (open ?? village).roles?.[position - 1] ?? provedRole(pins, seat, position);
  const dead = !village.alive[position - 1];
  const guarded = (open?.guards ?? village.guards.map(({ targets }) => targets)).flat().includes(
    position,
  );
  const sheltered = village.sheltered.includes(position);
  const notes = table.notebook?.villages[seat];

  const aiming = choice.village === seat;
  const target = aiming && choice.targets.includes(position);
  const chosen = aiming && choice.chosen.includes(position);
  const marked = choice.marked.some((one) => one.village === seat && one.position === position);
  const neighbour = aiming && choice.neighbours.includes(position);
  const stamp = stampOf(table.showing, set);
  const sign = stamp?.seat === seat && stamp.positions.includes(position) && stamp.sign;

  const name = capital(characterNames(set, seat, [position]));
  const title = role ? say.withRole({ name, role: roleName(set, role) }) : name;
  const facts = [
    dead && say.about.dead,
    guarded && say.about.guarded,
    sheltered && say.about.sheltered,
    ...claims.map(({ day, text }) => say.about.pinned({ day, text })),
    ...pins.map(pinText),
  ];

  function explain() {
    const beside = [position - 1, position + 1].filter((at) =>
      at >= 1 && at <= village.alive.length
    );
    const lines = [
      ...role ? roleParagraphs(set, role) : [say.about.roleUnknown],
      ...facts,
      ...cards.map((laid) => laidText({ ...laid, on: null }, table)),
      oddsText(props),
      say.about.neighbours({ names: characterNames(set, seat, beside) }),
    ];
    const barred = aiming && !target ? choice.attempt(position) : undefined;
    table.explain(title, lines.filter(Boolean).join("\n"), barred);
  }

  const classes = classNames(
    "duel-character",
    target && "duel-target",
    (chosen || marked) && "duel-chosen",
    neighbour && "duel-neighbour",
    aiming && !target && !neighbour && !marked && "duel-barred",
    aiming && choice.pointer.position === position && "suggested",
    sign && "duel-struck",
  );
  return (
    <button
      type="button"
      class={classes}
      data-village={seat}
      data-position={position}
      aria-pressed={target ? chosen : undefined}
      onClick={() => {
        // A second tap on the one who is about to be hit tells what is known of them.
        if (target && !(chosen && choice.move && !choice.speaking)) choice.pickTarget(position);
        else explain();
      }}
    >
      <Figure
        set={set}
        seat={seat}
        position={position}
        role={role}
        wolf={notes?.wolf[position - 1]}
        rough={notes?.exact === false}
        dead={dead}
      >
        <Claims table={table} claims={claims} />
        <Pins pins={pins} position={position} />
        <span class="duel-wards">
          {guarded && (
            <span class="duel-ward duel-hunter">
              <Glyph name="shield" />
            </span>
          )}
          {sheltered && (
            <span class="duel-ward duel-gift-1">
              <Glyph name="lock" />
            </span>
          )}
          {cards.map((laid, index) => <Token key={index} table={table} laid={laid} />)}
        </span>
      </Figure>
      <span class="visually-hidden">
        {sentences(...facts, ...cards.map((laid) => whereabouts(laid, table)))}
      </span>
      {sign && (
        <span key={table.showing!.n} class={`duel-stamp duel-stamp-${sign}`}>
          <Glyph name={sign} />
        </span>
      )}
    </button>
  );
}
