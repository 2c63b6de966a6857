import { gatherZtfEvidence, isUnlikeQuasar } from "@aab/baselines/rules";
import { counted } from "@aab/core";
import { percentile, type Stamp, type Triplet } from "@aab/imaging";
import { measureDifference, measureReference, SkyMap } from "@aab/imaging/measures";
import { canExplain, fluxOfMagnitude, magnitudeOfFlux, type ZtfMetadata } from "@aab/surveys";
import { HISTORY } from "./history.ts";
import { counterpartTopic, residualTopic } from "./pictures.ts";
import type { Sighting } from "./sighting.ts";
import { clauses, isMeasured, measured, NONE, shown, type Topic } from "./topic.ts";

/** Pan-STARRS1 is searched this far, in arcsec. */
const SEARCHED = 30;
/** A source further off than this is a neighbour, whose brightness and colour say nothing of the candidate. */
const UNDER = 2;
const SCORED_REAL = 0.5;

const inReference = ({ reference }: Triplet<Stamp>) => measureReference(new SkyMap(reference));
const inDifference = ({ difference }: Triplet<Stamp>) => measureDifference(new SkyMap(difference));

function matchDistance(seen: Sighting): number {
  const distance = seen.shown("distpsnr1");
  return distance < 0 ? SEARCHED : distance;
}

/** `value` of the source under the candidate. */
function ifUnder(seen: Sighting, value: number): number {
  const distance = matchDistance(seen);
  if (Number.isNaN(distance)) return distance;
  return distance <= UNDER ? value : NONE;
}

const matchMagnitude = (seen: Sighting) =>
  ["srmag1", "simag1", "sgmag1", "szmag1"].map((name) => seen.shown(name)).find(isMeasured) ?? Number.NaN;

function matchColour(seen: Sighting, blue: string, red: string): number {
  const [bluer, redder] = [seen.shown(blue), seen.shown(red)];
  return ifUnder(seen, isMeasured(bluer) && isMeasured(redder) ? bluer - redder : Number.NaN);
}

const outshining = (seen: Sighting) => ifUnder(seen, matchMagnitude(seen) - seen.shown("magpsf"));

/** A quasar's colours run evenly from band to band. A star that varies a lot has a different brightness in each. */
function unevenness(seen: Sighting): number {
  const [gr = 0, ri = 0, iz = 0] = [
    matchColour(seen, "sgmag1", "srmag1"),
    matchColour(seen, "srmag1", "simag1"),
    matchColour(seen, "simag1", "szmag1"),
  ];
  return ifUnder(seen, Math.abs(gr - ri) + Math.abs(ri - iz));
}

const CATALOGUED_BANDS = { g: "sgmag1", r: "srmag1" };
/** The catalogue and the reference differ, so a deep fade could otherwise leave no light at all. */
const LEAST_LIGHT = 0.1;

/** In magnitudes, the median step in the source's whole light between detections in one band. */
function flicker(seen: Sighting): number {
  if (!seen.curve) return Number.NaN;
  const { detections } = seen;
  const steps: number[] = [];
  for (const [band, field] of Object.entries(CATALOGUED_BANDS)) {
    if (!isMeasured(ifUnder(seen, seen.shown(field)))) continue;
    const steady = fluxOfMagnitude(seen.shown(field));
    const magnitudes = detections
      .filter((point) => point.band === band)
      .map(({ flux }) => magnitudeOfFlux(Math.max(steady + flux, LEAST_LIGHT * steady)));
    for (let at = 1; at < magnitudes.length; at++)
      steps.push(Math.abs((magnitudes[at] as number) - (magnitudes[at - 1] as number)));
  }
  return steps.length > 0 ? percentile(Float64Array.from(steps), 50) : NONE;
}

/** The rules' own test, which holds on nights that the labels do not cover. */
const starSigns = ({ alert }: Sighting) =>
  isUnlikeQuasar(gatherZtfEvidence(alert.metadata as ZtfMetadata, null));

function sign({ alert: { metadata } }: Sighting): number {
  const { isdiffpos = null } = metadata;
  return isdiffpos === null ? Number.NaN : isdiffpos === "t" || isdiffpos === "1" ? 1 : -1;
}

function realBogus(seen: Sighting): number {
  return isMeasured(seen.field("drb")) ? seen.field("drb") : seen.field("rb");
}

/** The difference stamp tells only what is bogus, so it is not worth unpacking for an alert that is scored as real. */
function unlessScoredReal({ from, features, say }: Topic): Topic {
  const isReal = (seen: Sighting) => realBogus(seen) >= SCORED_REAL;
  const readers = Object.entries(features).map(([name, read]) => [
    name,
    (seen: Sighting) => (isReal(seen) ? NONE : read(seen)),
  ]);
  return { from, features: Object.fromEntries(readers), say: (seen) => (isReal(seen) ? null : say(seen)) };
}

