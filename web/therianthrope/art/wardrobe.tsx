/** The parts of a portrait, drawn around a head at (32, 35) on a 64 × 72 canvas. */

const LINEN = "#f6efdf";
const GOLD = "#e2b54a";

const PARTED = "M18.5 36C15 13 49 13 45.5 36 43 31 37 28 33 23 29 28 22 31 18.5 36Z";
const BANGS = "M18.5 35C15 13 49 13 45.5 35L43 28.5Q32 26 21 28.5Z";
const CROPPED = "M19 34C14 14 46 10 45 34L42.5 27Q33 28 27 23.5L21.5 28Z";

/** What lies behind the head, and what lies over it. */
export const HAIR = {
  bald: ["", ""],
  short: ["", CROPPED],
  grey: ["M19 41C11 38 14 26 20 24H44C50 26 53 38 45 41Z", PARTED],
  fringe: ["M19 40C13 37 15 27 21 25H43C49 27 51 37 45 40Z", ""],
  bob: ["M15 47C11 8 53 8 49 47Q32 53 15 47Z", BANGS],
  long: ["M13 60C17 48 10 17 32 17S47 48 51 60Z", PARTED],
  bun: ["M25 15a7 6.5 0 1 1 14 0 7 6.5 0 1 1-14 0Z", PARTED],
  braids: [
    "M19 34q-6 5-3 9-4 4-1 8-3 5 1 10 5-4 4-10 3-4 1-8ZM45 34q6 5 3 9 4 4 1 8 3 5-1 10-5-4-4-10-3-4-1-8Z",
    BANGS,
  ],
  curls: [
    "M20 47q-8-1-6-8-5-5 0-10-2-8 6-9 4-8 12-4 8-4 12 4 8 1 6 9 5 5 0 10 2 7-6 8Z",
    "M18.5 33C16 14 48 14 45.5 33q-5 0-6-6-4 3-7.5-1-3.5 4-7.5 1-1 6-6 6Z",
  ],
};

/** Each hat takes the colour of its wearer's clothes as `currentColor`. */
export const HATS = {
  toque: () => (
    <g fill="#fffdf6">
      <path d="M21 20C10 17 15 5 24 8c3-7 13-7 16 0 9-3 14 9 3 12Z" />
      <path d="M20 26v-7q12-3 24 0v7q-12-3-24 0Z" />
    </g>
  ),
  flowers: () => (
    <>
      <path d="M17 28Q32 13 47 28" fill="none" stroke="#4d7c45" stroke-width="3" />
      {[[19, 26], [25, 21], [32, 19], [39, 21], [45, 26]].map(([x, y], i) => (
        <g key={i}>
          <circle cx={x} cy={y} r="3.5" fill={i % 2 ? "#fff4e4" : "#f08a9b"} stroke-width=".7" />
          <circle cx={x} cy={y} r="1.2" fill={GOLD} stroke="none" />
        </g>
      ))}
    </>
  ),
  band: () => (
    <path d="M19 25q13-5 26 0l6-4 1 5-5 2 5 4-4 2-2.5-4.5q-13.5-5-27 0Z" fill="currentColor" />
  ),
  veil: () => (
    <>
      <path d="M11 60C13 40 12 14 32 14s19 26 21 46l-9-6q3-16-1-26H21q-4 10-1 26Z" fill="#2b3048" />
      <path d="M19.5 29q0-5 3-8 9.5-4 19 0 3 3 3 8-12.5-4-25 0Z" fill={LINEN} />
    </>
  ),
  straw: () => (
    <>
      <ellipse cx="32" cy="23" rx="25" ry="5.5" fill="#e6c46c" />
      <path d="M20 22C19 6 45 6 44 22q-12 3-24 0Z" fill="#edd083" />
      <path d="M20.3 18.5q11.7 3 23.4 0L44 22q-12 3-24 0Z" fill="#b5483f" />
    </>
  ),
  topHat: () => (
    <>
      <path d="M22 23 20 5q12-3 24 0l-2 18Z" fill="#37313f" />
      <path d="M21.4 17h21.2l-.6 6H22Z" fill="currentColor" />
      <path d="M13 22q19 1 38 0-3 5-19 5t-19-5Z" fill="#37313f" />
    </>
  ),
  beret: () => (
    <path d="M19 26C8 22 18 12 31 12l1-3 2 3c14 0 21 9 11 13q-13-4-26 1Z" fill="currentColor" />
  ),
  beanie: () => (
    <g fill="currentColor">
      <circle cx="32" cy="10" r="3.5" fill={LINEN} />
      <path d="M19 24c0-17 26-17 26 0Z" />
      <path d="M17.5 29v-6q14.5-5 29 0v6q-14.5-5-29 0Z" />
    </g>
  ),
  bonnet: () => (
    <path
      d="M18 31q-5-3-1-7-2-6 4-6 1-6 7-4 4-4 8 0 6-2 7 4 6 0 4 6 4 4-1 7C42 19 22 19 18 31Z"
      fill="#fffdf6"
    />
  ),
  plume: () => (
    <>
      <path d="M39 20C39 8 48 3 56 4c-1 9-7 15-17 16Z" fill="#e9695a" />
      <path d="M11 27C20 22 22 9 33 11s11 9 17 15q-19-2-39 1Z" fill="currentColor" />
    </>
  ),
  kerchief: () => (
    <>
      <path d="M18 32C14 11 50 11 46 30l7 3-3 5-4-6C40 22 24 22 18 32Z" fill="currentColor" />
      <path d="M24 21h.1M32 19h.1M40 21h.1" stroke={LINEN} stroke-width="2.2" />
    </>
  ),
  helmet: () => (
    <g fill="#a9b2bd">
      <path d="M19 25Q19 11 32 8q13 3 13 17Z" />
      <path d="M32 8v16M12 28q20-10 40 0-20-2-40 0Z" />
    </g>
  ),
  hood: () => (
    <path
      d="M32 59 14 52C9 36 16 16 32 10c16 6 23 26 18 42L32 59l9-11C49 36 43 25 32 23 21 25 15 36 23 48Z"
      fill="currentColor"
    />
  ),
  cap: () => (
    <g fill="currentColor">
      <path d="M18 27C11 11 51 9 47 26Z" />
      <path d="M18 27q15-7 29-1l3 3q-16-3-32-2Z" />
    </g>
  ),
  turban: () => (
    <>
      <path d="M18 31C7 6 57 6 46 31L32 24Z" fill="currentColor" />
      <path d="M32 24Q36 17 43 16M32 24q-4-7-11-8" fill="none" />
      <circle cx="32" cy="22" r="2.8" fill="#cf4052" />
    </>
  ),
  brim: () => (
    <g fill="currentColor">
      <path d="M21 22 23 9q9 3 18 0l2 13Z" />
      <path d="M7 27q25-14 50-2-25 3-50 2Z" />
      <path d="M30 15.5h4v4h-4Z" fill={GOLD} stroke-width=".7" />
    </g>
  ),
  sailor: () => (
    <>
      <path d="M20 23C5 10 59 10 44 23Z" fill="#fffdf6" />
      <path d="M19.5 27v-5q12.5-3 25 0v5q-12.5-3-25 0Z" fill="currentColor" />
    </>
  ),
};

