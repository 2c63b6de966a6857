import { ALERT_CLASSES } from "@aab/core";
import type { Clustering, Subset } from "@aab/experiments/score";
import { type ClassMix, precisionAtMix, precisionIntervalsAtMix } from "@aab/metrics";
import { classMixTable } from "@aab/reporting";
import { type Command, InvalidArgumentError } from "commander";
import { addClusterFlag } from "../cluster-flag.ts";
import { addExpertFlags, type ExpertFlags, expertsIn } from "../expert-flags.ts";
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

type Flags = Subset & Clustering & LabelFlags & ExpertFlags & { mix?: ClassMix; json?: boolean };

/** `--limit`, `--alerts` and `--labels` apply to the graded run, and so to the judge's figures. */
async function scoreAJudge(dir: string, flags: Flags): Promise<void> {
  const { agreementWithExperts, clustered, loadJudge, loadRuns, scoreJudge } = await import(
    "@aab/experiments/score"
  );
  const { judgeBlocks } = await import("../terminal/judge-blocks.ts");
  if (flags.mix)
    throw new Error(`${dir} holds a judge's grades, and has no classes to mix. Leave out --mix.`);
  const loaded = loadJudge(dir);
  const judge = { ...loaded, author: clustered([loaded.author], flags)[0] ?? loaded.author };
  const [author] = await loadRuns([judge.author.dir], { ...flags, onNotice: note });
  const [score, experts] = [scoreJudge(judge, author), await expertsIn(flags)];
  const agreements = experts ? agreementWithExperts([judge], experts) : [];
  print(flags, { ...score, experts: agreements[0] ?? null }, () => judgeBlocks([score], agreements));
}

export function scoreCommand(): Command {
  const score = command(
    "score",
    "print every figure of one run, or of one judge",
    "aab score runs/first",
    "aab score runs/first --labels datasets/labelled --mix SN=1,AGN=4,VS=40,asteroid=5,bogus=50",
  );
  addLabelFlags(
    addClusterFlag(addSubsetFlags(score)),
    "score against this table or labelled dataset, beside the run's own labels",
  )
    .argument("<run>", "a run folder, or a judge's")
    .option(
      "--mix <weights>",
      "also give each class's precision in a stream with this mix of classes",
      classMix,
    );
  return addExpertFlags(score).action(async (dir: string, flags: Flags) => {
    const { loadRuns, scoreRun, splitJudges } = await import("@aab/experiments/score");
    if (flags.experts || splitJudges([dir]).judges.length > 0) return scoreAJudge(dir, flags);
    const { mix } = flags;
    const { scoreBlocks } = await import("../terminal/score-blocks.ts");
    for (const run of await loadRuns([dir], { ...flags, onNotice: note })) {
      const score = scoreRun(run);
      const precision = mix && precisionAtMix(score.confusion, mix);
      const intervals = mix && precisionIntervalsAtMix(run.records, mix);
      print(flags, { ...score, precisionAtMix: precision, precisionAtMixCi95: intervals }, () => [
        ...scoreBlocks(score),
        ...(mix && precision && intervals ? [classMixTable(mix, precision, intervals)] : []),
      ]);
    }
  });
}
