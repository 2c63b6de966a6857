import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that the environment variable names, or else the first of `names` on PATH. */
export function findBrowser(variable: string, names: readonly string[]): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((dir) => names.map((name) => join(dir, name)));
  const program = process.env[variable] || onPath.find(existsSync);
  if (!program)
    throw new Error(`Browser tests need ${names[0]}. Install it, or set ${variable} to its path.`);
  return program;
}
