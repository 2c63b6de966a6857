import { ALERT_CLASSES } from "@aab/core";
import { type ClassMix, precisionAtMix } from "@aab/metrics";
import { classMixTable } from "@aab/reporting";
import { type Command, InvalidArgumentError } from "commander";
import { command } from "../flags.ts";
import { print } from "../terminal/output.ts";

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

export function scoreCommand(): Command {
  return command(
    "score",
    "print every figure of one run",
    "aab score runs/first --mix SN=1,AGN=4,VS=40,asteroid=5,bogus=50",
  )
    .argument("<run>", "a run folder")
    .option("--labels <csv>", "score against these labels instead of the run's own")
    .option(
      "--mix <weights>",
      "also give each class's precision in a stream with this mix of classes",
      classMix,
    )
    .action(
      async (dir: string, { labels, mix, ...flags }: { labels?: string; mix?: ClassMix; json?: boolean }) => {
        const { loadRun, relabel, scoreRun } = await import("@aab/experiments/score");
        const { scoreBlocks } = await import("../terminal/score-blocks.ts");
        const run = loadRun(dir);
        const score = scoreRun(labels === undefined ? run : await relabel(run, labels));
        const precision = mix && precisionAtMix(score.confusion, mix);
        print(flags, { ...score, precisionAtMix: precision }, () => [
          ...scoreBlocks(score),
          ...(mix && precision ? [classMixTable(mix, precision)] : []),
        ]);
      },
    );
}
