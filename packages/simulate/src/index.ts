export { simulateDataset } from "./dataset.ts";
export { simulateNight } from "./night.ts";
