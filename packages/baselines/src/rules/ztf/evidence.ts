import { recordOf } from "@aab/core";
import type { PanelMeasures } from "@aab/imaging/measures";
import { NO_MEASUREMENT, ZTF, type ZtfMetadata } from "@aab/surveys";

const NUMBERS = [
  "magpsf",
  "sigmapsf",
  "fwhm",
  "classtar",
  "chinr",
  "sharpnr",
  "ndethist",
  "deltajd",
  "nmtchps",
] as const;

/**
 * What the rules may weigh: never the object ID or the date. An unknown number is NaN,
 * so that every comparison with it is false and no rule rests on it.
 */
export interface Evidence extends Record<(typeof NUMBERS)[number], number> {
  isNegative: boolean;
  /** The nearest Pan-STARRS1 source. Its distance is infinite if there is none within 30″. */
  match: { distance: number; starScore: number; magnitude: number; colour: number };
  pixels: PanelMeasures | null;
}

export function gatherEvidence(fields: ZtfMetadata, pixels: PanelMeasures | null): Evidence {
  const magnitudes = [fields.srmag1, fields.simag1, fields.sgmag1, fields.szmag1].map(measured);
  return {
    isNegative: ZTF.partATruth(fields).subtraction_sign === "negative",
    ...recordOf(NUMBERS, (name) => measured(fields[name])),
    match: {
      distance: fields.distpsnr1 === NO_MEASUREMENT ? Number.POSITIVE_INFINITY : measured(fields.distpsnr1),
      starScore: measured(fields.sgscore1),
      magnitude: magnitudes.find(Number.isFinite) ?? Number.NaN,
      colour: measured(fields.sgmag1) - measured(fields.srmag1),
    },
    pixels,
  };
}

function measured(value: number | null = null): number {
  return value === null || value === NO_MEASUREMENT ? Number.NaN : value;
}

export function describeFields({ magpsf, fwhm, ndethist, match }: Evidence): string[] {
  const nearest = Number.isFinite(match.distance) ? `${match.distance.toFixed(1)}″` : "over 30″";
  const clauses: [value: number, text: string][] = [
    [magpsf, `a change of magnitude ${magpsf.toFixed(2)}`],
    [fwhm, `a FWHM of ${fwhm.toFixed(1)} pixels`],
    [ndethist, `a detection count of ${ndethist}`],
    [match.distance, `${nearest} to the nearest Pan-STARRS1 source`],
  ];
  return clauses.filter(([value]) => !Number.isNaN(value)).map(([, text]) => text);
}
