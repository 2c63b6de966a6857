import { type AlertDetails, recordOf } from "@aab/core";
import type { TurnedMeasures } from "@aab/imaging/measures";
import {
  MAGNITUDES_PER_E_FOLD,
  magnitudeOfFlux,
  NJY_PER_UJY,
  type RubinMetadata,
  type TemplateLight,
  templateLight,
} from "@aab/surveys";

const NUMBERS = [
  "psfFlux",
  "magpsf",
  "sigmapsf",
  "scienceFlux",
  "templateFlux",
  "fwhm",
  "seeing",
  "psfchi2",
  "trailLength",
  "ndethist",
  "deltajd",
] as const;

/** What the rules may weigh. An unknown number is NaN, so that every comparison with it is false. */
export interface Evidence extends Record<(typeof NUMBERS)[number], number> {
  isNegative: boolean;
  isDipole: boolean;
  /** Of `psfFlux`, in nJy. */
  fluxError: number;
  templateMagnitude: number;
  /** The size of the change, over the reference's flux. */
  share: number;
  pixels: TurnedMeasures | null;
  /** The packet's own errors, in nJy. A prompt does not show them. */
  errors: Record<"change" | "science" | "template", number>;
  /** The reference's flux against its own error. Null without that. */
  light: TemplateLight | null;
}

export function gatherEvidence(
  fields: RubinMetadata,
  pixels: TurnedMeasures | null,
  packet: AlertDetails["fields"] = {},
): Evidence {
  const errors = {
    change: Number(packet.psfFluxErr),
    science: Number(packet.scienceFluxErr),
    template: Number(packet.templateFluxErr),
  };
  const numbers = recordOf(NUMBERS, (name) => fields[name] ?? Number.NaN);
  const change = Math.abs(numbers.psfFlux);
  const before = numbers.templateFlux > 0 ? numbers.templateFlux : Number.NaN;
  return {
    ...numbers,
    isNegative: numbers.psfFlux < 0,
    isDipole: fields.isDipole === "t",
    fluxError: (change * numbers.sigmapsf) / MAGNITUDES_PER_E_FOLD,
    templateMagnitude: magnitudeOfFlux(before / NJY_PER_UJY),
    share: change / before,
    pixels,
    errors,
    light: templateLight(numbers.templateFlux, errors.template),
  };
}

export function describeFields({ magpsf, fwhm, ndethist, templateFlux }: Evidence): string[] {
  const clauses: [value: number, text: string][] = [
    [magpsf, `a change of magnitude ${magpsf.toFixed(2)}`],
    [fwhm, `a FWHM of ${fwhm.toFixed(2)}″`],
    [ndethist, `a detection count of ${ndethist}`],
    [templateFlux, `${templateFlux.toFixed(0)} nJy in the reference`],
  ];
  return clauses.filter(([value]) => !Number.isNaN(value)).map(([, text]) => text);
}
