import type { SurveyName } from "@aab/core";
import type { FactField } from "@aab/parser";
import { SURVEYS, type Survey } from "@aab/surveys";

type Meaning = Omit<FactField, "name" | "isCount">;

const ofCurve = { alsoIn: "lightcurve" } as const;
const ofPoint = { ...ofCurve, isOfEachPoint: true } as const;
const ofMatch = { alsoIn: "catalogues" } as const;
const flux = { quantity: "flux", unit: "nJy" } as const;
const neighbourIn = (band: string): Meaning => ({
  quantity: "neighbour magnitude",
  unit: "mag",
  band,
  ...ofMatch,
});

const SHARED: Record<string, Meaning> = {
  firstmjd: { quantity: "date", ...ofCurve },
  magpsf: { quantity: "magnitude", unit: "mag", ...ofPoint },
  sigmapsf: {
    quantity: "magnitude error",
    unit: "mag",
    aliases: ["magnitude error", "magnitude uncertainty"],
    ...ofPoint,
  },
  ndethist: { quantity: "detections", aliases: ["detection count", "number of detections"], ...ofCurve },
  deltajd: { quantity: "span", unit: "days", ...ofCurve },
};

/** What each field means in prose. One that is not here is still checked where its name is used. */
const MEANINGS: Record<SurveyName, Record<string, Meaning>> = {
  ztf: {
    ...SHARED,
    fwhm: { unit: "pixels" },
    classtar: { quantity: "score", aliases: ["class_star"] },
    sgscore1: { quantity: "score", aliases: ["sgscore", "star score"], ...ofMatch },
    distpsnr1: {
      quantity: "neighbour distance",
      unit: "arcsec",
      aliases: ["distpsnr"],
      catalogue: ["PS1", "Pan-STARRS", "Pan-STARRS1", "PanSTARRS", "PanSTARRS1"],
      ...ofMatch,
    },
    sharpnr: { aliases: ["sharpness"] },
    ncovhist: { quantity: "visits", ...ofCurve },
    sgmag1: neighbourIn("g"),
    srmag1: neighbourIn("r"),
    simag1: neighbourIn("i"),
    szmag1: neighbourIn("z"),
    nmtchps: { quantity: "neighbours", ...ofMatch },
  },
  rubin: {
    ...SHARED,
    psfFlux: { ...flux, aliases: ["PSF flux", "difference flux"], ...ofPoint },
    scienceFlux: { ...flux, aliases: ["science flux"] },
    templateFlux: { ...flux, aliases: ["template flux", "reference flux"] },
    fwhm: { unit: "arcsec" },
    seeing: { unit: "arcsec" },
    extendedness: { quantity: "score" },
    psfchi2: { aliases: ["reduced χ²", "reduced chi-squared"] },
    trailLength: { unit: "arcsec", aliases: ["trail length", "trail"] },
  },
};

const AS_MAGNITUDE = " as a magnitude";

/** The field from which a derived magnitude comes. */
export const fluxBehind = (name: string) => name.slice(0, -AS_MAGNITUDE.length);

function factFieldsOf({ name: survey, fields }: Survey): FactField[] {
  return fields
    .filter(({ kind }) => kind !== "word")
    .map(({ name, kind }): FactField => ({ name, isCount: kind === "count", ...MEANINGS[survey][name] }))
    .flatMap((field) =>
      field.quantity === "flux"
        ? [field, { name: field.name + AS_MAGNITUDE, quantity: "derived magnitude" }]
        : field,
    );
}

export const FACT_FIELDS = new Map(Object.values(SURVEYS).map((survey) => [survey, factFieldsOf(survey)]));
