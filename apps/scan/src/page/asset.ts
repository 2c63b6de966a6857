import { readFileSync } from "node:fs";

/** The same path leads there from the source, the built package and the CLI's bundle. */
export const asset = (name: string) =>
  readFileSync(new URL(`../../dist/client/${name}`, import.meta.url), "utf8");
