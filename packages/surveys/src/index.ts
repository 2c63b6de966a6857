export type { Alert, AvroRecord, Glance } from "./alert.ts";
export { canExplain } from "./asteroids.ts";
export { type FieldSpec, fieldNames, formatField, quantityIn } from "./fields.ts";
export { PacketFault } from "./packet-fault.ts";
export { FWHM_PER_SIGMA, fluxOfMagnitude, MAGNITUDES_PER_E_FOLD, magnitudeOfFlux } from "./photometry.ts";
export { NJY_PER_UJY, RUBIN, type RubinMetadata, rubinPoint } from "./rubin.ts";
export { type TemplateLight, templateLight } from "./rubin-quality.ts";
export {
  field,
  type Host,
  type Neighbour,
  quoted,
  type Reading,
  type Signed,
  type Signs,
  short,
} from "./signs.ts";
export { sixDigits } from "./six-digits.ts";
export { partAFields, type Survey } from "./survey.ts";
export { alertFromPacket, optionalPart, SURVEYS, surveyNamed, surveyNames, titlesOf } from "./surveys.ts";
export { NO_MEASUREMENT, ZTF, type ZtfMetadata, ztfPoint } from "./ztf.ts";
