import { messageOf } from "@aab/core";
import { surveyNamed } from "@aab/surveys";
import { isFromEarlierNight, type Selection, type Taken } from "../taken.ts";
import { checkAccount } from "./account.ts";
import { type ClientOptions, portalAt, SkyPortalClient, SkyPortalError } from "./client.ts";
import { Delivery } from "./delivery.ts";
import { groupsNamed, instrumentsFor } from "./look-up.ts";
import { type Parcel, parcelOf } from "./parcel.ts";
import { THUMBNAIL_COUNT } from "./thumbnails.ts";

export { TOKEN_VARIABLE } from "./client.ts";

export interface SendOptions extends ClientOptions {
  /** Names or IDs. At least one. */
  group: readonly string[];
  instrument?: readonly string[] | undefined;
  /** Sends targets that nobody has chosen. */
  all?: boolean | undefined;
  /** Calls nothing, and needs no token. */
  dryRun?: boolean | undefined;
  onTarget?: ((outcome: TargetOutcome) => void) | undefined;
}

export interface TargetOutcome {
  oid: string;
  /** `unsaved`: somebody has unsaved it from every one of the groups, so it was left alone. */
  status: "planned" | "sent" | "unsaved" | "failed" | "not sent";
  /** Another of its IDs, under which the portal already had it. */
  sentAs?: string;
  problem?: string;
  /** The portal said no, and will again until the cause is mended. */
  refused?: boolean;
  /** The groups that did not have it before. Only these saves set anything off. */
  savedTo?: string[];
  unsavedFrom?: string[];
  /** Once it is sent, these count only what the portal lacked. */
  points: number;
  thumbnails: number;
  comments: number;
}

const SETS_OFF =
  "A save runs whatever its group has set up on the portal: it can publish the source to TNS, Hermes or a public page, and send follow-up requests to telescopes. Unsaving takes none of that back.";

export interface Sending {
  portal: string;
  dryRun: boolean;
  groups: string[];
  targets: TargetOutcome[];
  /** Saved on an earlier night, and not on this list. */
  leftOut: string[];
  /** Surveys that also saw a target, and whose points were left out since the portal has no instrument for them. */
  withoutInstrument?: string[];
  /** In a dry run: what a save can set off. */
  setsOff?: string;
}

const plannedFor = ({ source, listed, photometry, comments }: Parcel): TargetOutcome => ({
  oid: source.id,
  status: "planned",
  points: [...photometry.values()].flat().length,
  thumbnails: listed ? THUMBNAIL_COUNT : 0,
  comments: comments.length,
});

/** Saves targets to named groups. It keeps no state: a repeat reads the portal, and adds only what is missing. */
export async function sendToSkyPortal({ list, targets }: Selection, options: SendOptions): Promise<Sending> {
  const { group, instrument = [], all, dryRun = false, onTarget } = options;
  const portal = portalAt(options.url);
  if (group.length === 0 || group.some((name) => !name.trim()))
    throw new Error("Name each group that may see the targets with `group`.");
  if (list.simulated || targets.some(({ simulated }) => simulated))
    throw new Error("These targets include simulated ones, which are never sent to SkyPortal.");
  if (!all && targets.some(({ choice }) => choice === null))
    throw new Error(
      `Nobody has scanned these targets. ${SETS_OFF} Give your choices with \`scanned\`, or send the whole list with \`all\`.`,
    );
  const isPast = ({ listed, choice }: Taken) =>
    !listed && choice !== null && isFromEarlierNight(choice, list);
  const parcels = targets.filter((target) => !isPast(target)).map((target) => parcelOf(target, list));
  const about = { portal, dryRun, leftOut: targets.filter(isPast).map(({ oid }) => oid) };
  if (dryRun || parcels.length === 0)
    return {
      ...about,
      groups: [...group],
      targets: parcels.map(plannedFor),
      ...(dryRun && { setsOff: SETS_OFF }),
    };

  const client = new SkyPortalClient(options);
  try {
    const groups = await client.persist(() => groupsNamed(client, group));
    const comment = parcels.some(({ comments }) => comments.length > 0) ? (["Comment"] as const) : [];
    const user = await client.persist(() => checkAccount(client, ["Upload data", "Annotate", ...comment]));
    const surveys = new Set(parcels.flatMap(({ photometry }) => [...photometry.keys()]));
    const needed = new Set(parcels.flatMap(({ listed }) => listed?.survey ?? []));
    const instruments = await client.persist(() => instrumentsFor(client, surveys, needed, instrument));
    const namesOf = (ids: number[]) => groups.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    const outcomes: TargetOutcome[] = [];
    let isStopped = false;
    for (const parcel of parcels) {
      const outcome: TargetOutcome = { ...plannedFor(parcel), status: "not sent" };
      outcomes.push(outcome);
      if (isStopped) continue;
      const delivery = new Delivery(parcel, {
        client,
        user,
        groups: groups.map(({ id }) => id),
        instruments,
      });
      try {
        await client.persist(() => delivery.run());
        outcome.status = delivery.unsavedFrom.length === groups.length ? "unsaved" : "sent";
      } catch (error) {
        const kind = error instanceof SkyPortalError ? error.kind : "refused";
        Object.assign(outcome, { status: "failed", problem: messageOf(error), refused: kind !== "fatal" });
        isStopped = kind === "fatal" || kind === "forbidden";
      }
      Object.assign(outcome, delivery.added, {
        ...(delivery.id !== outcome.oid && { sentAs: delivery.id }),
        savedTo: namesOf([...delivery.savedTo]),
        unsavedFrom: namesOf(delivery.unsavedFrom),
      });
      onTarget?.(outcome);
    }
    const withoutInstrument = [...surveys]
      .filter((one) => !instruments.has(one))
      .map((one) => surveyNamed(one).title);
    return {
      ...about,
      groups: groups.map(({ name }) => name),
      targets: outcomes,
      ...(withoutInstrument.length > 0 && { withoutInstrument }),
    };
  } finally {
    await client.close();
  }
}
