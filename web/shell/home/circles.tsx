import { useSignal } from "@preact/signals";
import { api, guarded } from "../api.ts";
import { circles } from "../circle/known.ts";
import { Icon, Sheet } from "../kit/index.ts";
import { needName } from "../parts/ask.tsx";
import { Action, Form, TextField } from "../parts/forms.tsx";
import { MAX_NAME, playerName } from "../player.ts";
import { Refusal } from "../refusal.ts";
import { go, href } from "../route.ts";
import { say } from "../texts/index.ts";

function NewCircle({ onClose }: { onClose(): void }) {
  const name = useSignal("");
  async function create() {
    if (!name.value.trim()) throw new Refusal("blank_name");
    const { id } = await guarded((passphrase) =>
      api<{ id: string }>("POST", "api/circles", {
        name: name.value,
        organiser: playerName.value,
        passphrase,
      })
    );
    go("c", id);
  }
  return (
    <Sheet title={say.circle.start} onClose={onClose}>
      <Form submit={create}>
        <TextField
          label={say.circle.nameField}
          value={name}
          maxLength={MAX_NAME}
          autofocus
        />
        <button type="submit" class="button primary">{say.circle.create}</button>
      </Form>
    </Sheet>
  );
}

export function Circles() {
  const creating = useSignal(false);
  return (
    <section class="panel stack">
      <h2>{say.terms.circles}</h2>
      <p class="muted small">
        {say.circle.about}
      </p>
      <div class="row">
        {Object.entries(circles.value).map(([id, name]) => (
          <a key={id} class="button primary" href={href("c", id)}>
            <bdi>{name || say.circle.unnamed}</bdi>
          </a>
        ))}
        <Action run={() => needName().then(() => creating.value = true)}>
          <Icon name="plus" />
          {say.circle.start}
        </Action>
      </div>
      {creating.value && <NewCircle onClose={() => creating.value = false} />}
    </section>
  );
}
