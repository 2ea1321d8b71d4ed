import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp, PLATE } from "../map/geometry.ts";
import type { Layout } from "../map/layout.ts";

const MARGIN = 6;

interface PopoverProps {
  layout: Layout;
  region: string;
  label: string;
  children: ComponentChildren;
}

/** A panel over the map, above or below a region, wherever there is more room. */
export function Popover({ layout: { sites, size, em }, region, label, children }: PopoverProps) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style, offsetWidth: width, offsetHeight: height } = panel.current!;
    const [x, y] = sites[region];
    const clear = (PLATE[1] / 2 + 0.6) * em;
    const top = y < size[1] / 2 ? y + clear : y - clear - height;
    style.left = `${clamp(x - width / 2, MARGIN, size[0] - width - MARGIN)}px`;
    style.top = `${clamp(top, MARGIN, size[1] - height - MARGIN)}px`;
  });
  return <section ref={panel} class="rattus-popover" aria-label={label}>{children}</section>;
}
