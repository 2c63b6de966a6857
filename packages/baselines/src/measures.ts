export {
  type Detection,
  detectionsIn,
  type LightCurveFeatures,
  lightCurveFeatures,
} from "./evidence/light-curve-features.ts";
export { measureDifference, measureReference, type PanelMeasures } from "./pixels/measure-panels.ts";
export { SkyMap } from "./pixels/sky-map.ts";
export { DETECTION } from "./pixels/source-shape.ts";
export { measureTurnedStamps } from "./pixels/turned-panels.ts";
export { JUDGES } from "./rules/judges.ts";
export { isUnlikeQuasar } from "./rules/ztf/counterpart-clues.ts";
export { gatherEvidence } from "./rules/ztf/evidence.ts";
export { asPrinted, providerOfShown, type ShownAlert } from "./shown.ts";
