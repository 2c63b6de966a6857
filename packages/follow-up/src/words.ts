// How a target's measurements read, on the page and in what is taken away.
import { type Known, MJD_AT_UNIX_ZERO, oneLine } from "@aab/core";
import type { Observing, Visibility } from "@aab/sky/shapes";
import { type Facts, fixed } from "@aab/triage/choices";
import type { Target } from "@aab/triage/shortlist";
import { directionOf, FLAGS } from "@aab/triage/terms";

export const SIMULATED_WARNING = "SIMULATED. These targets are not on the sky. Do not observe them.";

/** Such as "2025-03-14 07:56 UTC". */
export const dateOfMjd = (mjd: number) =>
  `${new Date(Math.round((mjd - MJD_AT_UNIX_ZERO) * 86_400) * 1000).toISOString().slice(0, 16).replace("T", " ")} UTC`;

export const clockOf = (iso: string) => iso.slice(11, 16);

export function magnitudeText({
  band,
  magnitude,
  magnitudeError,
}: Pick<Facts, "band" | "magnitude" | "magnitudeError">): string | null {
  if (magnitude === null) return null;
  return `${band ? `${band} = ` : ""}${magnitude.toFixed(2)}${magnitudeError === null ? "" : ` ± ${magnitudeError.toFixed(2)}`}`;
}

/** With a true minus sign. */
export const signed = (value: number, decimals: number) => String(fixed(value, decimals)).replace("-", "−");

export function trendText(facts: Pick<Facts, "rise" | "riseError" | "riseIsLimit">): string | null {
  const { rise, riseError, riseIsLimit } = facts;
  if (rise === null) return null;
  const direction = directionOf(facts);
  // One digit of the error, or two if rounding it would make the rate look significant.
  const decimals = Math.min(4, Math.max(2, Math.ceil(-Math.log10((riseError ?? Math.abs(rise)) / 3))));
  const rate = Math.abs(rise).toFixed(decimals);
  if (riseIsLimit || riseError === null)
    return direction ? `${direction} at least ${rate} mag/day` : "no clear trend";
  const fit = `${rate} ± ${riseError.toFixed(decimals)} mag/day`;
  return direction ? `${direction} ${fit}` : `no clear trend (${fit})`;
}

function spanText(days: number): string {
  if (days < 1 / 24) return `${Math.round(days * 1440)} min`;
  return days < 1 ? `${(days * 24).toFixed(1)} h` : `${days.toFixed(days < 100 ? 1 : 0)} days`;
}

export function ageText(
  { age, ageIsLimit }: Pick<Facts, "age" | "ageIsLimit">,
  isBrief = false,
): string | null {
  if (age === null) return null;
  if (age === 0) return ageIsLimit ? `first seen${isBrief ? "" : ", onset unknown"}` : "new";
  return ageIsLimit ? `${isBrief ? "≥" : "at least"} ${spanText(age)}` : spanText(age);
}

export const peakText = ({ peak }: Pick<Target, "peak">) =>
  peak && `${peak.band} = ${peak.magnitude.toFixed(2)}`;

export const flagsText = ({ flags }: Target) => flags.map((flag) => FLAGS[flag]).join("; ");

const HOSTS = { galaxy: "a galaxy", star: "a star", source: "a galaxy or a star", none: "none seen" };

/** What else is measured of an object, by heading. `when` puts a time in words. */
export function detailsOf(
  target: Omit<Target, "montage">,
  when: (mjd: number) => string,
): Record<string, string | null> {
  const { lastLimit, colour, colourError, host, hostOffset, redshift, absoluteMagnitude } = target;
  const luminosity = absoluteMagnitude === null ? "" : `, peak M = ${signed(absoluteMagnitude, 1)}`;
  return {
    "Limit before onset":
      lastLimit && `${lastLimit.band} > ${lastLimit.magnitude.toFixed(2)} ${when(lastLimit.mjd)}`,
    "g − r":
      colour === null
        ? null
        : `${signed(colour, 2)}${colourError === null ? "" : ` ± ${colourError.toFixed(2)}`}`,
    Host: host ? HOSTS[host] : null,
    "Host offset": hostOffset === null ? null : `${hostOffset.toFixed(1)} arcsec`,
    Redshift: redshift === null ? null : `${Number(redshift.toPrecision(3))}${luminosity}`,
  };
}

export const otherIdsOf = ({ ids, oid }: Pick<Target, "ids" | "oid">) => ids.filter((id) => id !== oid);

export function knownText({ catalogue, name, type, arcsec }: Known): string {
  return oneLine(
    `${name ?? "an entry"} in ${catalogue} (${type ?? "not classified"}${arcsec === null ? "" : `, ${arcsec.toFixed(1)} arcsec away`})`,
  );
}

const TWILIGHTS: Record<number, string> = {
  [-12]: "between nautical twilights",
  [-6]: "between civil twilights",
};

export function nightText({ site, night, start, end, twilight, moonIllumination }: Observing): string {
  const hours = `${clockOf(start)} to ${clockOf(end)} UTC`;
  const dark =
    twilight === undefined
      ? `dark from ${hours}`
      : `never fully dark, ${hours} ${TWILIGHTS[twilight] ?? "between sunset and sunrise"}`;
  return `${site.name}, night of ${night}: ${dark}, Moon ${Math.round(100 * moonIllumination)}% lit`;
}

export function visibilityText({ bestAirmass, bestTime, hoursUp, moonDistance }: Visibility): string {
  const moon = `${moonDistance.toFixed(0)}° from the Moon`;
  if (bestAirmass === null) return `below the horizon all night, ${moon}`;
  return `best airmass ${bestAirmass.toFixed(2)} at ${clockOf(bestTime)} UTC, ${hoursUp.toFixed(1)} h above 30°, ${moon}`;
}

/** Whether the alert's magnitude measures a deficit of light. */
export function isNegative({ lightCurve, mjd }: Pick<Target, "lightCurve" | "mjd">): boolean {
  const own = lightCurve.findLast((point) => point.kind === "detection" && point.mjd <= mjd + 1e-4);
  return own?.kind === "detection" && own.flux < 0;
}
