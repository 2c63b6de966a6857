export { FWHM_PER_SIGMA, fluxOfMagnitude, MAGNITUDES_PER_E_FOLD, magnitudeOfFlux } from "./photometry.ts";
export { NJY_PER_UJY, RUBIN, type RubinMetadata, rubinPoint } from "./rubin.ts";
export { sixDigits } from "./six-digits.ts";
export {
  type Alert,
  type FieldSpec,
  fieldNames,
  formatField,
  type Glance,
  partAFields,
  type Survey,
} from "./survey.ts";
export { alertFromPacket, SURVEYS, surveyNamed } from "./surveys.ts";
export { NO_MEASUREMENT, ZTF, type ZtfMetadata, ztfPoint } from "./ztf.ts";
