/** Styles honour this by themselves; animations made in script must ask. */
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
