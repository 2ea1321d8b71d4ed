import type { ComponentChildren } from "preact";
import { useTitle } from "./attention.ts";
import { language, Sheet } from "./kit/index.ts";
import { type LoadedGame, loadGame, offerOf } from "./offers.ts";
import { Frame } from "./parts/frame.tsx";
import { Pending, PendingPage, useLoad } from "./parts/loading.tsx";
import type { View } from "./protocol.ts";
import { SetChoice } from "./set-choice.tsx";
import { Refusal } from "./refusal.ts";
import { chosenSet } from "./start.ts";
import { say } from "./texts/index.ts";

/** The game in five pictures. */
export function Primer({ page, setup }: LoadedGame) {
  const pictures = page.primer(setup);
  if (!pictures.length) return null;
  return (
    <ol class="primer" tabIndex={0} aria-label={say.rules.primer}>
      {pictures.map(({ Picture, text }, index) => (
        <li key={index}>
          <div class="primer-picture" aria-hidden="true">
            <Picture />
          </div>
          <p>{text()}</p>
        </li>
      ))}
    </ol>
  );
}

type RulesProps = LoadedGame & { view?: View };

function RulesText({ page, setup, view }: RulesProps) {
  return (
    <>
      <Primer page={page} setup={setup} />
      {/* A translator may have this text, which is never updated but only replaced whole. */}
      <div key={language.value} class="prose" translate>
        <page.Rules setup={setup} view={view} />
      </div>
    </>
  );
}

export function RulesSheet({ onClose, ...game }: RulesProps & { onClose(): void }) {
  return (
    <Sheet title={say.terms.rules} large onClose={onClose}>
      <RulesText {...game} />
    </Sheet>
  );
}

interface ReadingProps {
  name: string;
  set?: string;
  title: string;
  text(game: LoadedGame): ComponentChildren;
  children?: ComponentChildren;
}

/** A page about a game with one of its built-in sets. */
function Reading({ name, set, title, text, children }: ReadingProps) {
  const path = set ? `api/games/${name}?set=${set}` : `api/games/${name}`;
  const { value: game, error } = useLoad(() => loadGame(name, path), [path]);
  useTitle(title);
  return (
    <Frame class="column narrow">
      {!error && <h1>{title}</h1>}
      {children}
      {game ? text(game) : <Pending error={error} />}
    </Frame>
  );
}

export function RulesPage({ name }: { name: string }) {
  const offer = offerOf(name);
  const title = say.rules.title({ game: offer.title() });
  return (
    <Reading name={name} set={chosenSet(offer)?.name} title={title} text={RulesText}>
      <SetChoice offer={offer} />
    </Reading>
  );
}

export function StrategyPage({ name }: { name: string }) {
  const set = offerOf(name).sets?.find((each) => each.hasStrategy);
  if (!set) return <PendingPage error={new Refusal("not_found")} />;
  const text = ({ page: { Strategy }, setup }: LoadedGame) => (
    <div key={language.value} class="prose" translate>{Strategy && <Strategy setup={setup} />}</div>
  );
  const title = say.rules.strategyTitle({ set: set.title() });
  return <Reading name={name} set={set.name} title={title} text={text} />;
}
