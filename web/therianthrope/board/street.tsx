/** A village's row of characters. Where it does not fit on one line, its road winds back. */

import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export function useWidth(box: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const element = box.current!;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth || innerWidth));
    setWidth(element.clientWidth || innerWidth);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return width;
}

/** The number of characters on each line of a street that is `width` pixels wide. */
export function columnsFor(size: number, width: number): number {
  const roomy = Math.max(3, Math.floor(width / (width < 700 ? 64 : 50)));
  const tight = Math.max(3, Math.floor((width - 20) / 45));
  if (size <= roomy) return size;
  const lines = Math.min(Math.ceil(size / roomy), Math.max(3, Math.ceil(size / tight)));
  return Math.ceil(size / lines);
}

function cell(index: number, columns: number): [line: number, column: number] {
  const line = Math.floor(index / columns);
  return [line, line % 2 ? columns - 1 - index % columns : index % columns];
}

/** The road in a box of 100 units to a character, with its bends just outside. */
function road(size: number, columns: number): string {
  const steps = Array.from({ length: size }, (_, index) => {
    const [line, column] = cell(index, columns);
    const [x, y] = [column * 100 + 50, line * 100 + 58];
    if (index === 0) return `M${x} ${y}`;
    if (index % columns) return `H${x}`;
    const out = line % 2 ? 1 : -1;
    return `h${out * 32}q${out * 22} 0 ${out * 22} 26v48q0 26 ${-out * 22} 26H${x}`;
  });
  return steps.join("");
}

function walk(event: KeyboardEvent) {
  const here = (event.target as HTMLElement).getBoundingClientRect();
  const step =
    ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] })[event.key];
  if (!step) return;
  event.preventDefault();
  const [x, y] = [here.x + here.width * (0.5 + step[0]), here.y + here.height * (0.5 + step[1])];
  document.elementFromPoint(x, y)?.closest<HTMLElement>("button.duel-character")?.focus();
}

interface Props {
  columns: number;
  children: ComponentChildren[];
}

export function Street({ columns, children }: Props) {
  const lines = Math.ceil(children.length / columns);
  return (
    <div class="duel-street" style={{ "--columns": columns, "--lines": lines }} onKeyDown={walk}>
      {lines > 1 && (
        <svg
          class="duel-road"
          viewBox={`0 0 ${columns * 100} ${lines * 100}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={road(children.length, columns)} />
          <path d={road(children.length, columns)} />
        </svg>
      )}
      {children.map((child, index) => (
        <div
          key={index}
          class="duel-plot"
          style={{
            gridArea: cell(index, columns).map((at) => at + 1).join(" / "),
          }}
        >
          {child}
        </div>
      ))}
    </div>
  );
}
