export const classNames = (...names: unknown[]) => names.filter(Boolean).join(" ");
