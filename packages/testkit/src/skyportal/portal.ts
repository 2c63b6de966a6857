// What a SkyPortal holds, and its rules for changing it.
import * as z from "zod";

export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status = 400) {
    super(message);
    this.status = status;
  }
}

export interface PortalUser {
  id: number;
  token: string;
  groups: number[];
  /** The token's. */
  permissions: string[];
}

type Shared<Row> = Row & { groups: number[] };
type Authored<Row> = Shared<Row & { id: number; author_id: number }>;

export interface PortalSource {
  ra: number;
  dec: number;
  /** Unsaving leaves the row, and makes it inactive. */
  saves: { group: number; active: boolean; requested: boolean }[];
  /** In µJy. A limit has no flux, and its error is the limit over its sigma. */
  photometry: Shared<{
    instrument_id: number;
    mjd: number;
    filter: string;
    origin: string;
    flux: number | null;
    fluxerr: number;
  }>[];
  comments: Authored<{ text: string; bot: boolean }>[];
  annotations: Authored<{ origin: string; data: object }>[];
  thumbnails: { type: string; png: Buffer }[];
}

const group_ids = z.array(z.int()).optional();
const sourceSchema = z.strictObject({
  id: z.string().regex(/^[\w;:+.-]+$/),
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
  origin: z.string().default("None"),
};
const microjanskys = (magnitude: number) => 10 ** (0.4 * (23.9 - magnitude));
const pointSchema = z.union([
  z
    .strictObject({ ...epoch, flux: z.number().nullable(), fluxerr: z.number().positive(), zp: z.number() })
    .transform(({ zp, flux, fluxerr, ...rest }) => ({
      ...rest,
      flux: flux && flux * microjanskys(zp),
      fluxerr: fluxerr * microjanskys(zp),
    })),
  z
    .strictObject({
      ...epoch,
      mag: z.number().nullable(),
      magerr: z.number().nullable(),
      limiting_mag: z.number(),
      limiting_mag_nsigma: z.number().default(3),
    })
    .refine(({ mag, magerr }) => (mag === null) === (magerr === null))
    .transform(({ mag, magerr, limiting_mag, limiting_mag_nsigma, ...rest }) => ({
      ...rest,
      flux: mag === null ? null : microjanskys(mag),
      fluxerr:
        mag === null
          ? microjanskys(limiting_mag) / limiting_mag_nsigma
          : microjanskys(mag) * Number(magerr) * 0.4 * Math.LN10,
    })),
]);
const DUPLICATE_KEY = ["instrument_id", "origin", "mjd", "flux", "fluxerr"] as const;
// The database takes no NUL.
const commentSchema = z.strictObject({ text: z.string().regex(/^[^\0]+$/), group_ids });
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

export class Portal {
  readonly groups = [
    { id: 1, name: "Sitewide" },
    { id: 7, name: "Young Supernovae" },
    { id: 9, name: "Nuclear" },
    { id: 11, name: "Private" },
  ];
  instruments = [
    { id: 2, name: "SEDM", filters: ["sdssr"] },
    { id: 3, name: "ZTF", filters: ["ztfg", "ztfr", "ztfi"] },
    { id: 5, name: "LSST", filters: [..."ugrizy"].map((band) => `lsst${band}`) },
  ];
  readonly users: PortalUser[] = [];
  readonly sources = new Map<string, PortalSource>();
  /** Each time that a save ran a group's publishing and default follow-up requests. */
  readonly setOff: { oid: string; group: number }[] = [];
  #lastId = 100;

  addUser(given: Pick<PortalUser, "groups"> & Partial<PortalUser>): PortalUser {
    const id = this.users.length + 1;
    const user = {
      id,
      token: `made-up-${id}`,
      permissions: ["Upload data", "Comment", "Annotate"],
      ...given,
    };
    this.users.push(user);
    return user;
  }

  source(oid: string): PortalSource {
    const source = this.sources.get(oid);
    if (!source) throw new Refusal("Source not found", 404);
    return source;
  }

  /** An object that nobody has saved, as a broker posts one. */
  addObject(oid: string, ra: number, dec: number): PortalSource {
    const empty = { saves: [], photometry: [], comments: [], annotations: [], thumbnails: [] };
    return this.sources.set(oid, this.sources.get(oid) ?? { ra, dec, ...empty }).get(oid) as PortalSource;
  }

  canSee(user: PortalUser, { groups }: { groups: number[] }): boolean {
    return groups.some((id) => user.groups.includes(id));
  }

  save(user: PortalUser, body: unknown): void {
    const { id: oid, ra, dec, group_ids: groups = user.groups } = sourceSchema.parse(body);
    const foreign = groups.find((id) => !user.groups.includes(id));
    if (foreign) throw new Refusal(`Cannot find group_id ${foreign}.`);
    const { saves } = this.addObject(oid, ra, dec);
    for (const group of groups) {
      const old = saves.find((save) => save.group === group);
      if (old) old.active = true;
      else saves.push({ group, active: true, requested: false });
      this.setOff.push({ oid, group });
    }
  }

  unsave(oid: string, group: number): void {
    for (const save of this.source(oid).saves) if (save.group === group) save.active = false;
  }

  putPhotometry(user: PortalUser, body: unknown): void {
    const { group_ids: groups = user.groups, ...columns } = z.looseObject({ group_ids }).parse(body);
    const [length = 1, other] = new Set(
      Object.values(columns)
        .filter(Array.isArray)
        .map(({ length }) => length),
    );
    if (other !== undefined || length === 0) throw new Refusal("The arrays are empty, or differ in length");
    for (let at = 0; at < length; at++) {
      const cells = Object.entries(columns).map(([key, all]) => [key, Array.isArray(all) ? all[at] : all]);
      const { obj_id, magsys: _, ...point } = pointSchema.parse(Object.fromEntries(cells));
      if (!this.instruments.find(({ id }) => id === point.instrument_id)?.filters.includes(point.filter))
        throw new Refusal(`Instrument ${point.instrument_id} has no filter ${point.filter}`);
      const { photometry } = this.source(obj_id);
      const same = photometry.find((old) => DUPLICATE_KEY.every((key) => old[key] === point[key]));
      if (same) same.groups = [...new Set([...same.groups, ...groups])];
      else photometry.push({ ...point, groups });
    }
  }

  addThumbnail(body: unknown): void {
    const { obj_id, ttype, data } = thumbnailSchema.parse(body);
    const png = Buffer.from(data, "base64");
    if (png.toString("latin1", 1, 4) !== "PNG") throw new Refusal("Only PNG is supported");
    if ([png.readUInt32BE(16), png.readUInt32BE(20)].some((side) => side < 16 || side > 500))
      throw new Refusal("Invalid thumbnail size");
    this.source(obj_id).thumbnails.push({ type: ttype, png });
  }

  /** Only the author's first identical comment is reused, and only for the very same groups. */
  comment(user: PortalUser, oid: string, body: unknown): void {
    const { text, group_ids: groups = [1] } = commentSchema.parse(body);
    const { comments } = this.source(oid);
    const first = comments.find((old) => old.text === text && old.author_id === user.id);
    if (first?.groups.toSorted().join() !== groups.toSorted().join())
      comments.push({ id: ++this.#lastId, author_id: user.id, text, bot: true, groups });
  }

  /** An origin is taken even by an annotation that the user cannot see. */
  annotate(user: PortalUser, oid: string, body: unknown): void {
    const { origin, data, group_ids: groups = user.groups } = annotationSchema.parse(body);
    const { annotations } = this.source(oid);
    if (annotations.some((old) => old.origin === origin))
      throw new Refusal("Annotation already exists: duplicate key value violates unique constraint");
    annotations.push({ id: ++this.#lastId, author_id: user.id, origin, data, groups });
  }

  /** Only its author changes a comment or an annotation. New groups replace the old. */
  update(user: PortalUser, rows: Authored<object>[], id: number, fields: z.ZodObject, body: unknown): void {
    const row = rows.find((old) => old.id === id && old.author_id === user.id);
    if (!row) throw new Refusal("Could not find any accessible records.", 403);
    const groups = z.object({ group_ids }).parse(body).group_ids ?? row.groups;
    Object.assign(row, fields.parse(body), { groups });
  }
}
