// All that the CLI prints passes through here, so that outside text stays text and no secret is echoed.
import { CONTROLS, oneLine, plainText } from "@aab/core";
import { namingFlags, type Table, toText } from "@aab/reporting";
import type { Command } from "commander";
import { flagsOf } from "../flags.ts";
import { hiderFor } from "./typed-text.ts";

let flags: ReadonlySet<string> = new Set();
let typed: readonly string[] = [];
let hide = hiderFor(typed, "result");

export function guardOutput(program: Command, args: readonly string[]): void {
  [flags, typed, hide] = [flagsOf(program), args, hiderFor(args, "result")];
}

/** Every command's flags count, since advice may name another's. */
export const withFlags = (message: string) => namingFlags(message, flags);

/** For a place that draws itself, such as a progress bar. */
export const shownLine = (text: string): string => oneLine(hide(text));

/** Progress and remarks go to stderr. A further line must be indented, so a name cannot pass for a new message. */
export function note(message: string): void {
  const text = plainText(hide(withFlags(message))).replace(/(?<!^)\n(?! {2})/g, " ");
  process.stderr.write(`${text}\n`);
}

export const warn = (message: string) => note(`Warning: ${message}`);

export function noteError(message: string): void {
  note(hiderFor(typed, "error")(message));
}

export function fail(message: string): void {
  noteError(`aab: ${message}`);
  process.exitCode = 1;
}

/** Prints the text of a file, for a pipe or a reader. */
export function printText(text: string): void {
  process.stdout.write(plainText(hide(text)));
}

/** A paragraph, its lines, or a table. Give lines where they hold outside text, and each stays one line. */
export type Block = string | readonly string[] | Table;

function textOf(block: Block): string {
  if (typeof block === "string") return block;
  return "rows" in block ? toText(block) : block.map(shownLine).join("\n");
}

/** JSON escapes only some controls by itself. */
const jsonOf = (document: unknown) =>
  JSON.stringify(document, null, 2).replace(CONTROLS, (char) =>
    char === "\n" ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Prints a command's result: one JSON document, or paragraphs and tables. */
export function print(
  { json }: { json?: boolean | undefined },
  document: unknown,
  blocks: () => Block[],
): void {
  printText(`${json ? jsonOf(document) : blocks().map(textOf).join("\n\n")}\n`);
}
