import { statSync } from "node:fs";
import { OID_HEADINGS, parseIdList, readIdList } from "@aab/catalogues";
import { counted, someOf } from "@aab/core";
import { isDataset, openDataset } from "@aab/datasets/folder";
import { readText } from "@aab/files";
import { isRun, type PlanEntry, readRun } from "@aab/runner/folder";
import { firstByLimit } from "../stored/limit.ts";
import type { LoadedRun } from "./loaded-run.ts";

/** Which alerts to score. Several narrow one another, and `limit` comes last. */
export interface Subset {
  /** A table with an `oid` or `id` column, a dataset folder, or a run folder. */
  alerts?: string | undefined;
  /** The IDs in `alerts`, from `readSubset`. Without them, a table must be plain text. */
  listed?: readonly string[] | undefined;
  /** Only those that every run of a dataset has answered. */
  common?: boolean | undefined;
  /** Those that a run with this limit asks about. */
  limit?: number | undefined;
}

/** The run on some of its alerts. Its cost is then that of their replies. */
export function restrictTo<Run extends LoadedRun>(run: Run, ids: ReadonlySet<string>): Run {
  const plan = run.plan.filter(({ id }) => ids.has(id));
  if (plan.length === run.plan.length) return run;
  const records = run.records.filter(({ id }) => ids.has(id));
  const answered = records.filter(({ outcome }) => outcome !== "pending");
  const knownUsd = answered.reduce((usd, { costUsd }) => usd + (costUsd ?? 0), 0);
  const unpriced = answered.filter(({ costUsd }) => costUsd === null).length;
  return {
    ...run,
    narrowed: true,
    plan,
    records,
    spending: { knownUsd, maybeUsd: 0, unsettled: 0, unpriced },
  };
}

const ID_HEADINGS = ["id", ...OID_HEADINGS];

/** The subset with its table read, whatever the format. */
export async function readSubset<Given extends Subset>(subset: Given): Promise<Given> {
  const { alerts } = subset;
  if (alerts === undefined || statSync(alerts, { throwIfNoEntry: false })?.isDirectory()) return subset;
  return { ...subset, listed: await readIdList(alerts, ID_HEADINGS) };
}

function namesIn(path: string): string[] {
  if (isRun(path)) return readRun(path).plan.map(({ id }) => id);
  if (isDataset(path)) return openDataset(path).alerts.map(({ id }) => id);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${path} is neither a dataset nor a run.`);
  return parseIdList(path, readText(path), ID_HEADINGS);
}

function named(
  { dir, plan }: LoadedRun,
  names: readonly string[],
  { alerts: path, common }: Subset,
): PlanEntry[] {
  const wanted = new Set(names.map((name) => name.toLowerCase()));
  const keysOf = ({ id, oid, candid }: PlanEntry) => [
    id.toLowerCase(),
    oid.toLowerCase(),
    ...(candid ? [candid] : []),
  ];
  const known = new Set(plan.flatMap(keysOf));
  const missing = names.filter((name) => !known.has(name.toLowerCase()));
  if (missing.length > 0 && !common) {
    throw new Error(
      `${dir} was not asked about ${counted(missing.length, "alert")} of ${path} (${someOf(missing, 3)}). Take them out, or add \`common\` to use the rest.`,
    );
  }
  return plan.filter((entry) => keysOf(entry).some((key) => wanted.has(key)));
}

/**
 * Each run on the alerts of its limit. A limit draws by label, so after an edit of labels it would draw
 * differently from each plan. Runs therefore draw from the alerts that they share, if those are enough.
 */
export function withinLimits<Run extends LoadedRun>(
  runs: readonly Run[],
  limitOf: (run: Run) => number | undefined,
): Run[] {
  const planned = new Map(runs.map((run) => [run, new Set(run.plan.map(({ id }) => id))]));
  return runs.map((run) => {
    const limit = limitOf(run);
    if (limit === undefined) return run;
    const peers = runs.filter(
      (peer) =>
        peer.info.inputsHash === run.info.inputsHash && limitOf(peer) === limit && peer.plan.length >= limit,
    );
    const shared = run.plan.filter(({ id }) => peers.every((peer) => planned.get(peer)?.has(id)));
    return restrictTo(
      run,
      new Set(firstByLimit(shared.length >= limit ? shared : run.plan, limit).map(({ id }) => id)),
    );
  });
}

function nothingInCommon(runs: readonly LoadedRun[], list: string | undefined): string {
  const idle = runs.find(({ records }) => records.every(({ outcome }) => outcome === "pending"));
  if (idle)
    return `${idle.dir} has answered no alert yet, so \`common\` leaves none. Finish it, or leave it out.`;
  const dirs = runs.map(({ dir }) => dir);
  return `No alert${list ? ` of ${list}` : ""} was answered by every one of ${someOf(dirs, 3)}. Name fewer runs, or leave out \`common\` to score each on its own alerts.`;
}

/** The runs on a subset of their alerts. A second pass has its own alerts, so beside first passes it stays whole. */
export function narrow<Run extends LoadedRun>(
  runs: readonly Run[],
  { alerts, listed: ids, common, limit }: Subset,
): Run[] {
  if (alerts === undefined && !common && limit === undefined) return [...runs];
  const names = alerts === undefined ? null : (ids ?? namesIn(alerts));
  const isFirst = ({ info }: Run) => info.variant.pass === "first";
  const chosen = runs.some(isFirst) ? runs.filter(isFirst) : runs;
  const answeredIn = new Map(
    chosen.map((run) => {
      const pending = new Set(run.records.flatMap(({ id, outcome }) => (outcome === "pending" ? id : [])));
      return [run, new Set(run.plan.flatMap(({ id }) => (pending.has(id) ? [] : id)))];
    }),
  );
  const short = chosen.find(({ plan, info }) => plan.length < Math.min(limit ?? 0, info.dataset.alerts));
  if (short && !common) {
    throw new Error(
      `${short.dir} has only ${counted(short.plan.length, "alert")}, which is under the limit. Leave it out, or lower \`limit\`.`,
    );
  }
  const narrowed = runs.map((run) => {
    if (!chosen.includes(run)) return run;
    const peers = common ? chosen.filter(({ info }) => info.inputsHash === run.info.inputsHash) : [];
    const listed = names ? named(run, names, { alerts, common }) : run.plan;
    if (listed.length === 0) throw new Error(`None of the alerts of ${run.dir} is in the subset.`);
    const shared = listed.filter(({ id }) => peers.every((peer) => answeredIn.get(peer)?.has(id)));
    if (shared.length === 0) throw new Error(nothingInCommon(peers, alerts));
    return restrictTo(run, new Set(shared.map(({ id }) => id)));
  });
  return withinLimits(narrowed, (run) => (isFirst(run) || !runs.some(isFirst) ? limit : undefined));
}
