/** The parts that boards share with the shell. */

export { catalogue } from "./catalogue.ts";
export { useTyping } from "./focus.ts";
export { Icon } from "./icon.tsx";
export { dated, language, listed, pick, serverLanguage } from "./language.ts";
export { reducedMotion } from "./motion.ts";
export { ConfirmBar, Prompt } from "./prompt.tsx";
export { shape } from "./screen.ts";
export { SeatBadge, seatClass, SeatMark, SeatShape } from "./seat.tsx";
export { Sheet } from "./sheet.tsx";
export { toast } from "./toast.tsx";
