/** A circle's leagues and tournaments, and making one. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { api, guarded } from "../api.ts";
import { Icon, Sheet } from "../kit/index.ts";
import { clockName, CLOCKS } from "../clocks.ts";
import { offers, titleOf } from "../offers.ts";
import { Action, Choice, Form, Select, TextField } from "../parts/forms.tsx";
import { MAX_NAME } from "../player.ts";
import type { CircleHome, ContestHead, ContestList } from "../protocol.ts";
import { go, href } from "../route.ts";
import { say as shell } from "../texts/index.ts";
import { setTitle } from "./games.tsx";
import { organises, usePaged } from "./loading.tsx";
import { say } from "./texts/index.ts";

const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12];
const DAYS = [1, 3, 7, 14];
const [EVENING_CLOCK, LEAGUE_CLOCK] = [120, 86_400];

/** Every built-in set of every game, and then the circle's own. */
function playable({ id, sets }: CircleHome) {
  const builtIn = offers.value.flatMap(({ name: game, sets }) =>
    (sets ?? [{ name: undefined }]).map(({ name }) => ({
      game,
      title: setTitle(game, name ?? ""),
      set: () => Promise.resolve<unknown>(name),
    }))
  );
  const own = sets.map(({ id: set, game, name }) => ({
    game,
    title: setTitle(game, name, false),
    set: () => api("GET", `api/circles/${id}/sets/${set}`),
  }));
  return [...builtIn, ...own];
}

function Setting<T>(props: Parameters<typeof Select<T>>[0]) {
  return (
    <div class="setting">
      <span>{props.label}</span>
      <Select {...props} />
    </div>
  );
}

function NewContest({ circle, onClose }: { circle: CircleHome; onClose(): void }) {
  const { contest: words } = say;
  const name = useSignal("");
  const choices = playable(circle);
  const [played, setPlayed] = useState(0);
  const [rounds, setRounds] = useState(3);
  const [days, setDays] = useState<number | null>(null);
  const [clock, setClock] = useState<number | null>(EVENING_CLOCK);

  async function create() {
    const { game, set } = choices[played];
    const request = { name: name.value, game, set: await set(), rounds, days, clock };
    const { id } = await guarded((passphrase) =>
      api<ContestHead>("POST", `api/circles/${circle.id}/contests`, { ...request, passphrase })
    );
    go("e", id);
  }

  function makeLeague(league: boolean) {
    setDays(league ? 7 : null);
    setClock(league ? LEAGUE_CLOCK : EVENING_CLOCK);
  }

  return (
    <Sheet title={words.create} onClose={onClose}>
      <Form submit={create}>
        <TextField label={words.name} value={name} maxLength={MAX_NAME} />
        <div class="field">
          <span>{words.game}</span>
          <Select
            label={words.game}
            value={played}
            options={choices.map(({ title }, index) => [index, title])}
            onChange={setPlayed}
          />
        </div>
        <div>
          <Choice
            label={words.kind}
            value={!!days}
            options={[[false, words.evening], [true, words.league]]}
            onChange={makeLeague}
          />
          <Setting
            label={words.rounds}
            value={rounds}
            options={ROUNDS.map((count) => [count, `${count}`])}
            onChange={setRounds}
          />
          {days && (
            <Setting
              label={words.gap}
              value={days}
              options={DAYS.map((count) => [count, shell.time.span({ count, unit: "day" })])}
              onChange={setDays}
            />
          )}
          <Setting
            label={shell.setup.clock}
            value={clock}
            options={[null, ...CLOCKS].map((seconds) => [seconds, clockName(seconds)])}
            onChange={setClock}
          />
        </div>
        <button type="submit" class="button primary">{words.openSigning}</button>
      </Form>
    </Sheet>
  );
}

export function Contests({ circle }: { circle: CircleHome }) {
  const { value, pager } = usePaged<ContestList>(`api/circles/${circle.id}/contests?`);
  const [creating, setCreating] = useState(false);
  const mayCreate = circle.roster && organises(circle);
  if (!mayCreate && !value?.contests.length && !pager) return null;
  return (
    <section class="panel stack">
      <h2>{say.contest.heading}</h2>
      <ul class="circle-lines">
        {value?.contests.map(({ id, name, game, status, awaited }) => (
          <li key={id}>
            <a href={href("e", id)}>
              <span class="row">
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <span class={status === "over" ? "chip" : "chip accent"}>
                  {awaited ? say.contest.awaited : say.contest.statuses[status]}
                </span>
                <small class="muted">{titleOf(game)}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {pager}
      {mayCreate && (
        <Action run={() => setCreating(true)}>
          <Icon name="plus" />
          {say.contest.create}
        </Action>
      )}
      {creating && <NewContest circle={circle} onClose={() => setCreating(false)} />}
    </section>
  );
}
