import { fileURLToPath } from "node:url";
import { Liquid } from "liquidjs";

const liquid = new Liquid({
  root: fileURLToPath(new URL("../templates", import.meta.url)),
  extname: ".liquid",
  strictVariables: true,
  // Naming both saves Liquid from loading the system's, which is slow.
  locale: "en",
  timezoneOffset: 0,
});

export function renderTemplate(name: string, values: object): string {
  return liquid.renderFileSync(name, values).trim();
}
