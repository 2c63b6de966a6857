import { type AlertClass, alertClassSchema, validateBody } from "@aab/core";
import type { Downloader } from "@aab/download";
import * as z from "zod";
import { ZTF_API_URL } from "./light-curves.ts";

export interface AlerceOptions {
  apiUrl?: string | undefined;
  avroUrl?: string | undefined;
  /** Without one, the broker lists an object once for each version that classified it. */
  classifierVersion?: string | undefined;
}

export interface ObjectQuery {
  class: AlertClass;
  minProbability: number;
  /** The MJDs between which the object was first detected, both included. */
  firstDetected?: [number, number] | undefined;
}

const objectSchema = z.object({ oid: z.string(), firstmjd: z.number(), deltajd: z.number().nullish() });
const listedSchema = objectSchema.extend({ probability: z.number() });
const placedSchema = objectSchema.extend({ meanra: z.number(), meandec: z.number() });
// `candid` is a string here. The other 64-bit IDs are bare numbers, which JSON rounds, so none of them is read.
const detectionSchema = z.object({
  candid: z.string().regex(/^\d+$/),
  mjd: z.number(),
  has_stamp: z.boolean().default(false),
});
const probabilitySchema = z.object({
  classifier_name: z.string(),
  classifier_version: z.string().nullish(),
  class_name: z.string(),
  probability: z.number().nullish(),
  ranking: z.number(),
});

export type AlerceObject = z.infer<typeof objectSchema>;
export type ListedObject = z.infer<typeof listedSchema>;
export type PlacedObject = z.infer<typeof placedSchema>;
export type Detection = z.infer<typeof detectionSchema>;

const CLASSIFIER = "stamp_classifier";
const LOOK_UP_PAGE = 1000;
const MOST_LOOK_UP_PAGES = 20;

/** ALeRCE's ZTF API and packet store. */
export class AlerceClient {
  readonly #downloader: Downloader;
  readonly #apiUrl: string;
  readonly #avroUrl: string;
  readonly #version: string | undefined;

  constructor(downloader: Downloader, options: AlerceOptions = {}) {
    this.#downloader = downloader;
    this.#apiUrl = (options.apiUrl ?? ZTF_API_URL).replace(/\/+$/, "");
    this.#avroUrl = (options.avroUrl ?? "https://avro.alerce.online").replace(/\/+$/, "");
    this.#version = options.classifierVersion;
  }

  /** One page, most probable first. Rows with equal probability come in no fixed order. */
  async objects(query: ObjectQuery, pageSize: number, page = 1): Promise<ListedObject[]> {
    const search = new URLSearchParams({
      classifier: CLASSIFIER,
      class: query.class,
      probability: String(query.minProbability),
      order_by: "probability",
      order_mode: "DESC",
      page: String(page),
      page_size: String(pageSize),
    });
    if (this.#version) search.set("classifier_version", this.#version);
    for (const mjd of query.firstDetected ?? []) search.append("firstmjd", String(mjd));
    return (await this.#json(`/objects/?${search}`, z.object({ items: z.array(listedSchema) }))).items;
  }

  /** Those of these objects that the broker has. */
  objectsNamed(oids: readonly string[]): Promise<PlacedObject[]> {
    return this.#lookUp(oids.map((oid) => ["oid", oid]));
  }

  /** The objects within `radius` arcseconds of a position in degrees. */
  objectsNear(cone: { ra: number; dec: number; radius: number }): Promise<PlacedObject[]> {
    // The broker takes a coordinate of 0 for none, and would list the whole sky.
    return this.#lookUp((["ra", "dec", "radius"] as const).map((key) => [key, String(cone[key] || 1e-6)]));
  }

  /** An object may have a row for each class of each classifier. */
  async #lookUp(filters: [string, string][]): Promise<PlacedObject[]> {
    const found = new Map<string, PlacedObject>();
    for (let page = 1; page <= MOST_LOOK_UP_PAGES; page++) {
      const paging = {
        order_by: "oid",
        order_mode: "ASC",
        page: String(page),
        page_size: String(LOOK_UP_PAGE),
      };
      const search = new URLSearchParams([...filters, ...Object.entries(paging)]);
      const { items } = await this.#json(`/objects/?${search}`, z.object({ items: z.array(placedSchema) }));
      for (const item of items) found.set(item.oid, item);
      if (items.length < LOOK_UP_PAGE) return [...found.values()];
    }
    throw new Error(
      "The broker lists far more objects than were asked for, so it ignores the search. Check its address.",
    );
  }

  object(oid: string): Promise<AlerceObject> {
    return this.#json(`/objects/${encodeURIComponent(oid)}`, objectSchema);
  }

  /** Earliest first. */
  async detections(oid: string): Promise<Detection[]> {
    const detections = await this.#json(
      `/objects/${encodeURIComponent(oid)}/detections`,
      z.array(detectionSchema),
    );
    return detections.sort(
      (a, b) => a.mjd - b.mjd || Number(b.has_stamp) - Number(a.has_stamp) || (a.candid < b.candid ? -1 : 1),
    );
  }

  /** The stamp classifier's verdicts. There are several when its versions disagree. */
  async stampClasses(oid: string): Promise<AlertClass[]> {
    const top = await this.#verdicts(oid);
    return [...new Set(top.flatMap((row) => alertClassSchema.safeParse(row.class_name).data ?? []))];
  }

  /** The highest probability with which a version of the stamp classifier chose this class. */
  async stampProbability(oid: string, name: AlertClass): Promise<number | undefined> {
    const given = (await this.#verdicts(oid)).flatMap((row) =>
      row.class_name === name ? (row.probability ?? []) : [],
    );
    return given.length > 0 ? Math.max(...given) : undefined;
  }

  async #verdicts(oid: string): Promise<z.infer<typeof probabilitySchema>[]> {
    const rows = await this.#json(
      `/objects/${encodeURIComponent(oid)}/probabilities?classifier=${CLASSIFIER}`,
      z.array(probabilitySchema),
    );
    return rows.filter(
      (row) =>
        row.classifier_name === CLASSIFIER &&
        row.ranking === 1 &&
        (!this.#version || row.classifier_version === this.#version),
    );
  }

  /** An Avro container. The store does not check `oid`, so the caller must. */
  packet(oid: string, candid: string): Promise<Buffer> {
    return this.#downloader.cached(
      `${this.#avroUrl}/get_avro?${new URLSearchParams({ oid, candid })}`,
      (body) => {
        if (body.toString("latin1", 0, 4) !== "Obj\u0001") throw new Error("it is not an Avro packet");
        return body;
      },
    );
  }

  #json<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>> {
    return this.#downloader.cached(this.#apiUrl + path, (body) => validateBody(schema, body.toString()));
  }
}
