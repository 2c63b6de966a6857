import { type FluxPoint, JD_AT_MJD_ZERO, type SurveyName, validateBody } from "@aab/core";
import type { Downloader } from "@aab/download";
import { optionalPart, rubinPoint, ztfPoint } from "@aab/surveys";
import * as z from "zod";

export const ZTF_API_URL = "https://api.alerce.online/ztf/v1";

const measure = z.number().nullish();
/** The broker writes 0.0 where Rubin has no value. */
const unlessZero = (value: number | null | undefined) => value || null;
const ztfEpoch = { mjd: z.number(), fid: z.number() };
const ztfCurveSchema = z.object({
  detections: z.array(
    z.object({
      ...ztfEpoch,
      magpsf: measure,
      sigmapsf: measure,
      isdiffpos: z.literal([1, -1]).nullish(),
      has_stamp: z.boolean().nullish(),
      // JSON has rounded it, so it tells only whether there is one.
      parent_candid: z.union([z.number(), z.string()]).nullish(),
    }),
  ),
  non_detections: z.array(z.object({ ...ztfEpoch, diffmaglim: measure })),
});

const rubinEpochsSchema = z.array(
  z
    .object({
      /** In TAI, as Rubin gives it. */
      mjd: z.number(),
      band: z.number(),
      band_map: z.record(z.string(), z.string()).default({ 6: "u", 1: "g", 2: "r", 3: "i", 4: "z", 5: "y" }),
      psfFlux: z.number().nullable().transform(unlessZero),
      psfFluxErr: measure.transform(unlessZero),
    })
    .transform(({ band, band_map, ...epoch }) => ({ ...epoch, band: band_map[band] })),
);

export interface Curve {
  lightCurve: FluxPoint[];
  /** Detections that raised no alert of their own, and came in a later one's history. */
  recovered?: FluxPoint[];
}

/** Null for a path that the broker does not have. */
type Get = <Schema extends z.ZodType>(path: string, schema: Schema) => Promise<z.output<Schema> | null>;

const inOrder = (points: readonly (FluxPoint | null)[]) =>
  points.filter((point) => point !== null).sort((a, b) => a.mjd - b.mjd);

async function ztfCurve(get: Get, oid: string): Promise<Curve | null> {
  const curve = await get(`/objects/${encodeURIComponent(oid)}/lightcurve`, ztfCurveSchema);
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

/** The ID is text, since a number would round it. */
async function rubinCurve(get: Get, oid: string): Promise<Curve | null> {
  const points = async (path: string, oids: string[], kind: "detection" | "forced") => {
    const search = new URLSearchParams({ survey_id: "lsst" });
    for (const id of oids) search.append("oid", id);
    const epochs = (await get(`/lightcurve_api/${path}?${search}`, rubinEpochsSchema)) ?? [];
    return epochs.map((epoch) => rubinPoint({ ...epoch, midpointMjdTai: epoch.mjd }, kind));
  };
  // Every object has a detection. Some versions of the broker list none for an unknown one, and others say 404.
  const detections = await points("detections", [oid], "detection");
  if (detections.length === 0) return null;
  // For one ID the broker gives any ten rows. For a list it gives them all, so the ID is named twice.
  return {
    lightCurve: inOrder([...detections, ...(await points("forced-photometry", [oid, oid], "forced"))]),
  };
}

const APIS = new Map([
  ["ztf", { url: ZTF_API_URL, read: ztfCurve, hasForced: false }],
  ["rubin", { url: "https://api-lsst.alerce.online", read: rubinCurve, hasForced: true }],
]);

/** Where ALeRCE keeps a survey's light curves. It throws for a survey that ALeRCE does not carry. */
export function lightCurveApi(survey: SurveyName, apiUrl?: string) {
  const { url, read, hasForced } = optionalPart(APIS, survey, "broker's light curves");
  const base = (apiUrl ?? url).replace(/\/+$/, "");
  const getWith =
    (downloader: Downloader): Get =>
    (path, schema) =>
      downloader.get(
        base + path,
        ({ status, body }) => (status === 404 ? null : validateBody(schema, body.toString())),
        { mayBeAbsent: true },
      );
  return {
    host: new URL(base).host,
    hasForced,
    /** An object's whole light curve, or null if the broker has no such object. An outage is an error. */
    curveOf: (oid: string, downloader: Downloader) => read(getWith(downloader), oid),
  };
}
