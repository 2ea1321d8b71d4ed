import { language, Sheet } from "../kit/index.ts";
import { chosenLanguage, LANGUAGES } from "../kit/language.ts";
import { Choice, NameField, Switch } from "../parts/forms.tsx";
import { playerKey, playerName } from "../player.ts";
import { pace, sound, theme, tipsSeen, tipsWanted } from "../preferences.ts";
import { pushOn, pushPossible, setPush } from "../push.ts";
import { say } from "../texts/index.ts";
import { Erasing } from "./erasing.tsx";
import { OtherPlayers } from "./other-players.tsx";
import { PrivateLink, Reclaim } from "./private-link.tsx";

function pushDetail(): string {
  if (pushPossible()) {
    return say.settings.pushDetail;
  }
  return isSecureContext ? say.settings.pushMissing : say.settings.pushNeedsHttps;
}

export function Settings({ onClose }: { onClose(): void }) {
  const { paces } = say.settings;
  return (
    <Sheet title={say.terms.settings} onClose={onClose}>
      <NameField value={playerName} />
      <OtherPlayers />
      <Choice
        label={say.settings.language}
        value={language.value}
        options={Object.entries(LANGUAGES)}
        onChange={(value) => chosenLanguage.value = value}
      />
      <Choice
        label={say.settings.theme}
        value={theme.value}
        options={Object.entries(say.settings.themes)}
        onChange={(value) => theme.value = value}
      />
      <Choice
        label={say.settings.animation}
        value={pace.value}
        options={[[1, paces.normal], [0.5, paces.fast], [0, paces.off]]}
        onChange={(value) => pace.value = value}
      />
      <Switch
        label={say.settings.sound}
        on={sound.value}
        onChange={(on) => sound.value = on}
      />
      <Switch
        label={say.settings.push}
        detail={pushDetail()}
        on={pushOn.value}
        disabled={!pushPossible()}
        onChange={setPush}
      />
      <Switch
        label={say.settings.tips}
        on={tipsWanted.value}
        onChange={(on) => {
          tipsWanted.value = on;
          tipsSeen.value = [];
        }}
      />
      {playerKey.value && <PrivateLink />}
      <Reclaim />
      <Erasing />
    </Sheet>
  );
}
