import { lightCurveApi } from "@aab/alerce";
import { counted, someOf } from "@aab/core";
import { Downloader } from "@aab/download";
import { curvesCutShort } from "../evidence/cut-short.ts";
import { isMoving } from "../evidence/reach.ts";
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

/** Whole light curves from ALeRCE, each object's once. */
export function alerceSource(dataset: Dataset, options: LightCurveOptions): Source {
  const { survey } = dataset;
  const { apiUrl, concurrency = 4 } = options;
  const { host, hasForced, curveOf } = lightCurveApi(survey.name, apiUrl);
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
      ...(hasForced && !cutShort && { allForced: true }),
    },
    async lookUp(alerts, keep, foundBefore) {
      const { fixed = [], moving = [] } = Object.groupBy(alerts, (alert) =>
        isMoving(dataset, alert) ? "moving" : "fixed",
      );
      const objects = Map.groupBy(fixed, ({ oid }) => oid);
      const waiting = objects.entries();
      const downloader = new Downloader({ ...options, concurrency });
      const failures: unknown[] = [];
      const unknown: DatasetAlert[] = [];
      const unknownOids: string[] = [];
      let knowsSome = false;
      const keepUnknown = () => keep(unknown.splice(0).map(({ id }) => [id, {}]));

      const work = async () => {
        for (const [oid, members] of waiting) {
          if (failures.length > 0) return;
          const found = await curveOf(oid, downloader);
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
      const stillKnows = async (alert: DatasetAlert | undefined) => alert && curveOf(alert.oid, downloader);
      try {
        if (failures.length > 0) throw failures[0];
        if (!knowsSome && objects.size >= TOO_MANY_UNKNOWN && !(await stillKnows(foundBefore())))
          throw new Error(
            `${host} knows none of the ${counted(objects.size, "object")}, so their lines were not frozen. Check that \`apiUrl\` is the broker's API for ${survey.title}.`,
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
