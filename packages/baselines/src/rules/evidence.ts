import { type Metadata, NO_MEASUREMENT, partATruth } from "@aab/surveys/ztf-only";
import type { PanelMeasures } from "../pixels/measure-panels.ts";

/** One thing that was seen, as a clause, and where. */
export interface Finding {
  from: "fields" | "pixels";
  text: string;
}

/**
 * What the rules may weigh: never the object ID or the date. An unknown number is NaN,
 * so that every comparison with it is false and no rule rests on it.
 */
export interface Evidence {
  isNegative: boolean;
  magpsf: number;
  sigmapsf: number;
  fwhm: number;
  classtar: number;
  chinr: number;
  sharpnr: number;
  ndethist: number;
  deltajd: number;
  nmtchps: number;
  /** The nearest Pan-STARRS1 source. Its distance is infinite if there is none within 30″. */
  match: { distance: number; starScore: number; magnitude: number; colour: number };
  pixels: PanelMeasures | null;
}

export function gatherEvidence(fields: Metadata, pixels: PanelMeasures | null): Evidence {
  const magnitudes = [fields.srmag1, fields.simag1, fields.sgmag1, fields.szmag1].map(measured);
  return {
    isNegative: partATruth(fields).subtraction_sign === "negative",
    magpsf: measured(fields.magpsf),
    sigmapsf: measured(fields.sigmapsf),
    fwhm: measured(fields.fwhm),
    classtar: measured(fields.classtar),
    chinr: measured(fields.chinr),
    sharpnr: measured(fields.sharpnr),
    ndethist: measured(fields.ndethist),
    deltajd: measured(fields.deltajd),
    nmtchps: measured(fields.nmtchps),
    match: {
      distance: fields.distpsnr1 === NO_MEASUREMENT ? Number.POSITIVE_INFINITY : measured(fields.distpsnr1),
      starScore: measured(fields.sgscore1),
      magnitude: magnitudes.find(Number.isFinite) ?? Number.NaN,
      colour: measured(fields.sgmag1) - measured(fields.srmag1),
    },
    pixels,
  };
}

function measured(value: number | null): number {
  return value === null || value === NO_MEASUREMENT ? Number.NaN : value;
}

export function inFields(holds: boolean, text: string): Finding[] {
  return holds ? [{ from: "fields", text }] : [];
}

export function inPixels(
  { pixels }: Evidence,
  holds: (pixels: PanelMeasures) => boolean,
  text: (pixels: PanelMeasures) => string,
): Finding[] {
  return pixels && holds(pixels) ? [{ from: "pixels", text: text(pixels) }] : [];
}

/** The findings of every clue, or none if any clue has none. */
export function allOf(...clues: Finding[][]): Finding[] {
  return clues.every((findings) => findings.length > 0) ? clues.flat() : [];
}

export function anyOf(...clues: Finding[][]): Finding[] {
  return clues.flat();
}

export function unless(objections: Finding[], findings: Finding[]): Finding[] {
  return objections.length > 0 ? [] : findings;
}