/** Whiskers take the colour of the hair as `currentColor`. */
export const FEATURES = {
  moustache: () => (
    <path d="M32 41c-4-3-6 2-10 0 1 5 8 4 10 2 2 2 9 3 10-2-4 2-6-3-10 0Z" fill="currentColor" />
  ),
  beard: () => (
    <path
      d="M19 37c0 13 6 20 13 20s13-7 13-20q-3 6-7 5-6-3-12 0-4 1-7-5Zm9 7.5q4 3.5 8 0Z"
      fill="currentColor"
      fill-rule="evenodd"
    />
  ),
  goatee: () => <path d="M28 47.5q4 1.5 8 0L32 55Z" fill="currentColor" />,
  glasses: () => (
    <g fill="#fff" fill-opacity=".25">
      <circle cx="26.5" cy="35" r="4.2" />
      <circle cx="37.5" cy="35" r="4.2" />
      <path d="M30.7 35h2.6" />
    </g>
  ),
  patch: () => <path d="m20 29 25 6M34 33h7c1 8-8 8-7 0Z" fill="#2a2130" />,
  freckles: () => (
    <path d="M23 39h.1m2 1.5h.1m1.5-1.5h.1M41 39h.1m-2 1.5h.1M37.5 39h.1" stroke="#9a5a3a" />
  ),
  lashes: () => <path d="m25.5 34.5-2-1.2m15 1.2 2-1.2" />,
  earrings: () => (
    <path
      d="M18.5 39.5a2.3 2.3 0 1 0 .1 0m27 0a2.3 2.3 0 1 0 .1 0"
      fill="none"
      stroke={GOLD}
      stroke-width="1.5"
    />
  ),
  scarf: () => <path d="M23 53q9 6 18 0l1 4-8 5 4 8-6-3-6 3 4-8-8-5Z" fill="#cf4b43" />,
  apron: () => <path d="M20 56l3-1 2 9h14l2-9 3 1-1 17H21Z" fill="#d9c7a3" />,
  lace: () => <path d="M23 53q-6 4-2 7 1 5 6 3 5 4 10 0 5 2 6-3 4-3-2-7-9 9-18 0Z" fill={LINEN} />,
  bow: () => <path d="m32 60-7-4v8l14-8v8Z" fill="#b8363f" />,
  chain: () => (
    <>
      <path d="M21 56q11 16 22 0" fill="none" stroke={GOLD} stroke-width="2" />
      <circle cx="32" cy="66" r="3.3" fill={GOLD} />
    </>
  ),
};

export type Hair = keyof typeof HAIR;
export type Hat = keyof typeof HATS;
export type Feature = keyof typeof FEATURES;
