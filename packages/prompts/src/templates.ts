import { readFileSync } from "node:fs";
import { Liquid } from "liquidjs";

// Naming both saves Liquid from loading the system's, which is slow.
const liquid = new Liquid({ strictVariables: true, locale: "en", timezoneOffset: 0 });

export function renderTemplate(name: string, values: object): string {
  const source = readFileSync(new URL(`../templates/${name}.liquid`, import.meta.url), "utf8");
  return liquid.parseAndRenderSync(source, values).trim();
}
