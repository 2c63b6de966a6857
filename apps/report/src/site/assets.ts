import { assetsOf } from "@aab/ui";
import type { Site } from "./site.ts";

export const ASSETS = "assets/site";

export function addAssets(site: Site): void {
  for (const [extension, text] of Object.entries(assetsOf("site", import.meta.url)))
    site.add(`${ASSETS}.${extension}`, text);
}
