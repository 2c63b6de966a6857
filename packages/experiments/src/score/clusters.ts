import { quantityIn } from "@aab/surveys";
import type { ClusterKind, LoadedRun } from "./loaded-run.ts";

export interface Clustering {
  /** `object` by default. */
  cluster?: ClusterKind | undefined;
}

/** Each object's night is that of its earliest alert, so that it stays one case. */
function nightsOf(runs: readonly LoadedRun[]): Map<string, number> {
  const nights = new Map<string, number>();
  for (const { dir, dataset } of runs) {
    if (!dataset)
      throw new Error(
        `The nights of ${dir} are not known, since its dataset is gone or damaged. Put it back, or leave out \`cluster\`.`,
      );
    const { alerts, survey } = dataset;
    for (const { oid, mjd, metadata } of alerts) {
      const time = mjd ?? quantityIn(metadata, survey, "date") ?? 0;
      const night = Math.floor(time - survey.nightsTurnAt);
      if (time > 0) nights.set(oid, Math.min(night, nights.get(oid) ?? night));
    }
  }
  return nights;
}

/** The runs, with their replies grouped into the cases that every error, interval and test counts. */
export function clustered<Run extends LoadedRun>(runs: readonly Run[], { cluster }: Clustering): Run[] {
  if (cluster !== "night") return [...runs];
  const nights = nightsOf(runs);
  return runs.map((run) => ({
    ...run,
    cluster,
    records: run.records.map((record) => {
      if (!nights.has(record.oid))
        throw new Error(
          `${record.id} of ${run.dir} has no date, so its night is not known. Leave out \`cluster\`.`,
        );
      return { ...record, cluster: `night ${nights.get(record.oid)}` };
    }),
  }));
}
