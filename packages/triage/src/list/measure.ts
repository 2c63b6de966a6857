// How well the funnel did, by objects, since a list is of objects.
import type { AlertClass, LabelKind } from "@aab/core";
import { type Interval, mcnemar, type Proportion, proportion } from "@aab/metrics";
import type { Candidate } from "../folder/candidates.ts";
import { eachDecision } from "../folder/decisions.ts";
import type { Decision } from "../folder/format.ts";
import type { TriageFolder } from "../folder/read-folder.ts";
import type { Tally } from "../folder/tally.ts";
import type { Opinions } from "./opinions.ts";
import { reordered } from "./rank.ts";
import type { TruthSource } from "./truth.ts";

const LENGTHS = [5, 10, 20, 50, 100, 200, 500, 1000];

type Ratio = { value: number; ci95: Interval } | null;

export interface StageFigures {
  stage: string;
  objects: number;
  unlabelled: number;
  /** The share of all true targets that are still there. */
  completeness: Proportion;
  /** The share of its labelled objects that are true targets. */
  purity: Proportion;
  /** How many labelled objects must be looked at for each true target. */
  scansPerTarget: Ratio;
}

export interface ListFigures extends StageFigures {
  length: number;
  /** The same length of list, in the order that the model would give it. */
  withModel?: StageFigures & {
    /** True targets that it brings onto the list and pushes off, and McNemar's exact p for that. */
    gained: number;
    lost: number;
    p: number;
    /** What the model has cost, over the labelled true targets on this list. */
    usdPerTarget: Ratio;
  };
}

export interface Measures {
  target: AlertClass;
  labelSource: string;
  labelKind: LabelKind | null;
  /** Labelled objects among the first stage's training objects. */
  trainedOn: number;
  /** Those count as unlabelled. It is false if that would leave no true target. */
  isHeldOut: boolean;
  stages: StageFigures[];
  lists: ListFigures[];
}

/** An amount for each labelled object, as one for each true target. */
function perTarget({ value, ci95 }: Proportion, amount: number): Ratio {
  return value && ci95 ? { value: amount / value, ci95: [amount / ci95[1], amount / ci95[0]] } : null;
}

export async function measure(
  night: {
    folders: readonly TriageFolder[];
    tally: Tally;
    eligible: readonly Candidate[];
    opinions: Opinions;
  },
  { truth, target, top }: { truth: TruthSource; target: AlertClass; top: number },
): Promise<Measures> {
  const { folders, tally, eligible, opinions } = night;
  const byCandid = new Map<string, Decision>();
  // A live worker may have added to its folder since it was counted.
  for (const { dir } of folders)
    eachDecision(dir, (decision) => tally.has(decision.candid) && byCandid.set(decision.candid, decision));
  const all = [...byCandid.values()].sort((a, b) => a.mjd - b.mjd);
  const sightings = all.map(({ oid, candid, ra, dec, mjd }) => ({
    id: `${oid}_${candid}`,
    oid,
    candid,
    ra,
    dec,
    mjd,
  }));
  const { isTarget, source, kind } = await truth(sightings, target);
  const trainedOn = new Set(all.flatMap(({ trainedOn, oid }) => (trainedOn && isTarget.has(oid) ? oid : [])));
  const isHeldOut = trainedOn.size === 0 || isTarget.entries().some(([oid, is]) => is && !trainedOn.has(oid));
  if (isHeldOut) for (const oid of trainedOn) isTarget.delete(oid);
  const targets = [...isTarget.values()].filter(Boolean).length;

  const oidsOf = (alerts: readonly { oid: string }[]) => new Set(alerts.map(({ oid }) => oid));
  const trueAmong = (alerts: readonly { oid: string }[]) =>
    new Set(
      oidsOf(alerts)
        .values()
        .filter((oid) => isTarget.get(oid)),
    );
  const figures = (stage: string, alerts: readonly { oid: string }[]): StageFigures => {
    const objects = [...oidsOf(alerts)];
    const [found, labelled] = [trueAmong(alerts).size, objects.filter((oid) => isTarget.has(oid)).length];
    const purity = proportion(found, labelled);
    return {
      stage,
      objects: objects.length,
      unlabelled: objects.length - labelled,
      completeness: proportion(found, targets),
      purity,
      scansPerTarget: perTarget(purity, 1),
    };
  };

  const byModel = opinions.byCandid.size > 0 && reordered(eligible, opinions);
  const listOf = (length: number): ListFigures => {
    const plain = { ...figures(`top ${length}`, eligible.slice(0, length)), length };
    if (!byModel) return plain;
    const [before, after] = [trueAmong(eligible.slice(0, length)), trueAmong(byModel.slice(0, length))];
    const [gained, lost] = [after.difference(before).size, before.difference(after).size];
    const its = figures(plain.stage, byModel.slice(0, length));
    const usdPerTarget =
      opinions.unpriced > 0 ? null : perTarget(its.purity, opinions.spentUsd / its.purity.n);
    return { ...plain, withModel: { ...its, gained, lost, p: mcnemar(gained, lost), usdPerTarget } };
  };

  const scored = all.filter((decision) => decision.stage !== "cut");
  const candidates = tally.candidates();
  const lengths = [...LENGTHS, top].map((length) => Math.min(length, eligible.length));
  return {
    target,
    labelSource: source,
    labelKind: kind ?? null,
    trainedOn: trainedOn.size,
    isHeldOut,
    stages: [
      figures("read", all),
      figures(
        "passed the cuts",
        scored.filter((decision) => tally.isLatest(decision)),
      ),
      figures("candidates", candidates),
      ...(eligible.length < candidates.length ? [figures("observable", eligible)] : []),
    ],
    lists: [...new Set(lengths)]
      .filter(Boolean)
      .sort((a, b) => a - b)
      .map(listOf),
  };
}
