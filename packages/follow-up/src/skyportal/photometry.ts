// A light curve as SkyPortal takes it.
import type { FluxPoint, SurveyName } from "@aab/core";
import { magnitudeOfFlux, surveyNamed } from "@aab/surveys";
import type { Target } from "@aab/triage/shortlist";
import { type HeldPoint, ORIGIN } from "./held.ts";

/** What SkyPortal takes a limit for, unless it is told. */
const PORTALS_SIGMA = 3;

/** `sigma` counts only for a limit. */
type Outgoing = FluxPoint & { sigma: number };

const SAME_IMAGE_SECONDS = 2;
const isSameTime = (a: number, b: number, seconds = 0) =>
  Math.abs((b - a) * 86_400 - seconds) < SAME_IMAGE_SECONDS;

const PREFERENCE = ["detection", "forced", "limit"];

/** A list of format 1 has a forced flux beside the detection or the limit of the same image. */
function onePerImage(lightCurve: readonly FluxPoint[]): FluxPoint[] {
  // SkyPortal takes no flux without an error.
  const usable = lightCurve.filter((point) => point.kind === "limit" || (point.error ?? 0) > 0);
  const outranks = (a: FluxPoint, b: FluxPoint) =>
    a.band === b.band && isSameTime(a.mjd, b.mjd) && PREFERENCE.indexOf(a.kind) < PREFERENCE.indexOf(b.kind);
  return usable.filter((point) => !usable.some((other) => outranks(other, point)));
}

export function pointsBySurvey({ survey, lightCurve }: Target): Map<SurveyName, FluxPoint[]> {
  const surveyOf = (point: Target["lightCurve"][number]) => point.survey ?? survey;
  const surveys = new Set([survey, ...lightCurve.map(surveyOf)]);
  return new Map(
    [...surveys].map((one) => [one, onePerImage(lightCurve.filter((point) => surveyOf(point) === one))]),
  );
}

/**
 * The points of images that the portal lacks, and our own that some of these groups cannot see yet.
 * The portal merges only exact copies, so no other point of an image that it has is sent.
 */
export function pointsToSend(
  survey: SurveyName,
  points: readonly FluxPoint[],
  held: readonly HeldPoint[],
  groups: readonly number[],
): Outgoing[] {
  const { filterPrefix, limitSigma, otherClockSeconds } = surveyNamed(survey).instrument;
  return points.flatMap((point) => {
    const errorAt = (sigma: number) => (point.kind === "limit" ? point.limit / sigma : Number(point.error));
    const isCopy = ({ origin, fluxerr }: HeldPoint, sigma: number) =>
      origin === ORIGIN && Math.abs(Number(fluxerr) / errorAt(sigma) - 1) < 1e-6;
    const ofImage = held.filter(
      ({ filter, mjd, origin }) =>
        filter === filterPrefix + point.band &&
        (isSameTime(point.mjd, mjd) || (origin !== ORIGIN && isSameTime(point.mjd, mjd, otherClockSeconds))),
    );
    // The portal may hold a limit of ours at either sigma, and only an exact copy shares it.
    const sigma = [limitSigma, PORTALS_SIGMA].find((one) => ofImage.every((old) => isCopy(old, one)));
    const isLacked = ofImage.every((old) => groups.some((id) => !old.groups.includes(id)));
    return sigma && isLacked ? { ...point, sigma } : [];
  });
}

/** Measurements go as fluxes, which keep their sign, and limits as magnitudes. */
export function uploadsOf(survey: SurveyName, points: readonly Outgoing[]): { mjd: number[] }[] {
  const measured = points.filter((point) => point.kind !== "limit");
  const limits = points.filter((point) => point.kind === "limit");
  const epochs = (some: readonly FluxPoint[]) => ({
    mjd: some.map(({ mjd }) => mjd),
    filter: some.map(({ band }) => surveyNamed(survey).instrument.filterPrefix + band),
    magsys: "ab",
    origin: ORIGIN,
  });
  const nulls = limits.map(() => null);
  return [
    {
      ...epochs(measured),
      flux: measured.map(({ flux }) => flux),
      fluxerr: measured.map(({ error }) => error),
      zp: magnitudeOfFlux(1),
    },
    {
      ...epochs(limits),
      mag: nulls,
      magerr: nulls,
      limiting_mag: limits.map(({ limit }) => magnitudeOfFlux(limit)),
      limiting_mag_nsigma: limits.map(({ sigma }) => sigma),
    },
  ].filter(({ mjd }) => mjd.length > 0);
}
