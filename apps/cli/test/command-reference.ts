// Writes docs/reference/commands.md from the CLI's own definitions.
import { Help } from "commander";
import { commandsOf } from "../src/flags.ts";
import { examplesOf, optionsOf } from "../src/help.ts";
import { createProgram } from "../src/main.ts";

const INTRODUCTION = `# Commands

<!-- Generated from the CLI. To write it again, run: pnpm exec vitest run docs.test -u -->

Every command takes \`--help\`, and \`--json\` to print one JSON document. Results go to stdout, and progress to stderr. The exit status is 0 only when the job is complete. Scoring an unfinished run counts as complete, and so does a list whose model met its ceiling. Common flags come first.`;

export const pathOf = (command) =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

const help = new Help();
const asText = (text) => text.replaceAll("<", "\\<").replaceAll("[", "\\[").replaceAll('"', "");

export function commandReference() {
  const firstWith = new Map();
  const section = (command) => {
    const own = command.registeredArguments.map((argument) => [argument.name(), argument.description]);
    const shared = [];
    for (const option of optionsOf(command).filter(({ long }) => !["--json", "--help"].includes(long))) {
      const entry = [option.flags, help.optionDescription(option)];
      const earlier = firstWith.get(entry.join());
      if (earlier) shared.push({ earlier, option });
      else own.push(entry);
      firstWith.set(entry.join(), earlier ?? pathOf(command));
    }
    const about = command.description();
    return [
      `### ${pathOf(command)}`,
      `${about[0].toUpperCase()}${about.slice(1)}: \`${examplesOf(command)[0]}\``,
      [
        ...own.map(([term, description]) => `- \`${term}\`: ${asText(description)}`),
        ...[...Map.groupBy(shared, ({ earlier }) => earlier)].map(
          ([earlier, flags]) =>
            `- As for \`${earlier}\`: ${flags.map(({ option }) => `\`${option.long}\``).join(", ")}`,
        ),
      ].join("\n"),
    ];
  };
  const jobs = [...Map.groupBy(createProgram().commands, (command) => command.helpGroup())];
  const blocks = jobs.flatMap(([job, commands]) => [
    `## ${job.replace(/:$/, "")}`,
    ...commands
      .flatMap(commandsOf)
      .filter((command) => command.commands.length === 0)
      .flatMap(section),
  ]);
  return `${[INTRODUCTION, ...blocks].filter(Boolean).join("\n\n")}\n`;
}
