import { language } from "../../../shell/kit/index.ts";

export const dated = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
