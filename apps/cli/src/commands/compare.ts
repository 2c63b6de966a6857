import type { LoadedRun, Subset } from "@aab/experiments/score";
import type { Command } from "commander";
import { addSubsetFlags, command, wholeNumber } from "../flags.ts";
import { addLabelFlags, type LabelFlags } from "../label-flags.ts";
import { note, print, withFlags } from "../terminal/output.ts";

export function compareCommand(): Command {
  const compare = command(
    "compare",
    "compare two runs, alert by alert",
    "aab compare runs/first runs/second",
  );
  return addLabelFlags(addSubsetFlags(compare), "score both against this table or labelled dataset")
    .argument("<first>", "a run folder")
    .argument("<second>", "another")
    .option("--seed <n>", "seeds the bootstrap", wholeNumber(0), 1)
    .action(
      async (
        first: string,
        second: string,
        flags: Subset & LabelFlags & { seed: number; json?: boolean },
      ) => {
        const { loadRuns, withDistinctNames } = await import("@aab/experiments/score");
        const { compareRuns } = await import("@aab/experiments/compare");
        const { caveats, comparisonTable, fixed, labelComparisonTables, labelsOf, points } = await import(
          "@aab/reporting"
        );
        const pair = withDistinctNames(await loadRuns([first, second], { ...flags, onNotice: note })) as [
          LoadedRun,
          LoadedRun,
        ];
        const result = compareRuns(...pair, flags);
        const { runs, perClass, unpaired, remarks } = result;
        print(flags, result, () => [
          [
            `First:  ${runs[0].name}`,
            `Second: ${runs[1].name}`,
            ...new Set([...runs.map(labelsOf), ...runs.flatMap(caveats).map(withFlags)]),
            ...remarks,
          ],
          comparisonTable("Accuracy on the same alerts", [
            { ...result, name: "All" },
            ...Object.entries(perClass).flatMap(([name, figures]) =>
              figures.n > 0 ? { ...figures, name: `True ${name}` } : [],
            ),
          ]),
          ...labelComparisonTables(runs),
          ...(result.answer ? [result.answer] : []),
          `Unpaired, as in the paper: ${points(unpaired.delta, 2, true)} ± ${points(unpaired.se)} points, z = ${fixed(unpaired.z, 2)}.`,
        ]);
      },
    );
}
