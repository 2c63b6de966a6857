import { isClassifier, isHardSet, isLanguageModel, protocolIn, protocolKey, secondTries } from "@aab/core";
import { labelsHash } from "@aab/datasets/folder";
import { sha256 } from "@aab/files";
import {
  type FactScore,
  type Score,
  type SecondPass,
  score,
  scoreFacts,
  type ToolUse,
  toolUse,
  type UsageSummary,
  usageSummary,
} from "@aab/metrics";
import type { RunInfo } from "@aab/runner/folder";
import type { FactChecker } from "./fact-checker.ts";
import { type LabelComparison, labelComparison, type StatedKind, statedKindOf } from "./label-sets.ts";
import type { LoadedRun } from "./loaded-run.ts";
import { secondPassFigures } from "./second-pass-figures.ts";
import { type StratumScore, scoreStrata } from "./strata.ts";

export interface RunScore
  extends Score,
    Pick<RunInfo, "name" | "identity" | "origin" | "variant" | "catalogues">,
    Pick<LoadedRun, "spending" | "flags" | "cluster"> {
  /** `ours`, `authors`, `unknown`, or the name that its importer gave. */
  protocol: string;
  /** False for the rules baseline, a classifier and a table of predictions. */
  isModel: boolean;
  isClassifier?: true;
  dataset: Omit<RunInfo["dataset"], "path" | "labelKind"> & { labelKind: StatedKind; isHardSet?: true };
  /** Names its leaderboard. It is equal for runs of the same alerts, labels, variant and protocol. */
  cohort: string;
  /** Replies whose JSON was mended, and those whose later stages disagree with their class. */
  mended: number;
  contradictory: number;
  /** Whether the values that its rationales quote are those that it was shown. */
  facts: FactScore & Pick<FactChecker, "against">;
  usage: UsageSummary;
  /** Accuracy by age and brightness. Null when the dataset is gone. */
  strata: StratumScore[] | null;
  /** The paper's Tables 16 and 17, for a second pass or a control. */
  secondPass: SecondPass | null;
  /** Only in a run with tools. */
  tools?: ToolUse;
  /** The run against each set of labels that it has, if it has more than one. */
  labelComparison: LabelComparison | null;
}

export function cohortOf({ info, plan, flags }: Pick<LoadedRun, "info" | "plan" | "flags">): string {
  // A model that was given another try at its own failures has had an easier test.
  const retried = secondTries(flags.askedAgain);
  return sha256(
    JSON.stringify([info.inputsHash, labelsHash(plan), info.variant, ...retried, ...protocolKey(info)]),
  ).slice(0, 12);
}

export function scoreRun(run: LoadedRun): RunScore {
  const { name, identity, origin, variant } = run.info;
  const { path: _path, ...dataset } = run.info.dataset;
  const tools = run.info.prompt?.tools?.map((tool) => tool.name);
  const usage = usageSummary(run.records);
  // The sum over some of the replies is not what the run cost.
  if (run.spending.unpriced > 0) usage.costUsd.total = null;
  return {
    name,
    identity,
    origin,
    protocol: protocolIn(run.info),
    isModel: isLanguageModel(run.info.model),
    ...(isClassifier(run.info.model) && { isClassifier: true }),
    variant,
    dataset: {
      ...dataset,
      labelKind: statedKindOf(dataset),
      ...(run.dataset && isHardSet(run.dataset.info) && { isHardSet: true }),
    },
    cohort: cohortOf(run),
    cluster: run.cluster,
    ...score(run.records),
    strata: scoreStrata(run),
    mended: run.records.filter((record) => record.mended).length,
    contradictory: run.records.filter((record) => record.contradictory).length,
    facts: { against: run.factChecker.against, ...scoreFacts(run.records) },
    usage,
    spending: run.spending,
    flags: run.flags,
    secondPass: secondPassFigures(run),
    ...(run.info.catalogues && { catalogues: run.info.catalogues }),
    ...(tools && { tools: toolUse(run.records, tools) }),
    labelComparison: labelComparison(run),
  };
}
