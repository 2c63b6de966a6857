import * as z from "zod";
import { type Incoming, type Loopback, type Outgoing, serve } from "./loopback.ts";

export const SKYPORTAL_TOKEN = "made-up-0000-4000-8000-skyportal";

const GROUPS = [
  { id: 1, name: "Sitewide" },
  { id: 7, name: "Young Supernovae" },
  { id: 9, name: "Nuclear" },
];
const INSTRUMENTS = [
  { id: 2, name: "SEDM", filters: ["sdssr"] },
  { id: 3, name: "ZTF", filters: ["ztfg", "ztfr", "ztfi"] },
  { id: 5, name: "LSST", filters: [..."ugrizy"].map((band) => `lsst${band}`) },
];

const group_ids = z.array(z.literal(GROUPS.map(({ id }) => id))).optional();
const sourceSchema = z.strictObject({
  id: z.string(),
  ra: z.number().min(0).max(360),
  dec: z.number().min(-90).max(90),
  group_ids,
});
const epoch = {
  obj_id: z.string(),
  instrument_id: z.int(),
  mjd: z.number().min(50_000).max(100_000),
  filter: z.string(),
  magsys: z.literal("ab"),
  origin: z.string().optional(),
};
const pointSchema = z.union([
  z.strictObject({ ...epoch, flux: z.number().nullable(), fluxerr: z.number().positive(), zp: z.number() }),
  z.strictObject({
    ...epoch,
    mag: z.number().nullable(),
    magerr: z.number().nullable(),
    limiting_mag: z.number(),
  }),
]);
const commentSchema = z.strictObject({ text: z.string().min(1), group_ids });
const annotationSchema = z.strictObject({
  origin: z.string().regex(/^\w/),
  data: z.record(z.string(), z.unknown()),
  group_ids,
});
const thumbnailSchema = z.strictObject({
  obj_id: z.string(),
  ttype: z.enum(["new", "ref", "sub"]),
  data: z.base64(),
});

type Shared<Row> = Row & { groups: number[] };

export type PortalSource = Shared<{
  ra: number;
  dec: number;
  photometry: Shared<z.infer<typeof pointSchema>>[];
  comments: Shared<{ text: string }>[];
  annotations: Shared<{ id: number; origin: string; data: object }>[];
  thumbnails: { type: string; png: Buffer }[];
}>;

export interface SkyPortalServer extends Loopback {
  sources: Map<string, PortalSource>;
  requests: Incoming[];
  instruments: typeof INSTRUMENTS;
  /** Answers in the portal's place. `act` does what the request asks. */
  intercept?: ((incoming: Incoming, act: () => Outgoing) => Outgoing | undefined) | undefined;
}

const failure = (message: string, status = 400) => ({ status, body: { status: "error", message } });
const groupsIn = (ids: number[] | undefined) => ids ?? GROUPS.map(({ id }) => id);
const joined = (a: readonly number[], b: readonly number[]) => [...new Set([...a, ...b])];

