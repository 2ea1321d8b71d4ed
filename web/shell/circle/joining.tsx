/** What an invitation opens, and a link that restores a member or makes an organiser. */

import { useSignal } from "@preact/signals";
import { api } from "../api.ts";
import { rememberName } from "../parts/ask.tsx";
import { Form, NameField } from "../parts/forms.tsx";
import { Frame } from "../parts/frame.tsx";
import { PendingPage, useLoad } from "../parts/loading.tsx";
import { playerName } from "../player.ts";
import type { CircleHome, Purpose } from "../protocol.ts";
import { redirect } from "../route.ts";
import { memberOf } from "./loading.tsx";
import { say } from "./texts/index.ts";

export function JoiningPage({ id, code }: { id: string; code: string }) {
  const path = `api/circles/${id}`;
  const typed = useSignal(playerName.value);
  const { value, error } = useLoad(async () => {
    const circle = await api<CircleHome>("GET", `${path}/home`);
    // A member who taps an old link in a chat just wants the circle.
    const purpose = await api<Purpose>("POST", `${path}/purpose`, { code }).catch((refusal) => {
      if (!circle.me) throw refusal;
    });
    if (purpose && !(circle.me && purpose.kind === "invitation")) return { circle, purpose };
    redirect("c", id);
  }, []);
  if (!value) return <PendingPage error={error} />;
  const { circle, purpose: { kind, member } } = value;
  const known = memberOf(circle.members, member ?? circle.me)?.name;

  async function join() {
    await api("POST", `${path}/members`, { code, name: typed.value });
    if (!playerName.value) rememberName(known ?? typed.value);
    redirect("c", id);
  }

  return (
    <Frame>
      <h1>
        <bdi>{circle.name}</bdi>
      </h1>
      <section class="panel">
        <Form submit={join}>
          <p>{kind === "restore" ? say.joining.restore({ name: known! }) : say.joining[kind]}</p>
          {!known && <NameField value={typed} />}
          <button type="submit" class="button accent large">{say.joining.buttons[kind]}</button>
        </Form>
      </section>
    </Frame>
  );
}
