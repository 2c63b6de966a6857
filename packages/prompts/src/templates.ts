import { readFileSync } from "node:fs";
import { Liquid } from "liquidjs";

const liquid = new Liquid({ strictVariables: true, locale: "en" });

export interface Template {
  source: string;
  render(values: object): string;
}

export function loadTemplate(name: string): Template {
  const source = readFileSync(new URL(`../templates/${name}.liquid`, import.meta.url), "utf8").trimEnd();
  const parsed = liquid.parse(source);
  return { source, render: (values) => liquid.renderSync(parsed, values) };
}
