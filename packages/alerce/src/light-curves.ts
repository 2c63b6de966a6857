import { parseJson, validate } from "@aab/core";
import type { Downloader } from "@aab/download";
import * as z from "zod";

export const API_URLS = {
  ztf: "https://api.alerce.online/ztf/v1",
  rubin: "https://api-lsst.alerce.online",
};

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
type RubinEpochs = z.output<typeof rubinEpochsSchema>;

/** An object's whole light curve, or null if the broker has no such object. An outage is an error. */
export class LightCurveClient {
  readonly #downloader: Downloader;
  readonly #apiUrl: string;

  /** `apiUrl` is that of the survey whose objects will be asked for. */
  constructor(downloader: Downloader, apiUrl: string) {
    this.#downloader = downloader;
    this.#apiUrl = apiUrl.replace(/\/+$/, "");
  }

  ztf(oid: string): Promise<z.output<typeof ztfCurveSchema> | null> {
    return this.#json(`/objects/${encodeURIComponent(oid)}/lightcurve`, ztfCurveSchema);
  }

  /** The ID is text, since a number would round it. */
  async rubin(oid: string): Promise<{ detections: RubinEpochs; forced: RubinEpochs } | null> {
    const epochs = (kind: string, oids: string[]) => {
      const search = new URLSearchParams({ survey_id: "lsst" });
      for (const id of oids) search.append("oid", id);
      return this.#json(`/lightcurve_api/${kind}?${search}`, rubinEpochsSchema);
    };
    // Every object has a detection. Some versions of the broker list none for an unknown one, and others say 404.
    const detections = await epochs("detections", [oid]);
    if (!detections?.length) return null;
    // For one ID the broker gives any ten rows. For a list it gives them all, so the ID is named twice.
    return { detections, forced: (await epochs("forced-photometry", [oid, oid])) ?? [] };
  }

  #json<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema> | null> {
    return this.#downloader.get(
      this.#apiUrl + path,
      ({ status, body }) =>
        status === 404
          ? null
          : validate(schema, parseJson(body.toString(), "it"), "it has an unexpected form"),
      { mayBeAbsent: true },
    );
  }
}
