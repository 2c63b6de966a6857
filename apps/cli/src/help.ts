import { type Command, Help, type Option } from "commander";

const examples = new WeakMap<Command, string[]>();

export const examplesOf = (command: Command): string[] => examples.get(command) ?? [];

/** The flags that a command's examples use are its common ones, so they come first, in that order. */
export function optionsOf(command: Command): Option[] {
  const words = examplesOf(command).flatMap((example) => example.split(" "));
  const options = new Help().visibleOptions(command);
  const common = [...new Set(words)].flatMap((word) => options.filter(({ long }) => long === word));
  const isEverywhere = ({ long }: Option) => long === "--json" || long === "--help";
  return [
    ...new Set([
      ...common.map((option) => option.helpGroup("Options:")),
      ...options.filter((option) => !isEverywhere(option)),
      ...options,
    ]),
  ];
}

/** Commander would order the groups by when they were added, and list each command with its arguments. */
const LAYOUT: Partial<Help> = {
  visibleOptions: optionsOf,
  groupItems: (_, items, groupOf) => Map.groupBy(items, groupOf),
  subcommandTerm: (command) => command.name(),
};

export function withExample(command: Command, ...lines: string[]): Command {
  examples.set(command, lines);
  return command
    .configureHelp(LAYOUT)
    .addHelpText("after", `\nExample:\n${lines.map((line) => `  ${line}`).join("\n")}`);
}
