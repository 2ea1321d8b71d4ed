/** Line icons on a 24 × 24 grid. */

import type { ButtonHTMLAttributes } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  again: "M20 4v5h-5M20 9a8.3 8.3 0 1 0 .3 5",
  hint: "M9.5 20.5h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  notebook: "M6 3h13v18H6zM4 7h4M4 12h4M4 17h4M12 7h4M12 11h4",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  chat: "M4 5h16v11h-8l-5 4v-4H4z",
  send: "M4 12l16-8-5 16-3.5-6.5zM11.5 13.5L20 4",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6.5 6.5 0 0 1 3.5 5.5",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  screen: "M7 3h10v18H7zM11 17.5h2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  brush: "M20 4l-9.5 9.5M4 20c4 0 7-1 7-4a2.5 2.5 0 0 0-5-.5c0 2-1 3.5-2 4.5",
  sprout: "M12 21V11M12 14c-5 0-7-3-7-7 4 0 7 2 7 7M12 11c0-4 3-7 7-7 0 4-2 7-7 7",
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17h.01",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

type IconButtonProps = { icon: IconName; label: string } & ButtonHTMLAttributes;

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="button quiet" aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
