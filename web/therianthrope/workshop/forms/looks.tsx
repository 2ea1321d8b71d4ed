/** Names, flavour and pictures, which change no rule. */

import { IconButton } from "../../../shell/kit/icon.tsx";
import { FileButton } from "../../../shell/parts/forms.tsx";
import { upload } from "../../../shell/uploading.ts";
import { type DuelSet, LIMITS } from "../../wire.ts";
import { draftOr, read, write } from "../draft.ts";
import { counted, uploads } from "../uploads.ts";
import type { PictureId } from "../wire.ts";
import { Folded, inside, type Place, type Props, put, Remarks, valueAt, Words } from "./fields.tsx";
import { say } from "./texts/index.ts";

export function Names(place: Place) {
  const at = inside(place);
  return (
    <>
      <Words {...at("ja")} label={say.form.japaneseName} />
      <Words {...at("en")} label={say.form.englishName} />
    </>
  );
}

/** `prepare` makes the place in a draft that may have changed while the picture was on its way. */
export function PictureField(props: Props & { prepare?(set: DuelSet): DuelSet }) {
  const { draft, path, label, prepare = (set) => set } = props;
  async function take(file: File) {
    const { id } = await upload<PictureId>("api/pictures", file);
    const set = prepare(draftOr(draft.set));
    if (read(set, path.slice(0, -1))) write(set, path, id);
  }
  return (
    <div class="row duel-wide">
      <FileButton
        label={label}
        accept="image/*"
        busy={uploads.value > 0}
        take={counted(take)}
        data-picture
      />
      {!!valueAt(props) && (
        <IconButton
          icon="close"
          label={say.form.noPicture}
          onClick={() => put(props, undefined)}
        />
      )}
      <Remarks {...props} />
    </div>
  );
}

export function Flavour({ pictured, ...place }: Place & { pictured?: boolean }) {
  const at = inside(place);
  const limit = LIMITS.flavour[1];
  return (
    <Folded
      shut
      label={pictured ? say.form.looks : say.form.flavour}
      places={[at("flavour_ja"), at("flavour_en"), at("picture")]}
    >
      <div class="duel-wide stack">
        {pictured && <PictureField {...at("picture")} label={say.form.picture} />}
        <Words {...at("flavour_ja")} limit={limit} label={say.form.japaneseFlavour} />
        <Words {...at("flavour_en")} limit={limit} label={say.form.englishFlavour} />
      </div>
    </Folded>
  );
}
