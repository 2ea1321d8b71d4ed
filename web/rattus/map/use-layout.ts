import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Setup } from "../../shell/protocol.ts";
import type { RattusSet } from "../wire.ts";
import type { Point } from "./geometry.ts";
import { layOut, leastHeight } from "./layout.ts";

/** The map laid out for the element that takes `box` and `style`, once that has a size. */
export function useLayout({ set, players }: Setup<RattusSet>) {
  const box = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const least = width && leastHeight(set, players, width);
  const layout = useMemo(
    () => width && height ? layOut(set, players, [width, Math.max(height, least)]) : null,
    [set, players, width, height],
  );
  return {
    box,
    layout,
    style: { minHeight: `${least}px`, "--rattus-em": `${layout?.em ?? 10}px` },
  };
}
