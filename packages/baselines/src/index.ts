export { measurePanels, type PanelMeasures } from "./pixels/measure-panels.ts";
export { createRulesProvider } from "./rules/provider.ts";
