/** A table whose game has started. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api, report } from "../api.ts";
import { chime, useTitle } from "../attention.ts";
import type { Context, Shapes } from "../game.ts";
import { IconButton } from "../kit/icon.tsx";
import { Sheet } from "../kit/index.ts";
import { isWide } from "../kit/screen.ts";
import { Chat, useUnread } from "../live/chat.tsx";
import type { Connection } from "../live/connection.ts";
import { People } from "../live/people.tsx";
import { type LoadedGame, titleOf } from "../offers.ts";
import { modeName } from "../parts/listings.tsx";
import { notebookOpen } from "../preferences.ts";
import { href } from "../route.ts";
import { RulesSheet } from "../rules.tsx";
import { isSolo, waitsForMe } from "../seating.ts";
import { say } from "../texts/index.ts";
import { Clock } from "./clock.tsx";
import { Ending, Rematch } from "./ending.tsx";
import { Handover } from "./handover.tsx";
import { Layout, Tool } from "./layout.tsx";
import { Log } from "./log.tsx";
import { Menu } from "./menu.tsx";
import { suggestionOf, useNote } from "./notes.tsx";
import { Session } from "./session.ts";
import { contextOf, Stage } from "./stage.tsx";

type Opened = "log" | "chat" | "menu" | "rules" | "ending" | null;

/** The odds of the seat on show. They lag behind a move rather than flicker. */
function useNotebook({ shown, connection }: Session, seat: number | null): unknown {
  const [held, setHeld] = useState<{ seat: number | null; notebook: unknown } | null>(null);
  const body = shown.value;
  const wanted = notebookOpen.value && body?.table.notebook && !body.result &&
    body.view!.seat === seat;
  useEffect(() => {
    // Odds from a later move than the one on show would spoil its animation.
    if (!wanted || body.version !== connection.body.value!.version) return;
    let current = true;
    const query = seat === null ? "" : `?seat=${seat}`;
    api<{ notebook: unknown }>("GET", `${connection.path}/notebook${query}`).then(
      ({ notebook }) => current && setHeld({ seat, notebook }),
      (error) => current && report(error),
    );
    return () => void (current = false);
  }, [wanted, seat, body?.version]);
  return wanted && held?.seat === seat ? held.notebook : null;
}

interface LiveStageProps {
  session: Session;
  context: Context<Shapes>;
  note: ComponentChildren;
}

function LiveStage({ session, context, note }: LiveStageProps) {
  const notebook = useNotebook(session, context.seat);
  const scene = session.playback.scene.value;
  const shown = session.shown.value;
  if (!scene) return null;
  const ready = session.ready.value;
  const own = shown?.view?.seat === context.seat ? shown : null;
  return (
    <Stage
      page={session.page}
      version={shown?.version ?? 0}
      state={!ready ? "busy" : ready.result ? "over" : waitsForMe(ready.table) ? "move" : "wait"}
      board={{
        ...context,
        ...scene,
        tableId: session.connection.id,
        note,
        moves: ready?.moves ?? [],
        binding: ready?.binding ?? [],
        waiting: shown?.table.waiting ?? [],
        answering: ready?.answering ?? false,
        pending: own?.pending ?? null,
        result: shown?.result ?? null,
        secrets: shown?.secrets ?? null,
        notebook,
        suggestion: suggestionOf(session),
        play: (...moves) => session.play(moves),
      }}
    />
  );
}

