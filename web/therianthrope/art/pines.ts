/** The outline of a pine wood along `ground`, filled downwards. The same seed gives the same wood. */
export function pines(width: number, ground: number, height: number, seed: number): string {
  let path = `M0 ${ground + 200}V${ground}`;
  for (let x = 0, tree = seed; x < width; tree++) {
    const tall = Math.round(height * (0.55 + (tree * 37 % 11) / 22)) / 3;
    const step = tall / 2;
    path += `l${step} ${-tall}h${-step / 2}l${step} ${-tall}h${-step / 2}l${step * 0.75} ${-tall}`;
    path += `l${step * 0.75} ${tall}h${-step / 2}l${step} ${tall}h${-step / 2}l${step} ${tall}`;
    x += step * 3.5;
  }
  return `${path}v200Z`;
}
