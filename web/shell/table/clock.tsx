import { useEffect, useState } from "preact/hooks";
import { Icon, t } from "../kit/index.ts";

const URGENT = 10;

function remaining(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days) return t(`${days} d ${hours % 24} h`, `${days}日${hours % 24}時間`);
  if (hours) return t(`${hours} h ${minutes % 60} min`, `${hours}時間${minutes % 60}分`);
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Clock({ deadline }: { deadline: number | null }) {
  const [, tick] = useState(0);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, [deadline]);
  if (deadline === null) return null;
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return (
    <span
      class={seconds <= URGENT ? "clock urgent" : "clock"}
      role="timer"
      aria-label={t("Time left for this turn", "この手番の残り時間")}
    >
      <Icon name="clock" />
      {remaining(seconds)}
    </span>
  );
}
