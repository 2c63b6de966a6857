import { runSettingsSchema } from "@aab/experiments/options";
import { printable, type Table, toText } from "@aab/reporting";
import { flagFor } from "../flags.ts";

const OPTIONS = [
  ...Object.keys(runSettingsSchema.shape),
  "model",
  "group",
  "instrument",
  "url",
  "dataset",
  "out",
  "runs",
  "labels",
  "experts",
  "radius",
  "replace",
  "released",
  "apiUrl",
  "schemas",
  "survey",
  "secondPassOf",
  "top",
  "site",
  "night",
  "maxAirmass",
  "scanned",
  "all",
  "nightly",
  "sasl",
  "tls",
  "ca",
];

/** The libraries name an option in backticks, and here it is a flag. */
export function withFlags(message: string): string {
  return message.replace(/`([a-z][A-Za-z]{1,15})`/g, (quoted, key) =>
    OPTIONS.includes(key) ? flagFor(key) : quoted,
  );
}

/** Progress and remarks go to stderr. */
export function note(message: string): void {
  process.stderr.write(`${printable(withFlags(message))}\n`);
}

export function fail(message: string): void {
  note(`aab: ${message}`);
  process.exitCode = 1;
}

/** Prints a command's result: one JSON document, or paragraphs and tables. */
export function print(
  { json }: { json?: boolean | undefined },
  document: unknown,
  blocks: () => (string | Table)[],
): void {
  const text = json
    ? JSON.stringify(document, null, 2)
    : blocks()
        .map((block) => (typeof block === "string" ? printable(block) : toText(block)))
        .join("\n\n");
  process.stdout.write(`${text}\n`);
}
