import { type Dataset, labelKindOf } from "@aab/datasets/folder";
import { type Proportion, score, share } from "@aab/metrics";
import type { Labels, LoadedRun } from "./loaded-run.ts";

type About = Pick<Labels, "labelSource" | "labelKind">;

export type StatedKind = NonNullable<About["labelKind"]> | "not stated";

/** One run against several sets of labels. The first set is the one that its other figures rest on. */
export interface LabelComparison {
  sets: { labelSource: string | null; labelKind: StatedKind; labelled: number; accuracy: Proportion }[];
  /** Each two sets, by their places in `sets`, on the alerts that both label. */
  pairs: { sets: [number, number]; agreement: Proportion; accuracy: [Proportion, Proportion] }[];
}

export const statedKindOf = (about: About): StatedKind => labelKindOf(about) ?? "not stated";

export function labelsOfRun({ plan, info: { dataset } }: LoadedRun): Labels {
  const { labelSource, labelKind } = dataset;
  return { labels: new Map(plan.map(({ id, label }) => [id, label])), labelSource, labelKind };
}

/** The classifier's labels that a dataset keeps beside those from tables. */
export function classifierLabelsOf({ alerts }: Dataset): Labels[] {
  const labels = new Map(
    alerts.flatMap(({ id, classifierLabel }) => (classifierLabel ? [[id, classifierLabel]] : [])),
  );
  return labels.size === 0 ? [] : [{ labels, labelSource: "kept in the dataset", labelKind: "classifier" }];
}

/** Null unless two sets of labels say something of the run's alerts. */
export function labelComparison(run: LoadedRun): LabelComparison | null {
  if (!run.otherLabels?.length) return null;
  const ids = run.plan.map(({ id }) => id);
  const labelOf = ({ labels }: Labels, id: string) => labels.get(id) ?? null;
  const isSame = (a: Labels, b: Labels) =>
    statedKindOf(a) === statedKindOf(b) && ids.every((id) => labelOf(a, id) === labelOf(b, id));
  const sets = [labelsOfRun(run), ...run.otherLabels].filter(
    (set, at, all) =>
      (at === 0 || ids.some((id) => labelOf(set, id))) &&
      !all.slice(0, at).some((other) => isSame(set, other)),
  );
  if (sets.length < 2) return null;

  const alerts = run.records.filter(({ repeat }) => repeat === 0);
  const accuracy = (set: Labels, also = set) =>
    score(
      run.records.map((record) => ({
        ...record,
        label: labelOf(also, record.id) && labelOf(set, record.id),
      })),
    ).all.accuracy;
  return {
    sets: sets.map((set) => ({
      labelSource: set.labelSource,
      labelKind: statedKindOf(set),
      labelled: ids.filter((id) => labelOf(set, id)).length,
      accuracy: accuracy(set),
    })),
    pairs: sets.flatMap((first, at) =>
      sets.slice(at + 1).map((second) => {
        const shared = alerts.filter(({ id }) => labelOf(first, id) && labelOf(second, id));
        return {
          sets: [at, sets.indexOf(second)],
          agreement: share(shared, ({ id }) => labelOf(first, id) === labelOf(second, id)),
          accuracy: [accuracy(first, second), accuracy(second, first)],
        };
      }),
    ),
  };
}
