import { compareText, type EvidenceUse, evidenceMarks, secondTries } from "@aab/core";
import { accuracyByWait, evidenceGain, type Gain, type ToolUse, toolUse, type Wait } from "@aab/metrics";
import { hasServerFault } from "../score/flags.ts";

import type { LoadedRun } from "../score/loaded-run.ts";
import { nameWithMark } from "../stored/short-of-horizon.ts";

import { differOnlyInWaiting } from "./waiting.ts";

export interface EvidenceFindings<Run> {
  /** Each run with evidence, against the same model's without. `evidence` says what it had. */
  gains: { run: Run; plain: Run; evidence: string; gain: Gain }[];
  /** Runs that differ only in their horizon, and whose curves reach it, shortest first. */
  waits: { runs: Run[]; evidence: string; waits: Wait[] }[];
  tools: { run: Run; use: ToolUse }[];
  /** Runs with evidence that have no run to be paired with. */
  unpaired: Run[];
  /** Runs that are in no series of waits, since the dataset's evidence changed between them and a later one. */
  outdated: Run[];
}

/** Equal for runs that differ in nothing but their evidence. */
function setUpOf({ info, flags }: LoadedRun): string {
  const { model, decoding, inputsHash, sourceHash, origin, named } = info;
  const { evidence: _evidence, ...variant } = info.variant;
  return JSON.stringify([
    model,
    decoding,
    variant,
    inputsHash,
    sourceHash,
    origin,
    named?.as,
    secondTries(flags.askedAgain),
  ]);
}

const kindOf = ({ use }: { use: EvidenceUse }) => evidenceMarks({ ...use, horizon: 0 }).join(", ");

function labelAlike(a: LoadedRun, b: LoadedRun): boolean {
  const labels = new Map(a.plan.map(({ id, label }) => [id, label]));
  return b.plan.every(({ id, label }) => !label || (labels.get(id) ?? label) === label);
}

/** What evidence did, over some runs. One that is unfinished, or spoilt by its server, takes no part. */
export function evidenceFindings<Run extends LoadedRun>(runs: readonly Run[]): EvidenceFindings<Run> {
  const findings: EvidenceFindings<Run> = { gains: [], waits: [], tools: [], unpaired: [], outdated: [] };
  const sound = runs.filter(
    ({ info, records, flags }) =>
      info.variant.pass === "first" &&
      !hasServerFault(flags) &&
      records.every(({ outcome }) => outcome !== "pending"),
  );
  for (const group of Map.groupBy(sound, setUpOf).values()) {
    const informed = group.flatMap((run) =>
      run.info.variant.evidence ? { run, use: run.info.variant.evidence } : [],
    );
    const bySize = group.toSorted((a, b) => b.plan.length - a.plan.length);
    informed.sort((a, b) => compareText(kindOf(a), kindOf(b)) || a.use.horizon - b.use.horizon);
    for (const { run, use } of informed) {
      const plain = bySize.find((other) => !other.info.variant.evidence && labelAlike(run, other));
      const gain = plain && evidenceGain(run.records, plain.records);
      if (plain && gain?.n)
        findings.gains.push({
          run,
          plain,
          evidence: nameWithMark(evidenceMarks(use).join(", "), run.flags.shortOfHorizon),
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
      const waits = accuracyByWait(series.map(([days, { records }]) => ({ days, records })));
      findings.waits.push({ runs: series.map(([, run]) => run), evidence, waits });
    }
  }
  return findings;
}
