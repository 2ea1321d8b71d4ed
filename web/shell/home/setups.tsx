/** The sheets in which a game against bots, or on one screen, is set up. */

import { useSignal } from "@preact/signals";
import { SeatMark, Sheet } from "../kit/index.ts";
import { GameOptions, LevelChoice, PlayerCount } from "../lobby/options.tsx";
import { seatKinds } from "../lobby/seats.tsx";
import type { Offer } from "../offers.ts";
import { Form, Select } from "../parts/forms.tsx";
import { useLoad } from "../parts/loading.tsx";
import { MAX_NAME, playerName } from "../player.ts";
import type { SeatKind } from "../protocol.ts";
import { type BotGame, botGameOf, botGames, openTable, playBots } from "../start.ts";
import { say } from "../texts/index.ts";

interface SetupProps {
  offer: Offer;
  onClose(): void;
}

export function BotSetup({ offer, onClose }: SetupProps) {
  const { value: page } = useLoad(offer.load, []);
  const game = botGameOf(offer);
  const change = (to: Partial<BotGame>) => {
    botGames.value = { ...botGames.value, [offer.name]: { ...game, ...to } };
  };
  return (
    <Sheet title={say.terms.againstBots} onClose={onClose}>
      <Form submit={() => playBots(offer)}>
        <div>
          <PlayerCount
            counts={offer.players}
            value={game.players}
            onChange={(players) => change({ players })}
          />
          <LevelChoice value={game.level} onChange={(level) => change({ level })} />
          <GameOptions
            page={page}
            options={game.options}
            onChange={(options) => change({ options })}
          />
        </div>
        <button type="submit" class="button accent large in-reach">{say.buttons.start}</button>
      </Form>
    </Sheet>
  );
}

export function ScreenSetup({ offer, onClose }: SetupProps) {
  const { value: page } = useLoad(offer.load, []);
  const kinds = useSignal<SeatKind[]>(Array(offer.players[0]).fill("human"));
  const typed = useSignal<Record<number, string>>({ 0: playerName.value });
  const options = useSignal<Record<string, unknown>>(offer.options);
  const standIn = (seat: number) => say.setup.player({ number: seat + 1 });

  function start() {
    const seats = kinds.value;
    const names = seats.flatMap((kind, seat) =>
      kind === "human" ? typed.value[seat]?.trim() || standIn(seat) : []
    );
    return openTable({ game: offer.name, mode: "screen", seats, names, options: options.value });
  }

  return (
    <Sheet title={say.home.onThisScreen} onClose={onClose}>
      <Form submit={start}>
        <p class="small muted">
          {say.setup.passAround}
        </p>
        <PlayerCount
          counts={offer.players}
          value={kinds.value.length}
          onChange={(length) =>
            kinds.value = Array.from({ length }, (_, seat) => kinds.value[seat] ?? "human")}
        />
        {kinds.value.map((kind, seat) => (
          <div class="screen-seat" key={seat}>
            <SeatMark seat={seat} />
            {kind === "human" && (
              <input
                class="input"
                aria-label={standIn(seat)}
                placeholder={standIn(seat)}
                maxLength={MAX_NAME}
                value={typed.value[seat] ?? ""}
                onInput={(event) =>
                  typed.value = { ...typed.value, [seat]: event.currentTarget.value }}
              />
            )}
            {seat > 1 && (
              <Select
                label={say.seats.seat({ number: seat + 1 })}
                value={kind}
                options={seatKinds(say.setup.person)}
                onChange={(kind) => kinds.value = kinds.value.with(seat, kind)}
              />
            )}
          </div>
        ))}
        <GameOptions page={page} options={options.value} onChange={(to) => options.value = to} />
        <button type="submit" class="button accent large in-reach">{say.buttons.start}</button>
      </Form>
    </Sheet>
  );
}