/** SkyPortal's API, with its habits: no groups means all, thumbnails pile up, and an origin has one annotation. */
export async function startSkyPortalServer(): Promise<SkyPortalServer> {
  const sources = new Map<string, PortalSource>();
  let lastId = 100;

  function sourceNamed(id: string): PortalSource {
    const source = sources.get(id);
    if (!source) throw new Error(`Invalid object ID: ${id}`);
    return source;
  }

  function putPhotometry(body: unknown): void {
    const { group_ids: ids, ...columns } = z.looseObject({ group_ids }).parse(body);
    const [length = 1, other] = new Set(
      Object.values(columns)
        .filter(Array.isArray)
        .map(({ length }) => length),
    );
    if (other !== undefined || length === 0) throw new Error("The arrays are empty, or differ in length");
    for (let at = 0; at < length; at++) {
      const point = pointSchema.parse(
        Object.fromEntries(
          Object.entries(columns).map(([key, value]) => [key, Array.isArray(value) ? value[at] : value]),
        ),
      );
      if (!server.instruments.find(({ id }) => id === point.instrument_id)?.filters.includes(point.filter))
        throw new Error(`Instrument ${point.instrument_id} has no filter ${point.filter}`);
      const { photometry } = sourceNamed(point.obj_id);
      const same = photometry.find(({ groups: _, ...old }) => JSON.stringify(old) === JSON.stringify(point));
      if (same) same.groups = joined(same.groups, groupsIn(ids));
      else photometry.push({ ...point, groups: groupsIn(ids) });
    }
  }

  function postThumbnail(body: unknown): void {
    const { obj_id, ttype, data } = thumbnailSchema.parse(body);
    const png = Buffer.from(data, "base64");
    if (png.toString("latin1", 1, 4) !== "PNG") throw new Error("Only PNG is supported");
    if ([png.readUInt32BE(16), png.readUInt32BE(20)].some((side) => side < 16 || side > 500))
      throw new Error("Invalid thumbnail size");
    sourceNamed(obj_id).thumbnails.push({ type: ttype, png });
  }

  function postSource(body: unknown): void {
    const { id, ra, dec, group_ids } = sourceSchema.parse(body);
    const source = sources.get(id) ?? {
      ra,
      dec,
      groups: [],
      photometry: [],
      comments: [],
      annotations: [],
      thumbnails: [],
    };
    sources.set(id, { ...source, groups: joined(source.groups, groupsIn(group_ids)) });
  }

  function onSource(source: PortalSource, route: string, url: URL, body: unknown): unknown {
    const { thumbnails, comments, annotations } = source;
    if (route === "GET ")
      return url.searchParams.has("includeThumbnails")
        ? { thumbnails: thumbnails.map(({ type }) => ({ type })) }
        : {};
    if (route === "GET /annotations")
      return annotations.map((row) => ({ ...row, groups: row.groups.map((id) => ({ id })) }));
    if (route === "POST /comments") {
      const { text, group_ids } = commentSchema.parse(body);
      if (!comments.some((comment) => comment.text === text))
        comments.push({ text, groups: groupsIn(group_ids) });
      return {};
    }
    const { origin, data, group_ids } = annotationSchema.parse(body);
    if (route === "POST /annotations") {
      if (annotations.some((row) => row.origin === origin)) throw new Error("Annotation already exists");
      annotations.push({ id: ++lastId, origin, data, groups: groupsIn(group_ids) });
      return { annotation_id: lastId };
    }
    const old = annotations.find(({ id }) => route === `PUT /annotations/${id}`);
    if (!old) throw new Error(`Invalid API endpoint: ${route}`);
    Object.assign(old, { origin, data, groups: group_ids ?? old.groups });
    return {};
  }

  const routes: Record<string, (body: unknown) => unknown> = {
    "GET /api/groups": () => ({
      user_groups: GROUPS,
      user_accessible_groups: GROUPS,
      all_groups: [...GROUPS, { id: 11, name: "Private" }],
    }),
    "GET /api/instrument": () => server.instruments,
    "POST /api/sources": postSource,
    "PUT /api/photometry": putPhotometry,
    "POST /api/thumbnail": postThumbnail,
  };

  function act({ method, url, headers, body }: Incoming): Outgoing {
    if (!url.pathname.startsWith("/api/"))
      return { headers: { "content-type": "text/html" }, body: "<!doctype html><title>SkyPortal</title>" };
    if (headers.authorization !== `token ${SKYPORTAL_TOKEN}`)
      return failure(`Invalid token: ${headers.authorization}`, 401);
    try {
      if (method !== "GET" && headers["content-type"] !== "application/json") throw new Error("Send JSON");
      const json: unknown = method === "GET" ? undefined : JSON.parse(body.toString());
      const [, id, rest] = /^\/api\/sources\/([^/]+)(.*)$/.exec(url.pathname) ?? [];
      const route = id
        ? () => onSource(sourceNamed(decodeURIComponent(id)), `${method} ${rest}`, url, json)
        : routes[`${method} ${url.pathname}`];
      return route
        ? { body: { status: "success", data: route(json) ?? {} } }
        : failure("Invalid API endpoint");
    } catch (error) {
      return failure(String(error));
    }
  }

  const loopback = await serve((incoming) => {
    server.requests.push(incoming);
    return server.intercept?.(incoming, () => act(incoming)) ?? act(incoming);
  });
  const server: SkyPortalServer = {
    ...loopback,
    sources,
    requests: [],
    instruments: structuredClone(INSTRUMENTS),
  };
  return server;
}
