import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { CirclePage } from "./circle/circle.tsx";
import { ContestPage } from "./circle/contest.tsx";
import { JoiningPage } from "./circle/joining.tsx";
import { Home } from "./home/home.tsx";
import { Toast } from "./kit/toast.tsx";
import { loadInfo } from "./offers.ts";
import { Questions } from "./parts/ask.tsx";
import { settingsOpen } from "./parts/frame.tsx";
import { PendingPage, useLoad } from "./parts/loading.tsx";
import { playerKey } from "./player.ts";
import { Refusal } from "./refusal.ts";
import { ReplayScreen } from "./replay/screen.tsx";
import { route } from "./route.ts";
import { RulesPage, StrategyPage } from "./rules.tsx";
import { Arrival } from "./settings/arrival.tsx";
import { identify } from "./settings/players.ts";
import { AppWelcome } from "./settings/private-link.tsx";
import { Settings } from "./settings/settings.tsx";
import { TableScreen } from "./table/screen.tsx";
import { WorkshopPage } from "./workshop.tsx";

function Page({ parts }: { parts: string[] }) {
  const [error] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => scrollTo(0, 0), []);
  const [kind, id, more, step] = parts;
  if (error) return <PendingPage error={error} />;
  if (!kind) return <Home />;
  if (id) {
    if (kind === "t" && more === "replay") {
      return <ReplayScreen id={id} start={parseInt(step) || 0} />;
    }
    if (kind === "t") return <TableScreen id={id} />;
    if (kind === "c" && more === "join") return <JoiningPage id={id} code={step ?? ""} />;
    if (kind === "e") return <ContestPage id={id} />;
    if (kind === "c") return <CirclePage id={id} />;
    if (kind === "me") return <Arrival link={parts.slice(1).join("/")} />;
    if (kind === "rules") return <RulesPage name={id} />;
    if (kind === "strategy") return <StrategyPage name={id} />;
    if (kind === "workshop") return <WorkshopPage name={id} shared={more} />;
  }
  return <PendingPage error={new Refusal("not_found")} />;
}

export function App() {
  const { value: ready, error } = useLoad(() => Promise.all([loadInfo(), identify()]), []);
  return (
    <>
      {ready
        ? <Page key={[playerKey.value, ...route.value].join()} parts={route.value} />
        : <PendingPage error={error} />}
      {settingsOpen.value && <Settings onClose={() => settingsOpen.value = false} />}
      <AppWelcome />
      <Questions />
      <Toast />
    </>
  );
}
