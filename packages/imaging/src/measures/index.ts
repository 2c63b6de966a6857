// What can be measured on panels, for rules, classifiers and the audit alike.
export {
  measureDifference,
  measurePanels,
  measureReference,
  measureStamps,
  type PanelMeasures,
} from "./measure-panels.ts";
export { SkyMap } from "./sky-map.ts";
export { DETECTION } from "./source-shape.ts";
export { measureTurnedPanels, measureTurnedStamps, type TurnedMeasures } from "./turned-panels.ts";
