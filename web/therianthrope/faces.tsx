import { useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "./art/glyph.tsx";
import { MoonIcon } from "./art/moon.tsx";
import { Photo } from "./art/photo.tsx";
import { hasPicture, Picture } from "./art/pictures.tsx";
import { pines } from "./art/pines.ts";
import { cardGlyph, cardName, cardOf, isPaid, moonsOf, type Playable } from "./cards.ts";
import { roleLook, roleName } from "./roles.ts";
import { STEP_GLYPHS } from "./steps.ts";
import { capital, flavourOf, term } from "./terms.ts";
import type { DuelSet } from "./wire.ts";
import { cardParagraphs, roleParagraphs } from "./wording/index.ts";
import { say } from "./wording/texts/index.ts";

const WOOD = pines(120, 58, 20, 2);

const Wood = () => (
  <svg
    class="duel-card-wood"
    viewBox="0 0 120 60"
    preserveAspectRatio="xMidYMax slice"
    aria-hidden="true"
  >
    <path d={WOOD} />
  </svg>
);

/** A role's emblem and name, in its colour. */
export function RoleTag({ set, id }: { set: DuelSet; id: string }) {
  const { glyph, tone } = roleLook(set, id);
  return (
    <span class={`duel-role ${tone}`}>
      <Glyph name={glyph} />
      <span>{roleName(set, id)}</span>
    </span>
  );
}

/** About as many half-width letters as fit on a card at full size. */
const ROOM = 84;
/** A text's length in half-width letters. */
const breadth = (text: string) =>
  [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 2 : 1), 0);

/** What the start of a paragraph wastes, in half-width letters. */
const BREAK = 12;

const lengthOf = (paragraphs: string[]) =>
  paragraphs.reduce((sum, text) => sum + breadth(text) + BREAK, -BREAK);

/** A long text takes room from the picture. */
function fitting(paragraphs: string[], flavour: string) {
  const length = lengthOf(flavour ? [...paragraphs, flavour] : paragraphs);
  return { "--squeeze": Math.min(1, Math.max(0, length / ROOM - 1)).toFixed(2) };
}

const SMALLEST = 0.3;

/** Sets a text smaller until all of it fits. Where its lines break cannot be told without trying. */
function shrink(text: HTMLElement) {
  for (let size = 1; size > SMALLEST; size *= 0.94) {
    text.style.fontSize = `${size}em`;
    if (text.scrollHeight <= text.clientHeight + 1) return;
  }
}

function CardText({ paragraphs, flavour }: { paragraphs: string[]; flavour: string }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const text = box.current!;
    const observer = new ResizeObserver(() => shrink(text));
    shrink(text);
    observer.observe(text);
    return () => observer.disconnect();
  }, [paragraphs.join(), flavour]);
  return (
    <span ref={box} class="duel-card-text">
      {paragraphs.map((text, index) => <span key={index}>{text}</span>)}
      {flavour && <i>{flavour}</i>}
    </span>
  );
}

/** Signs for what sets a card apart, each with its number if it has one. */
function Signs({ card }: { card: Playable }) {
  const { speakers, face_down, staysInPlay, lasts } = card;
  return (
    <span class="duel-card-signs">
      {card.isAbility && <span class="duel-card-once">{say.card.onceAGame}</span>}
      {speakers > 0 && (
        <span>
          <Glyph name="speech" />
          {speakers}
        </span>
      )}
      {face_down && (
        <span>
          <Glyph name="trap" />
        </span>
      )}
      {staysInPlay && (!face_down || typeof lasts === "number") && (
        <span>
          <Glyph name="hourglass" />
          {typeof lasts === "number" && lasts}
        </span>
      )}
    </span>
  );
}

/** Japanese may break anywhere, and so needs room for only half of a name on each line. */
const longestLine = (name: string) =>
  Math.max(breadth(name) / 2, ...(name.match(/[a-z]+/gi) ?? []).map((word) => word.length));

