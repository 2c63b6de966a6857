export { galacticLatitude } from "./galactic.ts";
export { nightAt } from "./night.ts";
export { siteNamed } from "./sites.ts";
export { visibilityAt } from "./visibility.ts";
