import type { Command } from "commander";
import { commandsOf } from "../flags.ts";
import { noteError } from "./output.ts";

/** Commander quotes what it could not place, and that may be a key: `--api-key=sk-…`, or a token in a mistyped address. */
function withoutValues(message: string): string {
  return message
    .replace(/(unknown option '(?:--[\w-]{0,24}[= :]|--[\w-]{24}|-[^-]))(?:.|\n(?!\(Did you))+'/, "$1…'")
    .replace(/(too many arguments.* but got \d+):.*/s, "$1.\n")
    .replace(/((?:argument|unknown command) ').{20,}?'(?= is invalid|$)/ms, "$1…'");
}

export function hideStrayValues(program: Command): void {
  for (const command of commandsOf(program))
    command.configureOutput({ outputError: (message) => noteError(withoutValues(message).trimEnd()) });
}
