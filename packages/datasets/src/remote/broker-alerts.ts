import type { AlerceClient, AlerceObject } from "@aab/alerce";
import { type AlertClass, type FluxPoint, messageOf } from "@aab/core";
import { DownloadError } from "@aab/download";
import { renderMontage } from "@aab/imaging";
import { surveyNamed } from "@aab/surveys";
import { packetsIn } from "@aab/surveys/packets";
import type { SourceAlert } from "../folder/prepare.ts";
import type { Skipped } from "../import/add-all.ts";

/** Objects in a row that the broker fails to serve before it counts as down. */
const MOST_OUTAGES_IN_A_ROW = 5;
const PAPER_DETECTIONS_TRIED = 8;

class Unusable extends Error {}

/** Turns an object at the broker into an alert, or says why it cannot be used. */
export class BrokerAlerts {
  readonly skipped: Skipped[] = [];
  readonly #client: AlerceClient;
  #outagesInARow = 0;

  constructor(client: AlerceClient) {
    this.#client = client;
  }

  /** The object's true first detection, if its label is beyond doubt. */
  firstDetection(oid: string, label: AlertClass): Promise<SourceAlert | null> {
    return this.#orSkip(oid, async () => {
      const alert = await this.#first(oid);
      const doubt = doubtAbout(alert, await this.#client.stampClasses(oid), label);
      if (doubt) throw new Unusable(doubt);
      return { ...alert, label };
    });
  }

  /** The first detection of an object that a table labels. The stamp classifier's label is kept beside it, and has no say. */
  catalogued({ oid, firstmjd }: AlerceObject, label: AlertClass): Promise<SourceAlert | null> {
    return this.#orSkip(oid, async () => {
      const alert = await this.#first(oid);
      if (Math.floor(Number(alert.mjd)) !== Math.floor(firstmjd))
        throw new Unusable("its earliest packet is not from the night of its first detection");
      const doubt = doubtAbout(alert, [], label);
      if (doubt) throw new Unusable(doubt);
      const [verdict, rival] = await this.#client.stampClasses(oid);
      return { ...alert, label, classifierLabel: rival ? undefined : verdict };
    });
  }

  /** A named object is kept even when its label is in doubt; it then has none. */
  named(oid: string): Promise<SourceAlert | null> {
    return this.#orSkip(oid, async () => {
      const [alert, classes] = [await this.#first(oid), await this.#client.stampClasses(oid)];
      const [label] = classes;
      if (!label || doubtAbout(alert, classes, label)) return { ...alert, label: null };
      return { ...alert, label, probability: await this.#client.stampProbability(oid, label) };
    });
  }

  /** The authors' choice: the earliest packet to be had, with dates from the object's whole history. */
  likeThePaper(oid: string, listed?: AlerceObject & { label: AlertClass }): Promise<SourceAlert | null> {
    return this.#orSkip(oid, async () => {
      const { firstmjd, deltajd } = listed ?? (await this.#client.object(oid));
      const classes = listed ? [listed.label] : await this.#client.stampClasses(oid);
      const label = classes.length === 1 ? (classes[0] ?? null) : null;
      const probability = label && !listed ? await this.#client.stampProbability(oid, label) : undefined;
      const stamped = (await this.#client.detections(oid)).filter(({ has_stamp }) => has_stamp);
      let failure: unknown = new Unusable("no detection has stamps");
      for (const { candid } of stamped.slice(0, PAPER_DETECTIONS_TRIED)) {
        try {
          const alert = await this.#packet(oid, candid);
          const metadata = { ...alert.metadata, firstmjd, deltajd: deltajd ?? null };
          return { ...alert, label, probability, metadata };
        } catch (error) {
          failure = error;
        }
      }
      throw failure;
    });
  }

  async #first(oid: string): Promise<SourceAlert> {
    const [first] = await this.#client.detections(oid);
    if (!first?.has_stamp) throw new Unusable("its first detection has no stamps");
    const alert = await this.#packet(oid, first.candid);
    const isEarlier = ({ kind, mjd }: FluxPoint) => kind === "detection" && mjd < Number(alert.mjd);
    if (alert.details?.lightCurve.some(isEarlier))
      throw new Unusable("its earliest packet lists an earlier detection");
    // The packet's own dates count detections too faint to have raised an alert.
    return { ...alert, metadata: { ...alert.metadata, firstmjd: alert.mjd ?? null, deltajd: 0 } };
  }

  async #packet(oid: string, candid: string): Promise<SourceAlert> {
    const [found] = await Array.fromAsync(packetsIn([await this.#client.packet(oid, candid)], oid));
    if (!found || "problem" in found) throw new Unusable(`its packet is unusable: ${found?.problem}`);
    const { alert } = found;
    if (alert.oid !== oid || alert.candid !== candid)
      throw new Unusable(`the broker sent the packet ${alert.candid} of ${alert.oid}`);
    // Stamps that cannot be drawn must be found now, while another object can take this one's place.
    await renderMontage(alert.stamps, alert.stamps).catch((error) => {
      throw new Unusable(messageOf(error));
    });
    return { ...alert, label: null };
  }

  async #orSkip(oid: string, fetchAlert: () => Promise<SourceAlert>): Promise<SourceAlert | null> {
    try {
      const alert = await fetchAlert();
      this.#outagesInARow = 0;
      return alert;
    } catch (error) {
      if (!(error instanceof Unusable || error instanceof DownloadError)) throw error;
      if (
        error instanceof DownloadError &&
        error.kind === "unavailable" &&
        ++this.#outagesInARow >= MOST_OUTAGES_IN_A_ROW
      )
        throw error;
      this.skipped.push({ where: oid, problem: error.message });
      return null;
    }
  }
}

function doubtAbout(
  { survey, metadata }: SourceAlert,
  classes: readonly AlertClass[],
  label: AlertClass,
): string | null {
  if (classes.some((other) => other !== label))
    return `versions of the classifier disagree (${classes.join(", ")})`;
  return label === "SN" && surveyNamed(survey).partATruth(metadata).subtraction_sign === "negative"
    ? "it is called a supernova, but it faded"
    : null;
}
