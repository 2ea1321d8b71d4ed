/** One thing at a time that the player should know: a bot in their seat, a lesson, a hint, a tip. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Context, Shapes } from "../game.ts";
import { Icon, type IconName } from "../kit/icon.tsx";
import { pick } from "../kit/index.ts";
import { makeSure } from "../parts/ask.tsx";
import { Action } from "../parts/forms.tsx";
import { tipsSeen, tipsWanted } from "../preferences.ts";
import { say } from "../texts/index.ts";
import type { Guide } from "./guide.ts";
import type { Session } from "./session.ts";

interface NoteProps {
  kind: string;
  icon: IconName;
  action?: ComponentChildren;
  dismiss?(): unknown;
  children: ComponentChildren;
}

export function Note({ kind, icon, action, dismiss, children }: NoteProps) {
  return (
    <div class={`note ${kind}`}>
      <Icon name={icon} />
      <p role="status" tabIndex={0}>{children}</p>
      {action}
      {dismiss && (
        <Action class="button quiet" aria-label={say.notes.dismiss} run={dismiss}>
          <Icon name="close" />
        </Action>
      )}
    </div>
  );
}

function currentHint({ hint, ready }: Session) {
  return hint.value?.version === ready.value?.version ? hint.value : null;
}

/** The move that the board should point at. */
export function suggestionOf(session: Session): string | null {
  const ready = session.ready.value;
  const expected = ready && session.guide.value?.expected(ready).join("\n");
  return currentHint(session)?.move ?? (expected || null);
}

/** The game's tip for this prompt, the first time that it comes up and for as long as it holds. */
function useTip(session: Session, set: unknown): [string | undefined, () => void] {
  const shown = useSignal<string | null>(null);
  const shownId = shown.value;
  const show = (id: string | null) => void (shown.value = id);
  const ready = session.ready.value;
  const wanted = tipsWanted.value && !session.guide.value && ready && ready.view!.seat !== null;
  const shownAt = useRef(-1);
  const stored = (id: string) => `${ready!.table.game}/${id}`;
  const isNew = (id: string) =>
    !tipsSeen.value.includes(stored(id)) ||
    stored(id) === shownId && shownAt.current === ready!.version;
  const tip = wanted ? session.page.tip(ready.view!, ready.moves, set, isNew) : null;
  const id = tip && stored(tip.id);
  useLayoutEffect(() => {
    if (!ready) return;
    const fresh = id !== null && !tipsSeen.value.includes(id);
    if (fresh) {
      shownAt.current = ready.version;
      tipsSeen.value = [...tipsSeen.value, id];
    }
    if (id !== shownId) show(fresh ? id : null);
  }, [id, !ready]);
  return [id === shownId ? tip?.text : undefined, () => show(null)];
}

interface LessonProps {
  session: Session;
  context: Context<Shapes>;
}

function LessonNote({ session, context, guide }: LessonProps & { guide: Guide }) {
  const { notes, script } = guide.lesson;
  const ready = session.ready.value;
  const ply = session.ply.value;
  const [move] = ready ? guide.expected(ready) : [];
  const proceed = guide.proceed.value;
  const finished = ply >= script.length;

  async function leave() {
    if (!finished) {
      await makeSure(
        say.notes.leaveLesson,
        say.notes.leaveLessonWarning,
      );
    }
    session.leaveLesson();
  }

  function text(): string {
    if (notes[ply]) return notes[ply]();
    if (move) {
      return say.notes.nextMove({ move: session.page.describeMove(move, ready!.view!, context) });
    }
    return finished ? say.notes.lessonOver : say.notes.watch;
  }

  return (
    <div class="lesson">
      <Note
        kind="lesson-note"
        icon="sprout"
        dismiss={proceed ? undefined : leave}
        action={proceed && <Action class="button primary" run={proceed}>{say.notes.next}</Action>}
      >
        {text()}
      </Note>
      <progress aria-label={say.terms.lesson} max={script.length} value={ply} />
    </div>
  );
}

function Away({ session, seat, why }: { session: Session; seat: number; why: string }) {
  const back = () => session.connection.change("POST", `/seats/${seat}/back`);
  if (why === "resigned") {
    return (
      <Note kind="away" icon="flag">
        {say.notes.youResigned}
      </Note>
    );
  }
  return (
    <Note
      kind="away"
      icon="bot"
      action={<Action class="button accent" run={back}>{say.notes.back}</Action>}
    >
      {why === "clock" ? say.notes.timeRanOut : say.notes.botPlays}
    </Note>
  );
}

/** The note to show now, or null. */
export function useNote(session: Session, context: Context<Shapes>): ComponentChildren {
  const [tip, dismissTip] = useTip(session, context.setup.set);
  const { table } = session.connection.body.value!;
  const guide = session.guide.value;
  const hint = currentHint(session);
  const away = table.mine.find((seat) => table.seats[seat].away);
  if (session.shown.value?.result) return null;
  if (away !== undefined) {
    return <Away session={session} seat={away} why={table.seats[away].away!} />;
  }
  if (hint) {
    return (
      <Note kind="hint" icon="hint" dismiss={() => session.hint.value = null}>
        <strong>{session.page.describeMove(hint.move, session.ready.value!.view!, context)}</strong>
        {pick(hint.reason)}
      </Note>
    );
  }
  if (guide) return <LessonNote session={session} context={context} guide={guide} />;
  return tip ? <Note kind="tip" icon="sprout" dismiss={dismissTip}>{tip}</Note> : null;
}
