import { measureTurnedStamps } from "@aab/imaging/measures";
import { HISTORY } from "./history.ts";
import { counterpartTopic, residualTopic } from "./pictures.ts";
import type { Sighting } from "./sighting.ts";
import { clauses, measured, shown, type Topic } from "./topic.ts";

/** The change, as a share of itself and the reference's flux together. */
function changeShare(seen: Sighting): number {
  const change = seen.shown("psfFlux");
  return change / (Math.abs(change) + Math.max(0, seen.shown("templateFlux")));
}

function dipole({ alert: { metadata } }: Sighting): number {
  return typeof metadata.isDipole === "string" ? Number(metadata.isDipole === "t") : Number.NaN;
}

export const RUBIN_TOPICS: Topic[] = [
  ...HISTORY,
  {
    from: "prompt",
    features: { ...shown("templateFlux"), changeShare },
    say: (seen) =>
      clauses(
        [seen.shown("templateFlux"), (flux) => `${flux.toFixed(0)} nJy in the reference`],
        [changeShare(seen), (share) => `${share > 0 ? "brighter" : "fainter"} than the reference`],
      ),
  },
  {
    from: "prompt",
    features: shown("magpsf", "sigmapsf"),
    say: (seen) => clauses([seen.shown("magpsf"), (magnitude) => `magnitude ${magnitude.toFixed(1)}`]),
  },
  {
    from: "prompt",
    features: {
      ...shown("psfchi2", "trailLength"),
      widthOverSeeing: (seen) => seen.shown("fwhm") / seen.shown("seeing"),
      dipole,
    },
    say: (seen) =>
      dipole(seen) === 1
        ? "flagged as a dipole"
        : clauses(
            [seen.shown("fwhm"), (width) => `a FWHM of ${width.toFixed(1)}″`],
            [seen.shown("trailLength"), (length) => `a trail of ${length.toFixed(1)}″`],
          ),
  },
  counterpartTopic(
    measureTurnedStamps,
    measured(measureTurnedStamps, "counterpartCore", "counterpartCoreElongation", "counterpartCoreOffset"),
  ),
  residualTopic(measureTurnedStamps, measured(measureTurnedStamps, "residualCore", "residualCoreElongation")),
];

export function rubinAsteroidMatch({ alert }: Sighting): string | null {
  const id = alert.details?.fields.ssObjectId;
  return id === undefined || Number(id) === 0 ? null : "linked to a known asteroid";
}
