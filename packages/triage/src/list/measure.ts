// How well the funnel did, by objects, since a list is of objects.
import { type AlertClass, type LabelKind, recordOf } from "@aab/core";
import { type Interval, mcnemar, type Proportion, proportion } from "@aab/metrics";
import { eachDecision } from "../folder/decisions.ts";
import type { Decision } from "../folder/format.ts";
import type { Night } from "../folder/night.ts";
import { ORDER_NAMES, type OrderName } from "../shortlist.ts";
import type { Opinions } from "./opinions.ts";
import { inOrder, isListedBy, type Ranked } from "./orders.ts";
import { absenceFinder, type Ranking, reordered } from "./rank.ts";
import { Scanned } from "./scanned.ts";
import type { TruthSource } from "./truth.ts";
import type { View } from "./view.ts";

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

interface ListFigures extends StageFigures {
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
  /** In the order that was asked for. */
  lists: ListFigures[];
  orders: Record<OrderName, ListFigures[]>;
}

/** An amount for each labelled object, as one for each true target. */
function perTarget({ value, ci95 }: Proportion, amount: number): Ratio {
  return value && ci95 ? { value: amount / value, ci95: [amount / ci95[1], amount / ci95[0]] } : null;
}

/** What has been scanned or classified since is ranked as if it had not, or the funnel would seem to lose it. */
export async function measure(
  night: Night,
  view: View,
  truth: TruthSource,
  { objects, sky }: Ranking,
  opinions: Opinions,
): Promise<Measures> {
  const {
    folders,
    tally,
    screening: { target },
  } = night;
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
  const { isTarget: byId, source, kind } = await truth(sightings, target);
  const firstIds = new Map(objects.flatMap(({ oid, ids }) => ids.map((id) => [id, oid])));
  const objectOf = (oid: string) => firstIds.get(oid) ?? oid;
  const isTarget = new Map<string, boolean>();
  for (const [oid, is] of byId) isTarget.set(objectOf(oid), is || isTarget.get(objectOf(oid)) === true);
  const trainedOn = new Set(
    all.flatMap(({ trainedOn, oid }) => (trainedOn && isTarget.has(objectOf(oid)) ? objectOf(oid) : [])),
  );
  const isHeldOut = trainedOn.size === 0 || isTarget.entries().some(([oid, is]) => is && !trainedOn.has(oid));
  if (isHeldOut) for (const oid of trainedOn) isTarget.delete(oid);
  const targets = [...isTarget.values()].filter(Boolean).length;

  const oidsOf = (alerts: readonly { oid: string }[]) => new Set(alerts.map(({ oid }) => objectOf(oid)));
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

  const absenceOf = absenceFinder(night, { ...view, scanned: new Scanned() }, sky);
  const present = objects.filter((object) => !absenceOf(object));
  const orders = recordOf(ORDER_NAMES, (name) => inOrder(present, name));
  const first = (length: number, ranked: readonly Ranked[]) =>
    ranked.slice(0, length).map(({ object }) => object);
  const plainList = (length: number, ranked: readonly Ranked[]) => ({
    ...figures(`top ${length}`, first(length, ranked)),
    length,
  });
  const ranked = orders[view.order];
  const byModel = opinions.byCandid.size > 0 && reordered(ranked, opinions);
  const listOf = (length: number): ListFigures => {
    const plain = plainList(length, ranked);
    if (!byModel) return plain;
    const [before, after] = [trueAmong(first(length, ranked)), trueAmong(first(length, byModel))];
    const [gained, lost] = [after.difference(before).size, before.difference(after).size];
    const its = figures(plain.stage, first(length, byModel));
    const usdPerTarget =
      opinions.unpriced > 0 ? null : perTarget(its.purity, opinions.spentUsd / its.purity.n);
    return { ...plain, withModel: { ...its, gained, lost, p: mcnemar(gained, lost), usdPerTarget } };
  };

  const candidates = objects.filter((object) => {
    const kind = absenceOf(object)?.kind;
    return isListedBy(view.order, object) && kind !== "left" && kind !== "cut";
  });
  const lengths = [...new Set([...LENGTHS, view.top].map((length) => Math.min(length, ranked.length)))]
    .filter(Boolean)
    .sort((a, b) => a - b);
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
        all.filter(({ stage }) => stage !== "cut"),
      ),
      figures("candidates", candidates),
      ...(ranked.length < candidates.length ? [figures("observable", first(Infinity, ranked))] : []),
    ],
    lists: lengths.map(listOf),
    orders: recordOf(ORDER_NAMES, (name) => lengths.map((length) => plainList(length, orders[name]))),
  };
}