/** About as many half-width letters as fit in two lines of a name at full size. */
const NAME_ROOM = 26;

export function CardName({ name }: { name: string }) {
  const scale = Math.min(1, Math.sqrt(NAME_ROOM / breadth(name))).toFixed(2);
  return (
    <b class="duel-card-name" style={{ "--letters": longestLine(name), "--scale": scale }}>
      {name}
    </b>
  );
}

interface FaceProps {
  set: DuelSet;
  id: string;
  /** Leaves out the text, for a card too small to read it on. */
  brief?: boolean;
}

/** A card's face. It fills its box, and sizes its letters by `--card-width`. */
export function CardFace({ set, id, brief }: FaceProps) {
  const card = cardOf(set, id);
  const { gains, steps: [first] } = card;
  const [paragraphs, flavour] = brief ? [[], ""] : [cardParagraphs(set, card), flavourOf(card)];
  return (
    <span class={brief ? "duel-card duel-brief" : "duel-card"}>
      <span
        class={`duel-card-face duel-suit-${gains ? "gain" : card.phases[0]}`}
        style={fitting(paragraphs, flavour)}
      >
        <span class="duel-card-art">
          <Wood />
          {hasPicture(id) && !card.picture ? <Picture id={id} /> : <Glyph name={cardGlyph(card)} />}
          <Photo id={card.picture} />
          {gains && !first.if && !first.unless && (
            <b>+{Number(first.amount ?? 1) * (first.times ?? 1) || "?"}</b>
          )}
          <Signs card={card} />
        </span>
        <span class="duel-card-price">
          {isPaid(card) && (!gains || !!card.cost) && (
            <span class="duel-cost">
              <Glyph name="flame" />
              {card.cost}
            </span>
          )}
          {moonsOf(card).map((age) => <MoonIcon key={age} age={age} />)}
        </span>
        <span class="duel-card-when">
          {card.phases.map((phase) => (
            <span key={phase}>
              <Glyph name={STEP_GLYPHS[phase]} />
              <span>{capital(term(phase))}</span>
            </span>
          ))}
        </span>
        <CardName name={cardName(set, id)} />
        {!brief && <CardText paragraphs={paragraphs} flavour={flavour} />}
        <span class="duel-card-needs" style={{ "--roles": card.needs.length }}>
          {card.needs.map((role) => <RoleTag key={role} set={set} id={role} />)}
        </span>
      </span>
    </span>
  );
}

/** A card that lies face down. It fills its box. */
export const CardBack = () => (
  <span class="duel-card">
    <span class="duel-card-face duel-card-back" role="img" aria-label={say.card.faceDown}>
      <Wood />
      <Glyph name="question" />
    </span>
  </span>
);

/** A role as a card, for the workshop and for cutting out. */
export function RoleFace({ set, id }: { set: DuelSet; id: string }) {
  const { glyph, tone } = roleLook(set, id);
  const [paragraphs, flavour] = [roleParagraphs(set, id, true), flavourOf(set.roles[id])];
  return (
    <span class="duel-card">
      <span class={`duel-card-face duel-suit-role ${tone}`} style={fitting(paragraphs, flavour)}>
        <span class="duel-card-art">
          <Wood />
          <Glyph name={glyph} />
          <Photo id={set.roles[id].picture} />
        </span>
        <CardName name={roleName(set, id)} />
        <CardText paragraphs={paragraphs} flavour={flavour} />
      </span>
    </span>
  );
}

/** Each different id with the number of its copies. */
export const tally = (ids: string[]): [string, number][] =>
  [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length]);

export function CardList({ set, cards }: { set: DuelSet; cards: [string, number][] }) {
  return (
    <ul class="duel-card-list">
      {cards.map(([id, copies]) => (
        <li key={id}>
          <CardFace set={set} id={id} />
          {copies !== 1 && <span class="duel-copies">×{copies}</span>}
        </li>
      ))}
    </ul>
  );
}
