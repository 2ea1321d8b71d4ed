import { useSignal } from "@preact/signals";
import { Icon } from "../kit/index.ts";
import type { Offer } from "../offers.ts";
import { needName } from "../parts/ask.tsx";
import { Action } from "../parts/forms.tsx";
import { SetChoice } from "../set-choice.tsx";
import { href } from "../route.ts";
import { levelName } from "../seating.ts";
import { botGameOf, chosenSet, openLobby, playBots, startLesson } from "../start.ts";
import { say } from "../texts/index.ts";
import { BotSetup, ScreenSetup } from "./setups.tsx";

export function GameCard({ offer }: { offer: Offer }) {
  const sheet = useSignal<"bots" | "screen" | null>(null);
  const close = () => sheet.value = null;
  const { players, level } = botGameOf(offer);
  return (
    <article class="game-card" data-game={offer.name}>
      <div class="cover" aria-hidden="true">
        <offer.Cover />
      </div>
      <div class="game-card-body">
        <div class="row">
          <h2>{offer.title()}</h2>
          <span class="chip">
            {say.home.playerRange({ least: offer.players[0], most: offer.players.at(-1)! })}
          </span>
        </div>
        <p class="muted">{offer.blurb()}</p>
        <SetChoice offer={offer} />
        <div class="ways-in">
          <div class="split">
            <Action class="button accent large" run={() => playBots(offer)}>
              <Icon name="bot" />
              {say.terms.againstBots}
            </Action>
            <Action class="button" aria-haspopup="dialog" run={() => sheet.value = "bots"}>
              {say.home.botGame({ count: players, level: levelName(level) })}
              <Icon name="sliders" />
            </Action>
          </div>
          <Action class="button primary large" run={() => needName().then(() => openLobby(offer))}>
            <Icon name="people" />
            {say.home.withFriends}
          </Action>
          <Action class="button large" run={() => sheet.value = "screen"}>
            <Icon name="screen" />
            {say.home.onThisScreen}
          </Action>
        </div>
        {!offer.plain && (
          <div class="ways-to-learn">
            <Action class="button quiet" run={() => startLesson(offer)}>
              <Icon name="sprout" />
              {say.home.learn}
            </Action>
            <a class="button quiet" href={href("rules", offer.name)}>
              <Icon name="book" />
              {say.terms.rules}
            </a>
            {chosenSet(offer)?.hasStrategy && (
              <a class="button quiet" href={href("strategy", offer.name)}>
                <Icon name="hint" />
                {say.home.strategy}
              </a>
            )}
            {offer.workshop && (
              <a class="button quiet" href={href("workshop", offer.name)}>
                <Icon name="brush" />
                {say.home.workshop}
              </a>
            )}
          </div>
        )}
      </div>
      {sheet.value === "bots" && <BotSetup offer={offer} onClose={close} />}
      {sheet.value === "screen" && <ScreenSetup offer={offer} onClose={close} />}
    </article>
  );
}
