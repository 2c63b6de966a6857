// What the portal already holds of one object, as far as the token can see.
import * as z from "zod";
import { type SkyPortalClient, unlessRefused } from "./client.ts";

export const ORIGIN = "aab";

const groupIds = z.array(z.object({ id: z.int() }).transform(({ id }) => id));
const authored = { id: z.int(), author_id: z.int().optional(), groups: groupIds.default([]) };

const sourceSchema = z.object({
  /** One that is not active has been invited to save it. */
  groups: z.array(z.object({ id: z.int(), active: z.boolean().default(true) })).default([]),
  thumbnails: z.array(z.object({ type: z.string().nullable() })).default([]),
  comments: z.array(z.object({ ...authored, text: z.string() })).default([]),
});
const annotationsSchema = z.array(z.object({ ...authored, origin: z.string(), data: z.unknown() }));
const pointsSchema = z.array(
  z.object({
    mjd: z.number(),
    filter: z.string(),
    origin: z.string().nullish(),
    fluxerr: z.number().nullish(),
    groups: groupIds.default([]),
  }),
);

export type HeldPoint = z.infer<typeof pointsSchema>[number];

export interface Held extends z.infer<typeof sourceSchema> {
  /** Only those that aab made, for any user. */
  annotations: z.infer<typeof annotationsSchema>;
}

export const pathOf = (oid: string) => `/sources/${encodeURIComponent(oid)}`;

/** An origin belongs to the first user who annotates an object with it, so later users take the next. */
export const originAt = (place: number) => (place === 1 ? ORIGIN : `${ORIGIN}-${place}`);
const isOurOrigin = (origin: string) => origin.replace(/-\d+$/, "") === ORIGIN;

export async function heldOf(client: SkyPortalClient, oid: string): Promise<Held> {
  const query = "includeThumbnails=true&includeComments=true&includeRequested=true";
  const source = await client.get(`${pathOf(oid)}?${query}`, sourceSchema);
  const annotations = await client.get(`${pathOf(oid)}/annotations`, annotationsSchema);
  return { ...source, annotations: annotations.filter(({ origin }) => isOurOrigin(origin)) };
}

export const pointsOf = (client: SkyPortalClient, oid: string): Promise<HeldPoint[]> =>
  client.get(`${pathOf(oid)}/photometry?format=flux`, pointsSchema);

/** A second source at one place would be published, and followed up, a second time. */
export async function idOnPortal(
  client: SkyPortalClient,
  oid: string,
  otherIds: readonly string[],
): Promise<string> {
  if (otherIds.length > 0)
    for (const id of [oid, ...otherIds]) if (await client.exists(pathOf(id))) return id;
  return oid;
}

interface Standing {
  /** Null if the portal does not know the object. */
  held: Held | null;
  /** Of the groups that were asked about, those that have never had it. */
  fresh: number[];
  /** Those in which somebody has unsaved it. */
  unsaved: number[];
}

/**
 * SkyPortal does not list the groups that have unsaved an object, so they are inferred: aab annotates only for
 * groups that it has saved to, and HEAD tells whether any of the user's groups ever had it.
 */
export async function standingOf(
  client: SkyPortalClient,
  oid: string,
  groups: readonly number[],
): Promise<Standing> {
  const wasSaved = await client.exists(pathOf(oid));
  const held = await (wasSaved ? heldOf(client, oid) : unlessRefused(heldOf(client, oid)));
  const sentTo = held?.annotations.flatMap(({ groups }) => groups) ?? [];
  const isUnexplained = wasSaved && held?.groups.length === 0 && sentTo.length === 0;
  const without = groups.filter((id) => !held?.groups.some((group) => group.id === id && group.active));
  const isUnsaved = (id: number) => isUnexplained || sentTo.includes(id);
  return { held, fresh: without.filter((id) => !isUnsaved(id)), unsaved: without.filter(isUnsaved) };
}
