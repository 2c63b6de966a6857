export { type AuditOptions, audit, canAudit } from "./audit/audit.ts";
export { type Audit, readAudit } from "./audit/format.ts";
export { type LightCurveFeatures, lightCurveFeatures } from "./evidence/light-curve-features.ts";
export { measurePanels, type PanelMeasures } from "./pixels/measure-panels.ts";
export { measureTurnedPanels, type TurnedMeasures } from "./pixels/turned-panels.ts";
export { createRulesProvider } from "./rules/provider.ts";
