import { ALERT_CLASSES } from "@aab/core";
import type { Subset } from "@aab/experiments/score";
import { type ClassMix, precisionAtMix, precisionIntervalsAtMix } from "@aab/metrics";
import { classMixTable } from "@aab/reporting";
import { type Command, InvalidArgumentError } from "commander";
import { addSubsetFlags, command } from "../flags.ts";
import { addLabelFlags, type LabelFlags } from "../label-flags.ts";
import { note, print } from "../terminal/output.ts";

function classMix(text: string): ClassMix {
  const mix: ClassMix = {};
  for (const entry of text.split(",")) {
    const [, word = "", weight] = /^\s*(\w+)\s*[=:]\s*(\d*\.?\d+(?:e-?\d{1,2})?)%?\s*$/i.exec(entry) ?? [];
    const name = ALERT_CLASSES.find((known) => known.toLowerCase() === word.toLowerCase());
    if (!name || name in mix)
      throw new InvalidArgumentError(
        "Give each class one weight, such as SN=1,AGN=4,VS=40,asteroid=5,bogus=50.",
      );
    mix[name] = Number(weight);
  }
  if (!Object.values(mix).some((weight) => weight > 0))
    throw new InvalidArgumentError("At least one weight must be over 0.");
  return mix;
}

type Flags = Subset & LabelFlags & { mix?: ClassMix; json?: boolean };

export function scoreCommand(): Command {
  const score = command(
    "score",
    "print every figure of one run",
    "aab score runs/first --mix SN=1,AGN=4,VS=40,asteroid=5,bogus=50",
  );
  return addLabelFlags(
    addSubsetFlags(score),
    "score against this table or labelled dataset, beside the run's own labels",
  )
    .argument("<run>", "a run folder")
    .option(
      "--mix <weights>",
      "also give each class's precision in a stream with this mix of classes",
      classMix,
    )
    .action(async (dir: string, { mix, ...flags }: Flags) => {
      const { loadRuns, scoreRun } = await import("@aab/experiments/score");
      const { scoreBlocks } = await import("../terminal/score-blocks.ts");
      for (const score of (await loadRuns([dir], { ...flags, onNotice: note })).map(scoreRun)) {
        const precision = mix && precisionAtMix(score.confusion, mix);
        const intervals = mix && precisionIntervalsAtMix(score.confusion, mix, score.repeats?.most);
        print(flags, { ...score, precisionAtMix: precision, precisionAtMixCi95: intervals }, () => [
          ...scoreBlocks(score),
          ...(mix && precision && intervals ? [classMixTable(mix, precision, intervals)] : []),
        ]);
      }
    });
}