export function Play({ connection, page, setup }: LoadedGame & { connection: Connection }) {
  const session = useMemo(() => new Session(connection, page), []);
  useEffect(() => {
    session.start();
    return () => session.stop();
  }, []);
  const opened = useSignal<Opened>(null);
  const open = (sheet: Opened) => () => opened.value = sheet;

  const body = connection.body.value!;
  const { table, result } = body;
  const scene = session.playback.scene.value;
  const shown = session.shown.value;
  const ready = session.ready.value;
  const curtain = session.curtain.lowered.value;
  const context = contextOf(body, setup, scene?.view.seat ?? null);
  const seated = table.mine.length > 0;
  const over = !!shown?.result;

  const hasChat = !!connection.presence.value?.spectators || !!connection.chat.value?.length ||
    table.mode === "online" && !isSolo(table);

  const myTurn = !result && waitsForMe((shown ?? { table }).table);
  useTitle(titleOf(table.game), myTurn);
  useEffect(() => void (myTurn && chime()), [myTurn]);
  useLayoutEffect(() => void (over && (opened.value = "ending")), [over]);
  const unread = useUnread(connection, isWide.value || opened.value === "chat");

  const events = scene?.events ?? session.curtain.publicEvents.value;
  const log = events && <Log page={page} events={events} context={context} />;
  const note = useNote(session, context);
  const taught = session.guide.value?.lesson.tools?.[session.ply.value];
  const label = session.guide.value
    ? say.terms.lesson
    : seated
    ? modeName(table.mode)
    : table.mode === "practice" && result
    ? say.table.record
    : say.table.watching;
  return (
    <Layout
      game={table.game}
      back={href()}
      label={isWide.value || !seated ? label : null}
      tools={
        <>
          {over && <Tool icon="crown" label={say.table.result} run={open("ending")} />}
          {over && table.mode !== "practice" && <Rematch connection={connection} compact />}
          {seated && !over && (
            <Tool
              icon="undo"
              label={say.table.undo}
              disabled={!ready?.can_undo}
              suggested={taught === "undo"}
              run={() => session.undo()}
            />
          )}
          {seated && !over && isSolo(table) && (
            <Tool
              icon="hint"
              label={say.table.hint}
              disabled={!ready?.moves.length || ready.answering}
              suggested={taught === "hint"}
              run={() => session.askHint()}
            />
          )}
          {table.notebook && !over && (
            <Tool
              icon="notebook"
              label={say.terms.notebook}
              pressed={notebookOpen.value}
              suggested={taught === "notebook"}
              run={() => notebookOpen.value = !notebookOpen.value}
            />
          )}
          {!isWide.value && (
            <Tool
              icon="log"
              label={say.terms.log}
              suggested={taught === "log"}
              run={open("log")}
            />
          )}
          {!isWide.value && hasChat && (
            <Tool icon="chat" label={say.terms.chat} count={unread} run={open("chat")} />
          )}
        </>
      }
      status={
        <>
          <Clock deadline={connection.deadline.value} stoppedAt={connection.stoppedAt.value} />
          <IconButton icon="book" label={say.terms.rules} onClick={open("rules")} />
          <IconButton icon="menu" label={say.table.menu} onClick={open("menu")} />
        </>
      }
      stage={curtain
        ? <Handover key={curtain.seat} {...curtain} name={context.names[curtain.seat]} />
        : (
          <LiveStage
            key={context.seat}
            session={session}
            context={context}
            note={isWide.value ? null : note}
          />
        )}
      controls={isWide.value && <People connection={connection} />}
      column={<>{!curtain && note}{log}{hasChat && <Chat connection={connection} />}</>}
    >
      {opened.value === "log" && <Sheet title={say.terms.log} onClose={open(null)}>{log}</Sheet>}
      {opened.value === "chat" && (
        <Sheet title={say.terms.chat} onClose={open(null)}>
          <People connection={connection} />
          <Chat connection={connection} />
        </Sheet>
      )}
      {opened.value === "rules" && (
        <RulesSheet page={page} setup={setup} view={body.view!} onClose={open(null)} />
      )}
      {opened.value === "menu" && (
        <Menu connection={connection} seat={context.seat} onClose={open(null)} />
      )}
      {opened.value === "ending" && over && (
        <Ending session={session} context={context} onClose={open(null)} />
      )}
    </Layout>
  );
}
