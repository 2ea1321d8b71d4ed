import { api, report } from "../api.ts";
import type { Context, Shapes } from "../game.ts";
import { Icon, Sheet } from "../kit/index.ts";
import type { Connection } from "../live/connection.ts";
import { offerOf } from "../offers.ts";
import { Action, Choice } from "../parts/forms.tsx";
import type { Body } from "../protocol.ts";
import { go, href } from "../route.ts";
import { everyoneResigned } from "../seating.ts";
import { playBots } from "../start.ts";
import { say } from "../texts/index.ts";
import { Tool } from "./layout.tsx";
import { Note } from "./notes.tsx";
import type { Session } from "./session.ts";

export function Rematch({ connection, compact }: { connection: Connection; compact?: boolean }) {
  const { rematch, mine, host } = connection.body.value!.table;
  const playing = mine.length > 0 || host;
  if (!rematch && !playing) return null;
  async function run() {
    const asked = playing && await api<{ id: string }>("POST", `${connection.path}/rematch`);
    go("t", asked ? asked.id : rematch!);
  }
  const label = rematch ? say.ending.joinRematch : say.ending.rematch;
  if (compact) return <Tool icon="again" label={label} run={run} />;
  return (
    <Action class="button accent" run={run}>
      <Icon name="again" />
      {label}
    </Action>
  );
}

function verdict({ placing, table }: Body, names: string[]): { seal: string; words: string } {
  const { winners } = placing!;
  if (everyoneResigned(table.seats)) {
    return { seal: "終", words: say.ending.allResigned };
  }
  if (!winners.length) return { seal: "分", words: say.ending.draw };
  if (table.mine.length === 1 && winners.length === 1 && winners[0] === table.mine[0]) {
    return { seal: "勝", words: say.ending.youWin };
  }
  const words = say.ending.winners({ names: winners.map((seat) => names[seat]) });
  const lost = table.mine.length === 1 && !winners.includes(table.mine[0]);
  return { seal: lost ? "終" : "勝", words };
}

/** What each player here tells the designer of a set from the shelf. */
function Fun({ connection, names }: { connection: Connection; names: string[] }) {
  const { fun, mine } = connection.body.value!.table;
  return (
    <>
      {fun?.map((given, index) => (
        <Choice
          key={index}
          label={mine.length > 1
            ? say.ending.howWasItFor({ name: names[mine[index]] })
            : say.ending.howWasIt}
          detail={say.ending.designerSees}
          value={given}
          options={([1, 2, 3] as const).map((each) => [each, say.ending.fun[each]])}
          onChange={(next) =>
            api("PUT", `${connection.path}/verdict`, { fun: next, seat: mine[index] }).catch(
              report,
            )}
        />
      ))}
    </>
  );
}

interface EndingProps {
  session: Session;
  context: Context<Shapes>;
  onClose(): void;
}

export function Ending({ session, context, onClose }: EndingProps) {
  const body = session.shown.value!;
  const { view, events, result, secrets, table, ply } = body;
  const { seal, words } = verdict(body, context.names);
  const quitters = table.resignations.map(({ seat }) => context.names[seat]);
  const lastNote = session.guide.value?.lesson.notes[ply];
  return (
    <Sheet title={say.ending.heading} large onClose={onClose}>
      <div class="ending stack">
        <div class="verdict">
          <span class="seal" lang="ja" aria-hidden="true">{seal}</span>
          <div>
            <h3>{words}</h3>
            {quitters.length > 0 && !everyoneResigned(table.seats) && (
              <p class="muted">
                {say.ending.resigners({ names: quitters })}
              </p>
            )}
          </div>
        </div>
        <div class="ending-story stack">
          {lastNote && <Note kind="tip" icon="sprout">{lastNote()}</Note>}
          <Fun connection={session.connection} names={context.names} />
          <session.page.Ending
            {...context}
            view={view!}
            events={events}
            result={result!}
            placing={body.placing!}
            secrets={secrets}
          />
        </div>
        <div class="row spread ending-actions">
          <a class="button" href={href("t", table.id, "replay")}>
            <Icon name="play" />
            {say.ending.replay}
          </a>
          {table.mode === "practice"
            ? table.mine.length > 0 && (
              <Action
                class="button accent"
                run={() => playBots(offerOf(table.game))}
              >
                {say.ending.realGame}
              </Action>
            )
            : table.contest
            ? <a class="button accent" href={href("e", table.contest)}>{say.terms.contestPage}</a>
            : <Rematch connection={session.connection} />}
        </div>
      </div>
    </Sheet>
  );
}
