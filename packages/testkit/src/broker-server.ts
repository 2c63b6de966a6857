import { type Incoming, type Loopback, type Outgoing, serve } from "./loopback.ts";

/** Under the broker's own keys. */
type Row = Record<string, unknown>;

export interface BrokerObject {
  oid: string;
  /** In degrees. */
  ra?: number;
  dec?: number;
  /** One for each version of the stamp classifier. */
  verdicts: { class: string; probability: number }[];
  /** Earliest first. One without a packet was recovered from a later packet's history. */
  detections: ({ candid: string; mjd: number; packet?: Buffer } & Row)[];
  /** ZTF's. */
  nonDetections?: Row[];
  /** Rubin's. A query for one object gets only ten of them. */
  forced?: Row[];
}

export interface BrokerServer extends Loopback {
  urls: URL[];
  intercept?: ((url: URL) => Outgoing | undefined) | undefined;
  mostAtOnce: number;
}

function isAskedFor({ oid, ra = 0, dec = 0 }: BrokerObject, query: URLSearchParams): boolean {
  if (query.has("oid")) return query.getAll("oid").includes(oid);
  const [coneRa, coneDec, radius] = ["ra", "dec", "radius"].map((key) => Number(query.get(key)));
  // As at the broker, a zero switches the cone off.
  if (!coneRa || !coneDec || !radius) return true;
  const east = (((ra - coneRa + 540) % 360) - 180) * Math.cos((dec * Math.PI) / 180);
  return 3600 * Math.hypot(east, dec - coneDec) <= radius;
}

/** ALeRCE's ZTF API, packet store and Rubin light curves, with its quirks: tied rows come in another order each time. */
export async function startBrokerServer(objects: readonly BrokerObject[]): Promise<BrokerServer> {
  let [active, queries] = [0, 0];
  const summary = ({ oid, detections, ra = 0, dec = 0 }: BrokerObject) => {
    const [firstmjd = 0, lastmjd = 0] = [detections[0]?.mjd, detections.at(-1)?.mjd];
    const dates = { firstmjd, lastmjd, deltajd: lastmjd - firstmjd };
    return { oid, ndethist: String(detections.length), ...dates, meanra: ra, meandec: dec };
  };

  function list(query: URLSearchParams): Outgoing {
    const [from = 0, to = Infinity] = query.getAll("firstmjd").map(Number);
    const rows = objects
      .filter((object) => isAskedFor(object, query))
      .flatMap((object) =>
        (object.verdicts.length > 0 ? object.verdicts : [{ class: null, probability: 0 }]).map((verdict) => ({
          ...summary(object),
          ...verdict,
          classifier: "stamp_classifier",
        })),
      )
      .filter(
        (row) =>
          (!query.has("class") || row.class === query.get("class")) &&
          row.probability >= Number(query.get("probability")) &&
          row.firstmjd >= from &&
          row.firstmjd <= to,
      );
    if (queries++ % 2 === 1) rows.reverse();
    if (query.get("order_by") === "probability" && query.get("order_mode") === "DESC")
      rows.sort((a, b) => b.probability - a.probability);
    const [page, size] = [Number(query.get("page") ?? 1), Number(query.get("page_size") ?? 10)];
    return {
      body: {
        total: null,
        page: null,
        next: null,
        has_next: false,
        items: rows.slice((page - 1) * size, page * size),
      },
    };
  }

  function multiSurvey(path: string, query: URLSearchParams): Outgoing {
    if (query.get("survey_id") !== "lsst") return { status: 400, body: { detail: "Unsupported survey" } };
    if (path !== "detections" && path !== "forced-photometry")
      return { status: 404, body: { detail: "Not Found" } };
    const oids = query.getAll("oid");
    // An unknown object has no rows, and is no error.
    const all = objects
      .filter(({ oid }) => oids.includes(oid))
      .flatMap(({ oid, detections, forced = [] }) =>
        (path === "detections" ? detections : forced).map((row): Row => ({ oid, ...row })),
      );
    const rows = path === "forced-photometry" && oids.length === 1 ? all.reverse().slice(0, 10) : all;
    const band_map = { 6: "u", 1: "g", 2: "r", 3: "i", 4: "z", 5: "y" };
    // IDs are bare 64-bit numbers.
    const json = JSON.stringify(
      rows.map(({ candid, ...row }) => ({
        band_map,
        measurement_id: candid,
        ...row,
        psfFlux: row.psfFlux ?? 0,
        psfFluxErr: row.psfFluxErr ?? 0,
      })),
    );
    return { body: json.replace(/"(\d{16,})"/g, "$1") };
  }

  function route({ pathname, searchParams }: URL): Outgoing {
    const notFound = { status: 404, body: { message: "Not found" } };
    if (pathname === "/get_avro") {
      const packet = objects
        .flatMap(({ detections }) => detections)
        .find(({ candid }) => candid === searchParams.get("candid"))?.packet;
      return packet ? { headers: { "content-type": "app/avro+binary" }, body: packet } : notFound;
    }
    if (pathname === "/objects/") return list(searchParams);
    const [, , oid, part] = pathname.split("/");
    if (pathname.startsWith("/lightcurve_api/")) return multiSurvey(String(oid), searchParams);
    const object = objects.find((candidate) => candidate.oid === oid);
    if (!object) return notFound;
    const detections = object.detections
      .map(({ packet, ...row }) => ({ has_stamp: Boolean(packet), ...row }))
      .reverse();
    const non_detections = object.nonDetections ?? [];
    if (part === "detections") return { body: detections };
    if (part === "non_detections") return { body: non_detections };
    if (part === "lightcurve") return { body: { detections, non_detections } };
    if (part !== "probabilities") return { body: summary(object) };
    return {
      body: object.verdicts.map((verdict, version) => ({
        classifier_name: "stamp_classifier",
        classifier_version: `v${version}`,
        class_name: verdict.class,
        probability: verdict.probability,
        ranking: 1,
      })),
    };
  }

  const loopback = await serve(async ({ url }: Incoming) => {
    server.urls.push(url);
    server.mostAtOnce = Math.max(server.mostAtOnce, ++active);
    await new Promise(setImmediate);
    active--;
    return server.intercept?.(url) ?? route(url);
  });
  const server: BrokerServer = { ...loopback, urls: [], mostAtOnce: 0 };
  return server;
}
