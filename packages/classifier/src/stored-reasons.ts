// Rewords the reasons in earlier releases' folders. They quote one alert's figures, where a target shows those of all its alerts.
// The patterns match stored text, so they never change.

const REWORDED: [released: RegExp, current: string][] = [
  [/(?:a first detection|\d[\d,]* detections(?: over .+| in one night)?)$/, "its record of detections"],
  [/no earlier point in its band$|a change of [\d.]+ mag.*/, "the shape of its light curve"],
  [/(a smooth|an erratic) change of [\d.]+ mag.*/, "$2 light curve"],
  [/a change of colour g − r = .+/, "its colour"],
  [/(a galaxy|a star-like source) [\d.]+″ away$/, "its distance from the nearest catalogued source, $2"],
  [/a source [\d.]+″ away$/, "its distance from the nearest catalogued source"],
  [/on a source with g − r = .+/, "the colour of the source under it"],
  [/g − r = \S+ is redder than most quasars$/, "on a source redder than most quasars"],
  [/[\d.]+″ from the nearest reference source$/, "its distance from the nearest reference source"],
  [/(.+ nJy in the reference, )?now (brighter|fainter)$/, "$2$3 than the reference"],
  [
    /(?:it has been detected \d+ times at this position|its detections span \d+\.\d days)$/,
    "it has stayed in one place",
  ],
  [/its detections span \d+ days$/, "it was detected here in an earlier year"],
  [/the reference's (\S+) nJy is within the noise$/, "the reference has only $2 nJy at this position"],
];
const CLAUSES = REWORDED.map(
  ([{ source }, current]) => [new RegExp(`^(against: )?(?:${source})`), `$1${current}`] as const,
);

/** Stored reasons in today's wording. Those that have it already come back unchanged. */
export function currentReasons(stored: readonly string[]): string[] {
  const current = stored.map((reason) => {
    const found = CLAUSES.find(([released]) => released.test(reason));
    return found ? reason.replace(...found) : reason;
  });
  return [...new Set(current)];
}
