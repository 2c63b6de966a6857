// What an object has done before, which means the same in every survey.

import { counted } from "@aab/core";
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

function span(days: number): string {
  if (days > LONGEST_DAYS) return ` over ${(days / 365.25).toFixed(1)} years`;
  if (days >= 0.5) return ` over ${counted(Math.round(days), "day")}`;
  return days > 0 ? " in one night" : "";
}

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
    say: (seen) =>
      clauses([
        seen.shown("ndethist"),
        (count) =>
          count <= 1 ? "a first detection" : counted(count, "detection") + span(seen.shown("deltajd")),
      ]),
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
      const { amplitude, roughness, riseRate, fadeRate } = curve;
      if (amplitude === null) return "no earlier point in its band";
      const manner = roughness === null ? "a" : roughness < 1 ? "a smooth" : "an erratic";
      const [trend, rate] = fadeRate === null ? ["rising", riseRate] : ["fading", fadeRate];
      const pace =
        rate !== null && rate >= 0.005 && manner !== "an erratic"
          ? `, ${trend} ${rate.toFixed(2)} mag a day`
          : "";
      return `${manner} change of ${amplitude.toFixed(1)} mag${pace}`;
    },
  },
  {
    from: "packet",
    features: inCurve("colour"),
    say: ({ curve }) =>
      clauses([curve?.colour ?? NONE, (colour) => `a change of colour g − r = ${colour.toFixed(1)}`]),
  },
];
