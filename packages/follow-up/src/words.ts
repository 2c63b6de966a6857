// How a target's measurements read, on the page and in what is taken away.
import { MJD_AT_UNIX_ZERO, oneLine } from "@aab/core";
import type { Observing, Visibility } from "@aab/sky/shapes";
import type { Facts } from "@aab/triage/choices";
import type { Known, Target } from "@aab/triage/shortlist";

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

export function riseText({ rise, riseIsLimit }: Pick<Facts, "rise" | "riseIsLimit">): string | null {
  if (rise === null) return null;
  const rate = `${Math.abs(rise).toFixed(2)} mag/day`;
  // A lower limit on the rise is an upper limit on the fading.
  if (rise < 0) return `fading ${riseIsLimit ? "at most " : ""}${rate}`;
  return `rising ${riseIsLimit ? "at least " : ""}${rate}`;
}

export function ageText(days: number): string {
  if (days === 0) return "new";
  if (days < 1 / 24) return `${Math.round(days * 1440)} min`;
  return days < 1 ? `${(days * 24).toFixed(1)} h` : `${days.toFixed(days < 100 ? 1 : 0)} days`;
}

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
