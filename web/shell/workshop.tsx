import { report } from "./api.ts";
import { useTitle } from "./attention.ts";
import { offerOf, titleOf } from "./offers.ts";
import { needName } from "./parts/ask.tsx";
import { Frame } from "./parts/frame.tsx";
import { PendingPage, useLoad } from "./parts/loading.tsx";
import type { NewTable } from "./protocol.ts";
import { Refusal } from "./refusal.ts";
import { go } from "./route.ts";
import { chosenSet, createPractice, openLobby, playBots } from "./start.ts";
import { say } from "./texts/index.ts";

export function WorkshopPage({ name, shared }: { name: string; shared?: string }) {
  const { value: Workshop, error } = useLoad(async () => {
    const { workshop } = offerOf(name);
    if (!workshop) throw new Refusal("not_found");
    return await workshop();
  }, []);
  const title = say.workshop.title({ game: titleOf(name) });
  useTitle(title);

  async function open(set: Partial<NewTable>, against: "bots" | "friends") {
    if (against === "bots") return playBots(offerOf(name), set);
    await needName();
    await openLobby(offerOf(name), set);
  }

  if (!Workshop) return <PendingPage error={error} />;
  return (
    <Frame>
      <h1>{title}</h1>
      <Workshop
        builtIn={chosenSet(offerOf(name))?.name}
        shared={shared}
        play={(set, against) => open(set, against).catch(report)}
        watch={async (record) => go("t", await createPractice({ record }), "replay")}
      />
    </Frame>
  );
}
