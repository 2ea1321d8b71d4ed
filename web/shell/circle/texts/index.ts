import { catalogue } from "../../kit/catalogue.ts";
import { en } from "./en.ts";
import { ja } from "./ja.ts";

export const say = catalogue({ en, ja });
