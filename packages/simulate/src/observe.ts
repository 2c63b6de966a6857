// What the simulators of all surveys share.
import type { AlertClass, Place } from "@aab/core";
import { artifact } from "./artifacts.ts";
import { ALERT_THRESHOLD } from "./exposure.ts";
import type { Point } from "./paint.ts";
import type { Random } from "./random.ts";
import { activeNucleus, asteroid, supernova, variableStar } from "./real-objects.ts";
import type { SceneMaker } from "./scene.ts";

export const SCENES: Record<AlertClass, SceneMaker> = {
  SN: supernova,
  AGN: activeNucleus,
  VS: variableStar,
  asteroid,
  bogus: artifact,
};
export const FITS_COMMENT = "Simulated by aab. This is not an observation.";

/** As in a survey, a scene whose candidate measures below the threshold raises no alert. */
export function untilDetected<Seen extends { photometry: { signalToNoise: number } }>(
  observe: () => Seen,
): Seen {
  while (true) {
    const seen = observe();
    if (seen.photometry.signalToNoise >= ALERT_THRESHOLD) return seen;
  }
}

export function drawIds(random: Random): { oid: string; candid: string } {
  return {
    oid: `SIM${drawText(random, "bcdfghjklmnpqrstvwxz", 11)}`,
    candid: drawText(random, "123456789", 18),
  };
}

/** The candidate's place inside the central pixel. */
export function drawOffset(random: Random): Point {
  return { x: random.between(-0.49, 0.49), y: random.between(-0.49, 0.49) };
}

/** Even over the sky between two declinations. */
export function drawPosition(random: Random, south: number, north: number): Omit<Place, "mjd"> {
  const sine = (degrees: number) => Math.sin((degrees * Math.PI) / 180);
  const dec = (Math.asin(random.between(sine(south), sine(north))) * 180) / Math.PI;
  return rounded({ ra: random.between(0, 360), dec }, 6);
}

function drawText(random: Random, alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(random.integer(0, alphabet.length - 1))).join("");
}

/** Math functions may differ in their last bit between builds, and fields are hashed. */
export function rounded<Name extends string>(
  values: Record<Name, number>,
  decimals: number,
): Record<Name, number> {
  const result = { ...values };
  for (const name in result) result[name] = Number(result[name].toFixed(decimals)) || 0;
  return result;
}
