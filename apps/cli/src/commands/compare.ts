import type { Command } from "commander";
import { command, wholeNumber } from "../flags.ts";
import { print } from "../terminal/output.ts";

export function compareCommand(): Command {
  return command("compare", "compare two runs, alert by alert", "aab compare runs/first runs/second")
    .argument("<first>", "a run folder")
    .argument("<second>", "another")
    .option("--labels <csv>", "score both against these labels")
    .option("--seed <n>", "seeds the bootstrap", wholeNumber(0), 1)
    .action(
      async (first: string, second: string, flags: { labels?: string; seed: number; json?: boolean }) => {
        const { loadRun, relabel } = await import("@aab/experiments/score");
        const { compareRuns } = await import("@aab/experiments/compare");
        const { caveats, comparisonTable, fixed, points } = await import("@aab/reporting");
        const load = (dir: string) =>
          flags.labels === undefined ? loadRun(dir) : relabel(loadRun(dir), flags.labels);
        const result = compareRuns(await load(first), await load(second), flags);
        const { runs, perClass, unpaired, remarks } = result;
        print(flags, result, () => [
          [
            `First:  ${runs[0].name}`,
            `Second: ${runs[1].name}`,
            ...new Set(runs.flatMap(caveats)),
            ...remarks,
          ].join("\n"),
          comparisonTable("Accuracy on the same alerts", [
            { ...result, name: "All" },
            ...Object.entries(perClass).flatMap(([name, figures]) =>
              figures.n > 0 ? { ...figures, name: `True ${name}` } : [],
            ),
          ]),
          ...(result.answer ? [result.answer] : []),
          `Unpaired, as in the paper: ${points(unpaired.delta, 2, true)} ± ${points(unpaired.se)} points, z = ${fixed(unpaired.z, 2)}.`,
        ]);
      },
    );
}
