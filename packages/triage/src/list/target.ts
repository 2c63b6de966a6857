import type { AlertClass, FluxPoint } from "@aab/core";
import { LIMIT_IN_ERRORS } from "@aab/core";
import { renderMontage } from "@aab/imaging";
import { galacticLatitude } from "@aab/sky/galactic";
import { magnitudeOfFlux, quantityIn, surveyNamed } from "@aab/surveys";
import { type Candidate, readKept } from "../folder/candidates.ts";
import type { Target } from "../shortlist.ts";

/** Within a night, a rate would be mostly noise. */
const LEAST_DAYS = 0.5;

/** The last point of the alert's band that is at least half a day older, a detection or a limit that the alert is brighter than. */
export function riseOf(
  lightCurve: readonly FluxPoint[],
  now: { mjd: number; band: string | null; magnitude: number | null },
): Pick<Target, "rise" | "riseIsLimit"> {
  const { mjd, band, magnitude } = now;
  const earlier = lightCurve.filter((point) => point.band === band && point.mjd <= mjd - LEAST_DAYS);
  const rate = (point: FluxPoint, flux: number) =>
    (magnitudeOfFlux(flux) - Number(magnitude)) / (mjd - point.mjd);
  const isSeen = (point: FluxPoint) =>
    point.kind === "detection" ||
    (point.kind === "forced" && point.flux > LIMIT_IN_ERRORS * (point.error ?? Infinity));
  const seen = earlier.findLast(isSeen);
  // The two magnitudes of a source that changed its sign cannot be compared.
  const isNowPositive = !lightCurve.some(
    (point) => point.kind === "detection" && point.mjd === mjd && point.flux < 0,
  );
  if (magnitude === null || !isNowPositive) return { rise: null, riseIsLimit: false };
  if (seen && seen.kind !== "limit")
    return { rise: seen.flux > 0 ? rate(seen, seen.flux) : null, riseIsLimit: false };
  const fromLimits = earlier.map((point) =>
    rate(point, point.kind === "limit" ? point.limit : LIMIT_IN_ERRORS * (point.error ?? Number.NaN)),
  );
  const least = Math.max(...fromLimits.filter(Number.isFinite));
  return least > 0 ? { rise: least, riseIsLimit: true } : { rise: null, riseIsLimit: false };
}

export async function targetOf(
  candidate: Candidate,
  sought: AlertClass,
  more: Pick<Target, "rank" | "opinion" | "known" | "visibility">,
): Promise<Target> {
  const { oid, candid, ra, dec, mjd, magnitude, probabilities } = candidate;
  const survey = surveyNamed(candidate.survey);
  const { metadata, details, stamps, reasons } = readKept(candidate);
  const { filter_band: band, sigmapsf } = survey.partATruth(metadata);
  const { lightCurve } = details;
  const montage = await renderMontage(stamps, stamps, undefined, survey.layout);
  return {
    rank: more.rank,
    survey: survey.name,
    oid,
    ids: [oid],
    riseError: null,
    trend: null,
    ageIsLimit: false,
    peak: null,
    lastLimit: null,
    colour: null,
    colourError: null,
    hostOffset: null,
    redshift: null,
    absoluteMagnitude: null,
    flags: [],
    standing: "",
    byRules: false,
    candid,
    ra,
    dec,
    mjd,
    galacticLatitude: galacticLatitude(candidate),
    band,
    magnitude,
    magnitudeError: Number(sigmapsf) > 0 ? sigmapsf : null,
    ...riseOf(lightCurve, { mjd, band, magnitude }),
    age: quantityIn(metadata, survey, "span"),
    detections: lightCurve.filter(({ kind }) => kind === "detection").length,
    probability: probabilities[sought],
    probabilities,
    reasons,
    opinion: more.opinion,
    known: more.known,
    visibility: more.visibility,
    links: survey.brokerPages(candidate, () => details),
    lightCurve,
    montage: Buffer.from(montage).toString("base64"),
  };
}
