import type { Offer } from "./offers.ts";
import { chosenSet, chosenSets } from "./start.ts";
import { say } from "./texts/index.ts";
import { Choice } from "./parts/forms.tsx";

/** Which of a game's built-in sets this browser opens tables with, learns and reads about. */
export function SetChoice({ offer, label = say.setup.set }: { offer: Offer; label?: string }) {
  if (!offer.sets) return null;
  const chosen = chosenSet(offer)!;
  return (
    <Choice
      label={label}
      detail={chosen.blurb()}
      value={chosen.name}
      options={offer.sets.map(({ name, title }) => [name, title()])}
      onChange={(set) => chosenSets.value = { ...chosenSets.value, [offer.name]: set }}
    />
  );
}
