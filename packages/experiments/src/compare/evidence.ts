import { compareText, type EvidenceUse, evidenceMarks } from "@aab/core";
import {
  accuracyByWait,
  type Comparison,
  type Corrected,
  type Gain,
  type ToolUse,
  toolUse,
  type Wait,
} from "@aab/metrics";
import type { LoadedRun } from "../score/loaded-run.ts";
import { nameWithMark } from "../stored/short-of-horizon.ts";
import { changesIn, isSound, labelAlike } from "./changes.ts";
import { byModel } from "./grid.ts";
import { differOnlyInWaiting } from "./waiting.ts";

export interface EvidenceFindings<Run> {
  /** Each run with evidence, against the same model's without. `evidence` says what it had. */
  gains: { run: Run; plain: Run; evidence: string; gain: Corrected<Gain> }[];
  /** Runs that differ only in their horizon, and whose curves reach it, shortest first. */
  waits: { runs: Run[]; evidence: string; waits: (Wait & { gain: Corrected<Comparison> | null })[] }[];
  tools: { run: Run; use: ToolUse }[];
  /** Runs with evidence that have no run to be paired with. */
  unpaired: Run[];
  /** Runs that are in no series of waits, since the dataset's evidence changed between them and a later one. */
  outdated: Run[];
}

const kindOf = ({ use }: { use: EvidenceUse }) => evidenceMarks({ ...use, horizon: 0 }).join(", ");

/** What evidence did, over the first passes that are sound. */
export function evidenceFindings<Run extends LoadedRun>(
  runs: readonly Run[],
  { changes } = changesIn(runs),
): EvidenceFindings<Run> {
  const findings: EvidenceFindings<Run> = { gains: [], waits: [], tools: [], unpaired: [], outdated: [] };
  const sound = runs.filter((run) => run.info.variant.pass === "first" && isSound(run));
  const setUpOf = ({ info: { decoding, variant } }: Run) =>
    JSON.stringify([decoding, { ...variant, evidence: undefined }]);
  for (const group of byModel(sound).flatMap((model) => [...Map.groupBy(model, setUpOf).values()])) {
    const informed = group.flatMap((run) =>
      run.info.variant.evidence ? { run, use: run.info.variant.evidence } : [],
    );
    informed.sort((a, b) => compareText(kindOf(a), kindOf(b)) || a.use.horizon - b.use.horizon);
    for (const { run } of informed) {
      const {
        base: plain,
        gain,
        question,
      } = changes.find(({ question }) => question?.topic === "evidence" && question.has === run) ?? {};
      if (plain && gain && question)
        findings.gains.push({
          run,
          plain,
          evidence: nameWithMark(question.thing, run.flags.shortOfHorizon),
          gain,
        });
      else findings.unpaired.push(run);
      const tools = run.info.prompt?.tools?.map(({ name }) => name);
      if (tools) findings.tools.push({ run, use: toolUse(run.records, tools, plain?.records) });
    }

    const waited = informed.filter(({ run }) => run.flags.shortOfHorizon === 0);
    for (const [evidence, ofKind] of Map.groupBy(waited, kindOf)) {
      // Enriching a dataset between two runs would pass for a gain from waiting, so only the latest evidence counts.
      const alike: typeof ofKind = [];
      for (const one of ofKind.toSorted((a, b) => compareText(b.run.info.createdAt, a.run.info.createdAt))) {
        if (alike.every(({ use }) => use.horizon !== one.use.horizon && differOnlyInWaiting(use, one.use)))
          alike.push(one);
        else if (!alike.some(({ use }) => use.horizon === one.use.horizon)) findings.outdated.push(one.run);
      }
      const series = alike.map(({ run, use }) => [use.horizon, run] as const).sort(([a], [b]) => a - b);
      if (series.length < 2 || !series.every(([, a]) => series.every(([, b]) => labelAlike(a, b)))) continue;
      const gainOf = (run: Run | undefined) =>
        changes.find((change) => change.run === run && change.base === series[0]?.[1])?.gain ?? null;
      const waits = accuracyByWait(series.map(([days, { records }]) => ({ days, records }))).map(
        (wait, at) => ({
          ...wait,
          gain: gainOf(series[at]?.[1]),
        }),
      );
      findings.waits.push({ runs: series.map(([, run]) => run), evidence, waits });
    }
  }
  return findings;
}
