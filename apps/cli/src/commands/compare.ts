import type { Clustering, LoadedRun, Subset } from "@aab/experiments/score";
import { type Command, Option } from "commander";
import { addClusterFlag } from "../cluster-flag.ts";
import { addSubsetFlags, command } from "../flags.ts";
import { addLabelFlags, type LabelFlags } from "../label-flags.ts";
import { note, print, withFlags } from "../terminal/output.ts";

type Flags = Subset & Clustering & LabelFlags & { json?: boolean };

export function compareCommand(): Command {
  const compare = command(
    "compare",
    "compare two runs, alert by alert",
    "aab compare runs/first runs/second",
  );
  return addLabelFlags(
    addClusterFlag(addSubsetFlags(compare)),
    "score both against this table or labelled dataset",
  )
    .argument("<first>", "a run folder")
    .argument("<second>", "another")
    .addOption(new Option("--seed <n>", "changes nothing, since no figure is drawn at random").hideHelp())
    .action(async (first: string, second: string, flags: Flags) => {
      const { loadRuns, withDistinctNames } = await import("@aab/experiments/score");
      const { compareRuns } = await import("@aab/experiments/compare");
      const reporting = await import("@aab/reporting");
      const { caveats, fixed, labelsOf, points } = reporting;
      const pair = withDistinctNames(await loadRuns([first, second], { ...flags, onNotice: note }));
      const result = compareRuns(...(pair as [LoadedRun, LoadedRun]));
      const { runs, unpaired, remarks, answer, honesty } = result;
      print(flags, result, () => [
        [
          `First:  ${runs[0].name}`,
          `Second: ${runs[1].name}`,
          ...new Set([...runs.map(labelsOf), ...runs.flatMap(caveats).map(withFlags)]),
          ...remarks,
        ],
        reporting.comparisonTable(result),
        ...(honesty.length > 0 ? [reporting.honestyComparisonTable(result)] : []),
        ...reporting.labelComparisonTables(runs),
        `Unpaired, as in the paper: ${points(unpaired.delta, 2, true)} ± ${points(unpaired.se)} points, z = ${fixed(unpaired.z, 2)}.`,
        [...(answer ? [answer] : []), ...reporting.verdictsOf(result)],
      ]);
    });
}
