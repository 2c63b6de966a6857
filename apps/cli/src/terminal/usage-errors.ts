import type { Command } from "commander";

/** Commander quotes what it could not place, and that may be a key: `--api-key=sk-…`, or a token in a mistyped address. */
function withoutValues(message: string): string {
  return message
    .replace(/(unknown option '(?:--[\w-]{0,24}[= :]|--[\w-]{24}|-[^-]))[^\n]+'/, "$1…'")
    .replace(/(too many arguments.* but got \d+):.*/s, "$1.\n")
    .replace(/((?:argument|unknown command) ')[^\n]{20,}?'(?= is invalid|$)/m, "$1…'");
}

export function hideStrayValues(command: Command): void {
  command.configureOutput({ outputError: (message, write) => write(withoutValues(message)) });
  for (const subcommand of command.commands) hideStrayValues(subcommand);
}
