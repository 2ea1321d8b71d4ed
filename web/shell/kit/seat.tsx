/** Seats differ by shape as well as by colour. Each shape fits a 24 × 24 box around the origin. */

const SHAPES = [
  "M0-11a11 11 0 1 0 0 22a11 11 0 1 0 0-22z",
  "M-8-10H8q2 0 2 2V8q0 2-2 2H-8q-2 0-2-2V-8q0-2 2-2z",
  "M0-12.5 12.5 0 0 12.5-12.5 0z",
  "M0-12 8.5-8 11 11H-11L-8.5-8z",
  "M-6-10.5H6L12 0 6 10.5H-6L-12 0z",
  "M-10-10H10V3Q9 9 0 12Q-9 9-10 3z",
];

/** The class that sets `--seat` to this seat's colour. */
export const seatClass = (seat: number) => `seat-${seat % SHAPES.length}`;

interface ShapeProps {
  seat: number;
  x?: number;
  y?: number;
  size?: number;
  /** Written inside: a count or a letter. */
  label?: string | number;
}

/** The seat's shape, for use inside an SVG, centred on `x` and `y`. */
export function SeatShape({ seat, x = 0, y = 0, size = 24, label }: ShapeProps) {
  return (
    <g
      class={`seat-shape ${seatClass(seat)}`}
      transform={`translate(${x} ${y}) scale(${size / 24})`}
    >
      <path d={SHAPES[seat % SHAPES.length]} />
      {label !== undefined && <text y="4.4">{label}</text>}
    </g>
  );
}

/** The seat's shape as an icon in a line of text. */
export function SeatMark({ seat, label }: Pick<ShapeProps, "seat" | "label">) {
  return (
    <svg class="seat-mark" viewBox="-13 -13 26 26" aria-hidden="true">
      <SeatShape seat={seat} label={label} />
    </svg>
  );
}

export function SeatBadge({ seat, name }: { seat: number; name: string }) {
  return (
    <span class={`seat-badge ${seatClass(seat)}`}>
      <SeatMark seat={seat} />
      <bdi>{name}</bdi>
    </span>
  );
}
