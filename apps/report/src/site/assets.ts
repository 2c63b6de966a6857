import { readFileSync } from "node:fs";
import type { Site } from "./site.ts";

export function addAssets(site: Site): void {
  for (const name of ["site.js", "site.css"])
    site.add(`assets/${name}`, readFileSync(new URL(`../client/${name}`, import.meta.url)));
}
