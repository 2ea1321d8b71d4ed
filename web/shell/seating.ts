import { t } from "./kit/index.ts";
import type { Level, Listing, Seat, SeatKind } from "./protocol.ts";

export const LEVELS: Level[] = ["easy", "normal", "hard"];

const BOTS = [
  ["Gon", "ゴン"],
  ["Hana", "ハナ"],
  ["Taro", "タロ"],
  ["Kiku", "キク"],
  ["Roku", "ロク"],
  ["Ume", "ウメ"],
];

export const isBot = (seat: Seat) => seat.kind !== "human";

type Seating = Pick<Listing, "status" | "seats" | "mine" | "waiting">;

/** Those of the caller's seats that the game waits for, unless a bot is playing them. */
export const awaitedSeats = ({ status, seats, mine, waiting }: Seating) =>
  status === "playing" ? waiting.filter((seat) => mine.includes(seat) && !seats[seat].away) : [];

export const waitsForMe = (table: Seating) => awaitedSeats(table).length > 0;

/** Whether one person has only bots for company. */
export const isSolo = ({ seats }: Seating) => seats.filter((seat) => !isBot(seat)).length === 1;

export function levelName(kind: SeatKind | Level): string {
  const level = kind.replace("bot:", "");
  const names: Record<string, string> = {
    easy: t("Easy", "やさしい"),
    normal: t("Normal", "ふつう"),
    hard: t("Hard", "つよい"),
  };
  return names[level] ?? level;
}

/** A name for each seat. Bots have names of their own, and namesakes are numbered. */
export function seatNames(seats: Seat[]): string[] {
  const names = seats.map((seat, number) => {
    const [en, ja] = BOTS[number % BOTS.length];
    return isBot(seat) ? t(`Bot ${en}`, `${ja}Bot`) : seat.name;
  });
  return names.map((name, number) => {
    if (name === null) return t("Free seat", "空席");
    const earlier = names.slice(0, number).filter((other) => other === name).length;
    return earlier ? `${name} ${earlier + 1}` : name;
  });
}
