export { galacticLatitude } from "./galactic.ts";
export { nightAt } from "./night.ts";
export { SITE_NAMES, type Site, siteNamed } from "./sites.ts";
export { visibilityAt } from "./visibility.ts";
