/** Hiding the roles: swap two by tapping or dragging, then send the village as a whole. */

import { useRef, useState } from "preact/hooks";
import { Icon, Prompt, t } from "../../shell/kit/index.ts";
import { RoleTag, tally } from "../card.tsx";

import { cast, roleName, roleText } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { flavourOf, sentences } from "../terms.ts";
import { Figure } from "./figure.tsx";
import { Street } from "./street.tsx";

/** Pixels that a pointer moves before a tap becomes a drag. */
const SLACK = 8;

export const assigned = (moves: string[]) => moves.map((move) => move.split(" ")[1]);

function shuffled(roles: string[]): string[] {
  const keys = crypto.getRandomValues(new Uint32Array(roles.length));
  return [...roles.keys()].sort((a, b) => keys[a] - keys[b]).map((index) => roles[index]);
}

interface Drag {
  from: number;
  x: number;
  y: number;
  moved: boolean;
}

/** The order being made. Roles that are already played stay, and a lesson's order is fixed. */
export function useArrangement({ view, seat, suggestion, setup: { set } }: Table) {
  const played = seat === null ? [] : view.villages[seat].roles ?? [];
  const rest = cast(set);
  for (const role of played) rest.splice(rest.indexOf(role), 1);
  const [order, setOrder] = useState(() => shuffled(rest));
  const [held, setHeld] = useState<number | null>(null);
  const given = suggestion?.includes("\n") ? assigned(suggestion.split("\n")) : null;
  const free = given ?? order;
  return {
    roles: [...played, ...free],
    fixed: given ? cast(set).length : played.length,
    moves: free.map((role) => `assign ${role}`),
    held,
    setHeld,
    shuffle() {
      setOrder(shuffled(order));
      setHeld(null);
    },
    swap(one: number, other: number) {
      const [a, b] = [one - played.length, other - played.length];
      if (a >= 0 && b >= 0) setOrder(order.with(a, order[b]).with(b, order[a]));
      setHeld(null);
    },
  };
}

interface Props {
  table: Table;
  arrangement: ReturnType<typeof useArrangement>;
}

export function ArrangingStreet({ table, arrangement, columns }: Props & { columns: number }) {
  const { roles, fixed, held, setHeld, swap } = arrangement;
  const { setup: { set } } = table;
  const seat = table.seat!;
  const drag = useRef<Drag | null>(null);
  const [carried, setCarried] = useState<{ x: number; y: number; over: number } | null>(null);

  function move(event: PointerEvent) {
    const start = drag.current;
    if (!start || !event.buttons) return;
    start.moved ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLACK;
    if (!start.moved) return;
    const under = document.elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>(`[data-village="${seat}"]`);
    setHeld(start.from);
    setCarried({
      x: event.clientX,
      y: event.clientY,
      over: Number(under?.dataset.position ?? 0) - 1,
    });
  }

  function drop() {
    if (drag.current?.moved) swap(drag.current.from, carried?.over ?? -1);
    setCarried(null);
  }

  function tap(index: number, event: MouseEvent) {
    // The click that ends a drag is no tap; one from the keyboard has no `detail`.
    const dragged = drag.current?.moved && event.detail > 0;
    drag.current = null;
    if (dragged) return;
    if (index < fixed) table.explain(roleName(set, roles[index]), roleText(set, roles[index]));
    else if (held === null) setHeld(index);
    else swap(held, index);
  }

  return (
    <>
      <Street columns={columns}>
        {roles.map((role, index) => (
          <button
            key={index}
            type="button"
            class={`duel-character duel-movable ${
              held === index || carried?.over === index ? "duel-chosen" : ""
            }`}
            data-village={seat}
            data-position={index + 1}
            data-role={role}
            aria-pressed={held === index}
            onPointerDown={(event) => {
              drag.current = index < fixed
                ? null
                : { from: index, x: event.clientX, y: event.clientY, moved: false };
              event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerMove={move}
            onPointerUp={drop}
            onPointerCancel={() => setCarried(null)}
            onClick={(event) => tap(index, event)}
          >
            <Figure key={role} set={set} seat={seat} position={index + 1} role={role} />
          </button>
        ))}
      </Street>
      {carried && held !== null && (
        <span class="duel-carried" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
          <RoleTag set={set} id={roles[held]} />
        </span>
      )}
    </>
  );
}

export function ArrangingOrders({ table, arrangement }: Props) {
  const { roles, fixed, held, moves } = arrangement;
  const role = held === null ? null : roleName(table.setup.set, roles[held]);
  const locked = fixed === roles.length;
  const buttons = (
    <>
      {!locked && (
        <button
          type="button"
          class="button duel-shuffle"
          data-shuffle
          onClick={arrangement.shuffle}
        >
          <Icon name="shuffle" />
          {t("Shuffle", "まぜる")}
        </button>
      )}
      <button
        type="button"
        class={`button accent ${table.suggestion ? "suggested" : ""}`}
        data-arranged
        onClick={() => table.play(...moves)}
      >
        {t("Ready", "決定")}
      </button>
    </>
  );
  return (
    <Prompt active actions={buttons}>
      {role ? t(`Where should the ${role} go?`, `${role}をどこへ移しますか？`) : locked
        ? t(
          "This is your village. Only you see its roles.",
          "これがあなたの村です。役職は相手には見えません。",
        )
        : t(
          "Hide your roles. Tap two, or drag, to swap them.",
          "役職を配置します。2人をタップするかドラッグで入れ替え。",
        )}
    </Prompt>
  );
}

/** The village's roles, in the place that the hand will take. */
export function Cast({ table }: { table: Table }) {
  const { set } = table.setup;
  return (
    <div class="duel-cast">
      {tally(cast(set)).map(([id, count]) => (
        <button
          key={id}
          type="button"
          onClick={() =>
            table.explain(
              roleName(set, id),
              sentences(roleText(set, id), flavourOf(set.roles[id])),
            )}
        >
          <span>
            <RoleTag set={set} id={id} />
            {count > 1 && `×${count}`}
          </span>
          <small>{roleText(set, id)}</small>
        </button>
      ))}
    </div>
  );
}
