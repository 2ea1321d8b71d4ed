/** The frame of a game or a replay: a bar, the stage, and what is beside it or below. */

import type { ComponentChildren } from "preact";
import { titleOf } from "../catalog.ts";
import { Icon, type IconName } from "../kit/icon.tsx";
import { t } from "../kit/index.ts";
import { Crest } from "../parts/art.tsx";
import { Action } from "../parts/forms.tsx";
import { wide } from "../preferences.ts";

interface LayoutProps {
  game: string;
  /** Where the arrow leads. */
  back: string;
  label?: string | null;
  /** At the end of the bar. */
  status: ComponentChildren;
  stage: ComponentChildren;
  /** Beside the stage on a wide screen, and below it on a phone. */
  children: ComponentChildren;
}

export function Layout({ game, back, label, status, stage, children }: LayoutProps) {
  return (
    <div class={wide.value ? "table-page wide" : "table-page"}>
      <header class="table-bar">
        <a class="button quiet" href={back} aria-label={t("Back", "戻る")}>
          <Icon name="back" />
          <Crest />
        </a>
        <h1>{titleOf(game)}</h1>
        {label && <span class="chip">{label}</span>}
        <div class="table-status">{status}</div>
      </header>
      <main>{stage}</main>
      <aside>{children}</aside>
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  disabled?: boolean;
  /** A number of unread things. */
  count?: number;
  run(): unknown;
}

export function Tool({ icon, label, pressed, disabled, count, run }: ToolProps) {
  return (
    <Action class="button quiet tool" aria-pressed={pressed} disabled={disabled} run={run}>
      <Icon name={icon} />
      {label}
      {!!count && <span class="chip accent">{count}</span>}
    </Action>
  );
}
