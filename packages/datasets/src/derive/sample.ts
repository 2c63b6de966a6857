import { basename } from "node:path";
import { CANDID_HEADINGS, OBJECT_HEADINGS, readIdList } from "@aab/catalogues";
import { counted, someOf } from "@aab/core";
import { buildDataset } from "../folder/builder.ts";
import type { DatasetAlert } from "../folder/format.ts";
import type { Dataset } from "../folder/open.ts";
import { drawAlerts, type SampleSize } from "../folder/spread.ts";
import {
  type HeldOut,
  lineageOf,
  misledStrata,
  needsAudit,
  STRATUM_NAMES,
  type Stratum,
  strataOf,
} from "../folder/strata.ts";
import { provenance, withStamps } from "./copy.ts";

export interface SampleOptions extends SampleSize {
  out: string;
  name?: string | undefined;
  seed: number;
  /** No object of these datasets is drawn. */
  exclude?: readonly Dataset[] | undefined;
  /** Names of strata. An alert must be in at least one of each list. */
  strata?: readonly (readonly string[])[] | undefined;
  /** For the strata where its forests were wrong. */
  audit?: HeldOut | undefined;
  /** A list or table of the only alerts or objects to draw from. */
  alerts?: string | undefined;
}

async function listedIn(path: string, { dir, alerts }: Dataset): Promise<DatasetAlert[]> {
  const names = await readIdList(path, ["id", ...OBJECT_HEADINGS, ...CANDID_HEADINGS]);
  const keysOf = ({ id, oid, candid }: DatasetAlert) =>
    [id, oid, candid ?? id].map((key) => key.toLowerCase());
  const known = new Set(alerts.flatMap(keysOf));
  const missing = [...new Set(names)].filter((name) => !known.has(name.toLowerCase()));
  if (missing.length > 0)
    throw new Error(
      `${dir} lacks ${counted(missing.length, "ID")} of ${path} (${someOf(
        missing.map((name) => JSON.stringify(name)),
        3,
      )}). Take them out, or name the dataset that has them.`,
    );
  const wanted = new Set(names.map((name) => name.toLowerCase()));
  return alerts.filter((alert) => keysOf(alert).some((key) => wanted.has(key)));
}

function misledIn({ dir, info }: Dataset, alerts: readonly DatasetAlert[], audit?: HeldOut): Stratum[] {
  const advice = `Run "aab audit ${dir}" with \`out\`, and name that file with \`audit\`.`;
  if (!audit) throw new Error(`Only an audit can say where its forests were wrong. ${advice}`);
  const strata = misledStrata(audit, lineageOf(info), alerts);
  if (strata) return strata;
  const fault = audit.predictions
    ? `is of other alerts or labels than those of ${dir}`
    : "has no predictions, since its labels were shuffled or an earlier release made it";
  throw new Error(`The audit of ${audit.dataset.name} ${fault}. ${advice}`);
}

/** The alerts that the list and the strata leave. */
async function chosenFrom(
  dataset: Dataset,
  { strata = [], audit, alerts: list }: SampleOptions,
): Promise<DatasetAlert[]> {
  const names = strata.flat();
  const unknown = names.find((name) => !STRATUM_NAMES.some((known) => known === name));
  if (unknown !== undefined)
    throw new Error(
      `There is no stratum ${JSON.stringify(unknown)}. Choose from ${STRATUM_NAMES.join(", ")}.`,
    );
  if (audit && !names.some(needsAudit))
    throw new Error(
      `An audit is used only for the strata ${STRATUM_NAMES.filter(needsAudit).join(" and ")}. Name one with \`stratum\`.`,
    );
  const listed = list === undefined ? dataset.alerts : await listedIn(list, dataset);
  const all = [...strataOf(dataset), ...(names.some(needsAudit) ? misledIn(dataset, listed, audit) : [])];
  const groups = strata.map((anyOf) => all.filter(({ name }) => anyOf.includes(name)));
  const chosen = listed.filter(({ id }) => groups.every((anyOf) => anyOf.some(({ ids }) => ids.has(id))));
  if (chosen.length > 0) return chosen;
  const wanted = strata.map((anyOf) => anyOf.join(" or ")).join(" and also ");
  throw new Error(`No alert of ${list ?? dataset.dir} is in ${wanted}. Choose other strata.`);
}

/** A seeded part of a dataset, with the classes even. With strata or a list, and no size, it is all of those alerts. */
export async function sampleDataset(dataset: Dataset, options: SampleOptions): Promise<Dataset> {
  const { out, name, seed, exclude = [], strata, audit, alerts: list, perClass, count } = options;
  dataset.verify();
  const chosen = await chosenFrom(dataset, options);
  const excluded = new Set(exclude.flatMap(({ alerts }) => alerts.map(({ oid }) => oid)));
  const left = chosen.filter(({ oid }) => !excluded.has(oid));
  if (left.length === 0) throw new Error("Every alert that could be drawn is excluded. Exclude fewer.");
  const takesAll = (strata ?? list) !== undefined && (perClass ?? count) === undefined;
  const drawn = takesAll ? left : drawAlerts(left, { perClass, count }, seed, chosen);
  return buildDataset(out, async (builder) => {
    for (const alert of drawn)
      await builder.add({ ...withStamps(dataset, alert), montage: dataset.montage(alert) ?? undefined });
    const source = {
      kind: "sample",
      from: provenance(dataset),
      seed,
      perClass,
      count,
      excluding: exclude.map(({ info }) => info.name),
      strata,
      audit: audit && { name: audit.dataset.name, inputsHash: audit.dataset.inputsHash, seed: audit.seed },
      list: list && basename(list),
    };
    return { ...dataset.info, name, source, copiedFrom: dataset };
  });
}
