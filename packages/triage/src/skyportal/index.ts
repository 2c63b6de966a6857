import { messageOf } from "@aab/core";
import * as z from "zod";
import { isFromEarlierNight, type Selection, type Taken } from "../take-away/taken.ts";
import { type ClientOptions, portalAt, SkyPortalClient, SkyPortalError } from "./client.ts";
import { groupsNamed, instrumentsFor, type Named } from "./look-up.ts";
import { ORIGIN, type Parcel, parcelOf } from "./parcel.ts";
import { THUMBNAIL_COUNT, thumbnailsOf } from "./thumbnails.ts";

export { TOKEN_VARIABLE } from "./client.ts";

export interface SendOptions extends ClientOptions {
  /** Names or IDs. At least one. */
  group: readonly string[];
  instrument?: readonly string[] | undefined;
  /** Calls nothing, and needs no token. */
  dryRun?: boolean | undefined;
  onTarget?: ((outcome: TargetOutcome) => void) | undefined;
}

export interface TargetOutcome {
  oid: string;
  status: "planned" | "sent" | "failed" | "not sent";
  problem?: string;
  points: number;
  /** Once it is sent, only those that the portal lacked. */
  thumbnails: number;
  comments: number;
}

export interface Sending {
  portal: string;
  dryRun: boolean;
  groups: string[];
  targets: TargetOutcome[];
  /** Saved on an earlier night, and not on this list. Sending them again would undo a colleague's unsaving. */
  leftOut: string[];
}

const sourceSchema = z.object({ thumbnails: z.array(z.object({ type: z.string() })) });
const annotationsSchema = z.array(
  z.object({ id: z.int(), origin: z.string(), groups: z.array(z.object({ id: z.int() })).default([]) }),
);

/** Each step is safe to repeat, or first asks what is there. Returns how many thumbnails it added. */
async function deliver(
  client: SkyPortalClient,
  parcel: Parcel,
  groups: readonly Named[],
  instrument: number | undefined,
): Promise<number> {
  const { source, listed, photometry, comments, annotation } = parcel;
  const path = `/sources/${encodeURIComponent(source.id)}`;
  // Where it is left out, SkyPortal shares with every group of the token's.
  const shared = { group_ids: groups.map(({ id }) => id) };
  await client.call("POST", "/sources", { ...source, ...shared });
  for (const points of photometry)
    await client.call("PUT", "/photometry", {
      obj_id: source.id,
      instrument_id: instrument,
      ...points,
      ...shared,
    });
  for (const text of comments) await client.call("POST", `${path}/comments`, { text, ...shared });
  if (!listed) return 0;

  const { thumbnails } = await client.get(`${path}?includeThumbnails=true`, sourceSchema);
  const lacking = thumbnailsOf(listed.montage).filter(
    ({ ttype }) => !thumbnails.some(({ type }) => type === ttype),
  );
  for (const thumbnail of lacking)
    await client.call("POST", "/thumbnail", { obj_id: source.id, ...thumbnail });

  const ours = (await client.get(`${path}/annotations`, annotationsSchema)).find(
    ({ origin }) => origin === ORIGIN,
  );
  const group_ids = [...new Set([...(ours?.groups ?? []), ...groups].map(({ id }) => id))];
  await client.call(ours ? "PUT" : "POST", `${path}/annotations${ours ? `/${ours.id}` : ""}`, {
    origin: ORIGIN,
    data: annotation,
    group_ids,
  });
  return lacking.length;
}

const plannedFor = ({ source, listed, photometry, comments }: Parcel): TargetOutcome => ({
  oid: source.id,
  status: "planned",
  points: photometry.reduce((sum, { mjd }) => sum + mjd.length, 0),
  thumbnails: listed ? THUMBNAIL_COUNT : 0,
  comments: comments.length,
});

/** Saves targets to named groups. It keeps no state, and repeating it after any failure doubles nothing. */
export async function sendToSkyPortal({ list, targets }: Selection, options: SendOptions): Promise<Sending> {
  const { group, instrument = [], dryRun = false, onTarget } = options;
  const portal = portalAt(options.url);
  if (group.length === 0 || group.some((name) => !name.trim()))
    throw new Error("Name each group that may see the targets with `group`.");
  if (list.simulated || targets.some(({ simulated }) => simulated))
    throw new Error("These targets include simulated ones, which are never sent to SkyPortal.");
  const isPast = ({ listed, choice }: Taken) =>
    !listed && choice !== null && isFromEarlierNight(choice, list);
  const parcels = targets.filter((target) => !isPast(target)).map((target) => parcelOf(target, list));
  const about = { portal, dryRun, leftOut: targets.filter(isPast).map(({ oid }) => oid) };
  if (dryRun || parcels.length === 0)
    return { ...about, groups: [...group], targets: parcels.map(plannedFor) };

  const client = new SkyPortalClient(options);
  try {
    const groups = await client.persist(() => groupsNamed(client, group));
    const surveys = new Set(parcels.flatMap(({ listed }) => listed?.survey ?? []));
    const instruments = await client.persist(() => instrumentsFor(client, surveys, instrument));
    const outcomes: TargetOutcome[] = [];
    let isStopped = false;
    for (const parcel of parcels) {
      const outcome: TargetOutcome = { ...plannedFor(parcel), status: "not sent" };
      outcomes.push(outcome);
      if (isStopped) continue;
      try {
        const instrumentId = parcel.listed ? instruments.get(parcel.listed.survey) : undefined;
        outcome.thumbnails = await client.persist(() => deliver(client, parcel, groups, instrumentId));
        outcome.status = "sent";
      } catch (error) {
        [outcome.status, outcome.problem] = ["failed", messageOf(error)];
        isStopped = error instanceof SkyPortalError && error.kind === "fatal";
      }
      onTarget?.(outcome);
    }
    return { ...about, groups: groups.map(({ name }) => name), targets: outcomes };
  } finally {
    await client.close();
  }
}
