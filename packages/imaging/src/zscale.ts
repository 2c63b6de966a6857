// IRAF's display limits, with the constants that astropy's ZScaleInterval uses.
const SAMPLES = 1000;
const CONTRAST = 0.25;
const REJECTION_SIGMAS = 2.5;
const MOST_ROUNDS = 5;

/** Fits a line to the sorted pixels, rejecting outliers, and spreads the greys over its run. */
export function zscaleLimits(pixels: Float64Array): [low: number, high: number] {
  const stride = Math.max(1, Math.floor(pixels.length / SAMPLES));
  const samples = Array.from(
    pixels
      .filter((_, index) => index % stride === 0)
      .slice(0, SAMPLES)
      .sort(),
  );
  const count = samples.length;
  const [lowest = 0, highest = 0] = [samples[0], samples.at(-1)];
  const fewest = Math.max(5, Math.floor(count / 2));
  const spread = Math.max(1, Math.floor(count / 100));

  let kept = [...samples.keys()];
  let slope = 0;
  for (
    let round = 0, before = count + 1;
    round < MOST_ROUNDS && kept.length < before && kept.length >= fewest;
    round++
  ) {
    const line = fitLine(kept, samples);
    const keptSet = new Set(kept);
    const bad = samples.map(
      (value, x) => !keptSet.has(x) || Math.abs(value - line.at(x)) > REJECTION_SIGMAS * line.scatter,
    );
    // An outlier's neighbours go with it.
    const nearBad = (x: number) =>
      bad.slice(Math.max(0, x - Math.floor(spread / 2)), x + Math.ceil(spread / 2)).includes(true);
    before = kept.length;
    slope = line.slope / CONTRAST;
    kept = kept.filter((x) => !nearBad(x));
  }
  if (kept.length < fewest) return [lowest, highest];

  const centre = Math.floor((count - 1) / 2);
  const median = ((samples[centre] ?? 0) + (samples[Math.floor(count / 2)] ?? 0)) / 2;
  return [
    Math.max(lowest, median - (centre - 1) * slope),
    Math.min(highest, median + (count - centre) * slope),
  ];
}

function fitLine(
  xs: readonly number[],
  values: readonly number[],
): { slope: number; scatter: number; at(x: number): number } {
  const mean = (term: (x: number, y: number) => number) =>
    xs.reduce((sum, x) => sum + term(x, values[x] ?? 0), 0) / xs.length;
  const [meanX, meanY] = [mean((x) => x), mean((_, y) => y)];
  const slope = mean((x, y) => (x - meanX) * (y - meanY)) / mean((x) => (x - meanX) ** 2);
  const at = (x: number) => meanY + slope * (x - meanX);
  return { slope, at, scatter: Math.sqrt(mean((x, y) => (y - at(x)) ** 2)) };
}
