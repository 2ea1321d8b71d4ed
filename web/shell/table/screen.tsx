/** The page at a table's link: its lobby, and then its game. */

import { useEffect, useMemo } from "preact/hooks";
import { loadGame } from "../catalog.ts";
import { rememberCircle } from "../circle/known.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { Frame } from "../parts/frame.tsx";
import { Pending, useLoad } from "../parts/loading.tsx";
import { Offline } from "../parts/offline.tsx";
import type { Body } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { Connection } from "./connection.ts";
import { Play } from "./play.tsx";

function Started({ connection, body }: { connection: Connection; body: Body }) {
  const { value: game, error } = useLoad(
    () => loadGame(body.table.game, `${connection.path}/setup`),
    [],
  );
  return game ? <Play connection={connection} {...game} /> : (
    <Frame>
      <Pending error={error} />
    </Frame>
  );
}

export function TableScreen({ id }: { id: string }) {
  const connection = useMemo(() => new Connection(id), []);
  useEffect(() => () => connection.close(), []);
  const body = connection.body.value;
  const failure = connection.failure.value;
  const up = connection.line.up.value;
  const circle = body?.table.mine.length ? body.table.circle : null;
  useEffect(() => void (circle && rememberCircle(circle)), [circle]);

  if (!body || failure && !failure.passing) {
    return (
      <Frame>
        <Pending error={failure ?? (up ? null : new Refusal("unreachable"))} />
      </Frame>
    );
  }
  return (
    <>
      {!up && <Offline />}
      {body.view
        ? <Started connection={connection} body={body} />
        : <Lobby connection={connection} table={body.table} />}
    </>
  );
}