export const ZTF_TOPICS: Topic[] = [
  ...HISTORY,
  {
    from: "prompt",
    features: {
      matchDistance,
      starScore: (seen) => seen.shown("sgscore1"),
      starScoreUnder: (seen) => ifUnder(seen, seen.shown("sgscore1")),
    },
    say(seen) {
      const [distance, score] = [matchDistance(seen), seen.shown("sgscore1")];
      if (distance >= SEARCHED) return `no catalogued source within ${SEARCHED}″`;
      const kind = score > 0.5 ? ", a star-like source" : score >= 0 && score < 0.5 ? ", a galaxy" : "";
      return clauses([distance, () => `its distance from the nearest catalogued source${kind}`]);
    },
  },
  {
    from: "prompt",
    features: { matchMagnitude: (seen) => ifUnder(seen, matchMagnitude(seen)), outshining },
    say: (seen) =>
      clauses([
        outshining(seen),
        (by) =>
          `${Math.abs(by).toFixed(1)} mag ${by > 0 ? "brighter" : "fainter"} than the source under it (${matchMagnitude(seen).toFixed(1)})`,
      ]),
  },
  {
    from: "prompt",
    features: {
      matchGMinusR: (seen) => matchColour(seen, "sgmag1", "srmag1"),
      matchRMinusI: (seen) => matchColour(seen, "srmag1", "simag1"),
      matchGMinusI: (seen) => matchColour(seen, "sgmag1", "simag1"),
      unevenness,
      matchIMinusZ: (seen) => matchColour(seen, "simag1", "szmag1"),
    },
    say: (seen) =>
      clauses([matchColour(seen, "sgmag1", "srmag1"), () => "the colour of the source under it"]),
  },
  {
    from: "prompt",
    features: shown("chinr", "sharpnr"),
    say: (seen) =>
      clauses([
        seen.shown("sharpnr"),
        (sharpness) =>
          `${sharpness > 0.1 ? "an extended" : sharpness < -0.1 ? "a sharp" : "a point-like"} reference source (sharpness ${sharpness.toFixed(2)})`,
      ]),
  },
  {
    from: "prompt",
    features: shown("nmtchps"),
    say: (seen) =>
      clauses([
        seen.shown("nmtchps"),
        (count) => `${counted(count, "catalogued source")} within ${SEARCHED}″`,
      ]),
  },
  {
    from: "prompt",
    features: { sign },
    say: (seen) =>
      clauses([sign(seen), (value) => `${value > 0 ? "brighter" : "fainter"} than the reference`]),
  },
  {
    from: "prompt",
    features: {
      ...shown("magpsf", "sigmapsf"),
      // Sky noise alone gives an error in proportion to 10^(0.4 × magnitude), so a poor fit stands out.
      errorForMagnitude: (seen) =>
        2.5 * Math.log10(Math.max(1e-3, seen.shown("sigmapsf"))) - seen.shown("magpsf"),
    },
    say: (seen) =>
      clauses(
        [seen.shown("magpsf"), (magnitude) => `magnitude ${magnitude.toFixed(1)}`],
        [seen.shown("sigmapsf"), (error) => `error ${error.toFixed(2)}`],
      ),
  },
  {
    from: "prompt",
    features: shown("fwhm", "classtar"),
    say: (seen) =>
      clauses(
        [seen.shown("fwhm"), (width) => `a FWHM of ${width.toFixed(1)} pixels`],
        [seen.shown("classtar"), (score) => `stellarity ${score.toFixed(2)}`],
      ),
  },
  counterpartTopic(inReference, measured(inReference, "referenceNoise")),
  unlessScoredReal(residualTopic(inDifference, measured(inDifference, "line", "residualSpike"))),
  {
    from: "packet",
    features: { flicker },
    say: (seen) =>
      clauses([flicker(seen), (step) => `its whole light moves ${step.toFixed(2)} mag between detections`]),
  },
  {
    from: "packet",
    // Capped, since drb and rb agree only on what is bogus. Above that, the value would tell which one a packet has.
    features: { realBogus: (seen) => Math.min(SCORED_REAL, realBogus(seen)) },
    say: (seen) => clauses([realBogus(seen), (score) => `a real/bogus score of ${score.toFixed(2)}`]),
  },
  {
    from: "packet",
    features: {
      distnr: (seen) => seen.field("distnr"),
      overReference: (seen) => seen.field("magnr") - seen.shown("magpsf"),
    },
    say: (seen) => clauses([seen.field("distnr"), () => "its distance from the nearest reference source"]),
  },
  {
    from: "prompt",
    features: { starSigns: (seen) => ifUnder(seen, starSigns(seen).length) },
    say: (seen) =>
      clauses([ifUnder(seen, 0), () => starSigns(seen)[0]?.reason ?? "on a source that could be a quasar"]),
  },
];

/** In arcsec. */
const SAME_ASTEROID = 5;

export function ztfAsteroidMatch(seen: Sighting): string | null {
  const distance = seen.field("ssdistnr");
  const isNear = distance >= 0 && distance <= SAME_ASTEROID;
  return isNear && canExplain(seen.field("ssmagnr"), seen.shown("magpsf"))
    ? `a known asteroid ${distance.toFixed(1)}″ away`
    : null;
}
