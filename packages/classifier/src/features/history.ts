// What an object has done before, which means the same in every survey.

import type { LightCurveFeatures } from "@aab/surveys/light-curve";
import type { Sighting } from "./sighting.ts";
import { clauses, NONE, type Reader, type Topic } from "./topic.ts";

// Beyond these, a history tells only how long the survey had run, which is the date.
const LONGEST_DAYS = 365;
const MOST_DETECTIONS = 200;

const inCurve = (...names: (keyof LightCurveFeatures)[]): Record<string, Reader> =>
  Object.fromEntries(
    names.map((name) => [name, ({ curve }: Sighting) => (curve ? (curve[name] ?? NONE) : Number.NaN)]),
  );

export const HISTORY: Topic[] = [
  {
    from: "prompt",
    features: {
      detectionsEver: (seen) => Math.min(MOST_DETECTIONS, seen.shown("ndethist")),
      ageDays: (seen) => Math.min(LONGEST_DAYS, seen.shown("deltajd")),
      detectionsPerDay: (seen) =>
        Math.min(MOST_DETECTIONS, seen.shown("ndethist")) /
        (1 + Math.min(LONGEST_DAYS, seen.shown("deltajd"))),
    },
    say: (seen) => clauses([seen.shown("ndethist"), () => "its record of detections"]),
  },
  {
    from: "packet",
    features: {
      ...inCurve("negativeShare"),
      signChangeShare: ({ curve }) =>
        curve ? curve.signChanges / Math.max(1, curve.detections - 1) : Number.NaN,
    },
    say: ({ curve }) =>
      clauses([
        curve?.negativeShare ?? NONE,
        (share) =>
          share === 0
            ? "no detection fainter than the reference"
            : `${Math.round(100 * share)}% of recent detections fainter than the reference`,
      ]),
  },
  {
    from: "packet",
    features: inCurve("amplitude", "riseRate", "fadeRate", "roughness", "scatter", "detectedShare"),
    say({ curve }) {
      if (!curve) return null;
      const { amplitude, roughness } = curve;
      if (amplitude === null || roughness === null) return "the shape of its light curve";
      return `${roughness < 1 ? "a smooth" : "an erratic"} light curve`;
    },
  },
  {
    from: "packet",
    features: inCurve("colour"),
    say: ({ curve }) => clauses([curve?.colour ?? NONE, () => "its colour"]),
  },
];
