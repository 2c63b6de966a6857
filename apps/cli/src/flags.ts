import { Command, InvalidArgumentError, Option } from "commander";
import { withExample } from "./help.ts";

/** A command that prints a result, as tables or as JSON. */
export function command(name: string, description: string, ...examples: string[]): Command {
  return withExample(new Command(name), ...examples)
    .description(description)
    .option("--json", "print one JSON document");
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function wholeNumber(least: number, most = 1_000_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function webAddress(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? "")) return text;
  throw new InvalidArgumentError("Give an address that begins with http:// or https://.");
}

export function day(text: string): Date {
  const date = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? text : Number.NaN);
  if (date.toJSON()?.startsWith(text)) return date;
  throw new InvalidArgumentError("Give a UTC date as YYYY-MM-DD.");
}

export interface SampleFlags {
  perClass?: number;
  count?: number;
  seed: number;
}

export function addSampleFlags(target: Command): Command {
  return target
    .addOption(
      new Option("--per-class <n>", "this many alerts of each class")
        .argParser(wholeNumber(1))
        .conflicts("count"),
    )
    .option("--count <n>", "this many in all, the classes as even as they allow", wholeNumber(1))
    .option("--seed <n>", "the same seed gives the same draw", wholeNumber(0), 1);
}

export function addSubsetFlags(target: Command): Command {
  return target
    .option("--alerts <path>", "only these alerts: a list or table of IDs, a dataset folder or a run folder")
    .option("--common", "only the alerts that every run has answered")
    .option("--limit <n>", "only the alerts that a run with this limit asks about", wholeNumber(1));
}

export const commandsOf = (command: Command): Command[] => [command, ...command.commands.flatMap(commandsOf)];

/** Every flag of a command, and of the commands under it. */
export function flagsOf(command: Command): Set<string> {
  return new Set(commandsOf(command).flatMap(({ options }) => options.flatMap(({ long }) => long ?? [])));
}
