/** The members, and what an organiser can do for each. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Sheet } from "../kit/index.ts";
import { linkTo } from "../links.ts";
import { makeSure } from "../parts/ask.tsx";
import { Action, Form, Select, Switch, TextField, Warning } from "../parts/forms.tsx";
import { CopyableLink } from "../parts/share.tsx";
import { MAX_NAME } from "../player.ts";
import type { CircleHome, Code, MemberChange, MemberRow } from "../protocol.ts";
import { change, isPresent, organises } from "./loading.tsx";
import { say } from "./texts/index.ts";

/** Makes a link that works once, and shows it. With no `member`, it makes an organiser. */
export function PassLink({ circle, member }: { circle: CircleHome; member?: MemberRow }) {
  const [code, setCode] = useState("");
  const words = member ? say.roster.restoring : say.roster.appointing;
  async function issue() {
    const path = `api/circles/${circle.id}/passes`;
    setCode((await change<Code>("POST", path, { member: member?.id })).code);
  }
  if (!code) return <Action run={issue}>{words.make}</Action>;
  return (
    <>
      <CopyableLink secret link={linkTo("c", circle.id, "join", code)} label={words.link} />
      <Warning>{words.about}</Warning>
    </>
  );
}

/** A short text with the button that sends it. */
export function OneLine(
  { label, start = "", action, send }: {
    label: string;
    start?: string;
    action: string;
    send(text: string): unknown;
  },
) {
  const typed = useSignal(start);
  return (
    <Form class="one-line" submit={() => send(typed.value)}>
      <TextField label={label} value={typed} maxLength={MAX_NAME} />
      <button type="submit" class="button" disabled={typed.value === start}>{action}</button>
    </Form>
  );
}

function MemberSheet(
  { circle, member, onClose }: { circle: CircleHome; member: MemberRow; onClose(): void },
) {
  const { name } = member;
  const [into, setInto] = useState<string | null>(null);
  const others = circle.members.filter((each) => isPresent(each) && each.id !== member.id);
  const ask = (to: MemberChange) =>
    change("PATCH", `api/circles/${circle.id}/members/${member.id}`, to);
  const confirmed = (action: string, warning: string, to: MemberChange) => (
    <Action run={() => makeSure(action, warning).then(() => ask(to)).then(onClose)}>
      {action}
    </Action>
  );
  const target = others.find(({ id }) => id === into);
  return (
    <Sheet title={name} onClose={onClose}>
      <div class="stack">
        <OneLine
          key={name}
          label={say.roster.name}
          start={name}
          action={say.roster.rename}
          send={(to) => ask({ name: to })}
        />
        {isPresent(member) && (
          <>
            <Switch
              label={say.roster.organiser}
              on={member.organiser}
              onChange={(organiser) => ask({ organiser })}
            />
            <PassLink circle={circle} member={member} />
          </>
        )}
        {others.length > 0 && (
          <Select<string | null>
            label={say.roster.sameAs}
            value={into}
            options={[
              [null, say.roster.sameAs],
              ...others.map((it): [string, string] => [it.id, it.name]),
            ]}
            onChange={setInto}
          />
        )}
        {target &&
          confirmed(say.roster.merge, say.roster.willBeMerged({ name, into: target.name }), {
            into,
          })}
        <div class="row">
          {member.status === "member"
            ? confirmed(say.roster.remove, say.roster.willBeRemoved({ name }), {
              status: "removed",
            })
            : <Action run={() => ask({ status: "member" })}>{say.roster.readmit}</Action>}
          {member.status !== "barred" &&
            confirmed(say.roster.bar, say.roster.willBeBarred({ name }), { status: "barred" })}
        </div>
      </div>
    </Sheet>
  );
}

export function Roster({ circle }: { circle: CircleHome }) {
  const [opened, setOpened] = useState("");
  const inCharge = organises(circle);
  const rows = circle.members.filter((each) => inCharge ? !each.merged_into : isPresent(each));
  const member = rows.find(({ id }) => id === opened);
  if (!rows.length) return null;
  const heading = circle.roster
    ? say.roster.heading({ count: rows.filter(isPresent).length })
    : say.roster.off;
  return (
    <details>
      <summary>{heading}</summary>
      <ul class="circle-lines">
        {rows.filter((each) => circle.roster || each.organiser).map((each) => (
          <li key={each.id}>
            <span class="row">
              <bdi>{each.name}</bdi>
              {each.id === circle.me && <span class="chip">{say.roster.you}</span>}
              {each.organiser && <span class="chip accent">{say.roster.organiser}</span>}
              {each.status !== "member" && (
                <span class="chip">{say.roster.statuses[each.status]}</span>
              )}
            </span>
            {inCharge && (
              <Action
                class="button quiet"
                aria-label={say.roster.editing(each)}
                run={() => setOpened(each.id)}
              >
                {say.roster.edit}
              </Action>
            )}
          </li>
        ))}
      </ul>
      {inCharge && member && (
        <MemberSheet
          circle={circle}
          member={member}
          onClose={() => setOpened("")}
        />
      )}
    </details>
  );
}
