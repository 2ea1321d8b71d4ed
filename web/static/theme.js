// Runs before the first paint, so that a dark page does not open with a white flash.
if (matchMedia("(prefers-color-scheme: dark)").matches) {
  document.documentElement.dataset.theme = "dark";
}
