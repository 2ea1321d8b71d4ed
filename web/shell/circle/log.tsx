/** What a circle's organisers did, for everyone to see. */

import { useState } from "preact/hooks";
import { dated } from "../kit/index.ts";
import type { Act, CircleHome, CircleLog } from "../protocol.ts";
import { href } from "../route.ts";
import { usePaged } from "./loading.tsx";
import { say } from "./texts/index.ts";

function Lines({ circle }: { circle: CircleHome }) {
  const { value, pager } = usePaged<CircleLog>(`api/circles/${circle.id}/log?`);
  const name = (id?: string | null) => circle.members.find((each) => each.id === id)?.name ?? "";
  const told = ({ deed, by, member, other, text = "" }: Act) =>
    by || deed === "appointed"
      ? say.log[by ? deed : "appointedByLink"]({
        by: name(by),
        member: name(member),
        other: name(other),
        text,
      })
      : say.log.ownersLink;
  return (
    <>
      <ul class="circle-lines small">
        {value?.acts.map((act, index) => (
          <li key={index}>
            <span>
              {told(act)} {act.table && <a href={href("t", act.table)}>{say.log.theGame}</a>}
              <br />
              <small class="muted">{dated(act.time)}</small>
            </span>
          </li>
        ))}
      </ul>
      {pager}
    </>
  );
}

export function Log({ circle }: { circle: CircleHome }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say.log.heading}</summary>
      {open && <Lines circle={circle} />}
    </details>
  );
}
