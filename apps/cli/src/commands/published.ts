import type { Command } from "commander";
import { command } from "../flags.ts";
import { print } from "../terminal/output.ts";

export function publishedCommand(): Command {
  return command("published", "print the results that the paper published", "aab published").action(
    async (flags: { json?: boolean }) => {
      const { PUBLISHED } = await import("@aab/experiments/published");
      const { publishedAstronomersTable, publishedTable } = await import("@aab/reporting");
      print(flags, PUBLISHED, () => [publishedTable(PUBLISHED), publishedAstronomersTable(PUBLISHED)]);
    },
  );
}
