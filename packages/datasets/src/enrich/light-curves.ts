import { API_URLS, LightCurveClient } from "@aab/alerce";
import { counted, type FluxPoint, JD_AT_MJD_ZERO, someOf } from "@aab/core";
import { Downloader } from "@aab/download";
import { rubinPoint, ztfPoint } from "@aab/surveys";
import { curvesCutShort } from "../evidence/cut-short.ts";
import type { Found } from "../evidence/store.ts";
import type { DatasetAlert } from "../folder/format.ts";
import type { Dataset } from "../folder/open.ts";
import type { Patience, Source } from "./source.ts";

export interface LightCurveOptions extends Patience {
  /** The broker's API for the dataset's survey. */
  apiUrl?: string | undefined;
  concurrency?: number | undefined;
}

/** A broker that knows none of this many objects is more likely at another address. */
const TOO_MANY_UNKNOWN = 10;

const inOrder = (points: readonly (FluxPoint | null)[]) =>
  points.filter((point) => point !== null).sort((a, b) => a.mjd - b.mjd);

async function ztfCurve(client: LightCurveClient, oid: string): Promise<Found | null> {
  const curve = await client.ztf(oid);
  if (!curve) return null;
  const { alerted = [], recovered = [] } = Object.groupBy(curve.detections, ({ has_stamp, parent_candid }) =>
    !has_stamp && Number(parent_candid) > 0 ? "recovered" : "alerted",
  );
  const detection = ({ mjd, isdiffpos, ...epoch }: (typeof alerted)[number]) =>
    ztfPoint({ ...epoch, jd: mjd + JD_AT_MJD_ZERO, isdiffpos: isdiffpos && (isdiffpos > 0 ? "t" : "f") });
  const limits = curve.non_detections.map((epoch) => ztfPoint({ ...epoch, jd: epoch.mjd + JD_AT_MJD_ZERO }));
  return {
    lightCurve: inOrder([...alerted.map(detection), ...limits]),
    recovered: inOrder(recovered.map(detection)),
  };
}

async function rubinCurve(client: LightCurveClient, oid: string): Promise<Found | null> {
  const curve = await client.rubin(oid);
  if (!curve) return null;
  const points = (epochs: typeof curve.forced, kind: "detection" | "forced") =>
    epochs.map((epoch) => rubinPoint({ ...epoch, midpointMjdTai: epoch.mjd }, kind));
  return {
    lightCurve: inOrder([...points(curve.detections, "detection"), ...points(curve.forced, "forced")]),
  };
}

const CURVES = { ztf: ztfCurve, rubin: rubinCurve };

/** Whole light curves from ALeRCE, each object's once. */
export function alerceSource(dataset: Dataset, options: LightCurveOptions): Source {
  const { name: survey } = dataset.survey;
  const { apiUrl = API_URLS[survey], concurrency = 4 } = options;
  const { host } = new URL(apiUrl);
  // A known asteroid's ID would bring its path across the sky, which gives it away.
  const isFixed = (alert: DatasetAlert) =>
    survey !== "rubin" || dataset.details(alert)?.fields.diaObjectId === alert.oid;

  const cutShort = curvesCutShort(dataset);
  const remarks: string[] = [];

  return {
    flaw: cutShort,
    remarks,
    about: {
      kind: "lightcurve",
      name: "ALeRCE",
      file: "alerce.jsonl",
      from: host,
      frozenAt: new Date().toJSON(),
      ...(survey === "rubin" && !cutShort && { allForced: true }),
    },
    async lookUp(alerts, keep, foundBefore) {
      const { fixed = [], moving = [] } = Object.groupBy(alerts, (alert) =>
        isFixed(alert) ? "fixed" : "moving",
      );
      const objects = Map.groupBy(fixed, ({ oid }) => oid);
      const waiting = objects.entries();
      const downloader = new Downloader({ ...options, concurrency });
      const client = new LightCurveClient(downloader, apiUrl);
      const failures: unknown[] = [];
      const unknown: DatasetAlert[] = [];
      const unknownOids: string[] = [];
      let knowsSome = false;
      const keepUnknown = () => keep(unknown.splice(0).map(({ id }) => [id, {}]));

      const work = async () => {
        for (const [oid, members] of waiting) {
          if (failures.length > 0) return;
          const found = await CURVES[survey](client, oid);
          if (found) keep(members.map(({ id }) => [id, found]));
          else {
            unknown.push(...members);
            unknownOids.push(oid);
          }
          knowsSome ||= found !== null;
          if (knowsSome) keepUnknown();
        }
      };
      // Requests under way are let finish, so that their answers are kept.
      await Promise.all(
        Array.from({ length: concurrency }, () => work().catch((error) => failures.push(error))),
      );
      const stillKnows = async (alert: DatasetAlert | undefined) =>
        alert && CURVES[survey](client, alert.oid);
      try {
        if (failures.length > 0) throw failures[0];
        if (!knowsSome && objects.size >= TOO_MANY_UNKNOWN && !(await stillKnows(foundBefore())))
          throw new Error(
            `${host} knows none of the ${counted(objects.size, "object")}, so their lines were not frozen. Check that \`apiUrl\` is the broker's API for ${dataset.survey.title}.`,
          );
      } finally {
        await downloader.close();
      }
      keepUnknown();
      if (unknownOids.length > 0)
        remarks.push(
          `${host} does not know ${counted(unknownOids.length, "object")} (${someOf(unknownOids.sort(), 2)}), whose light curves have only their packets' points.`,
        );
      keep(moving.map(({ id }) => [id, {}]));
    },
  };
}
