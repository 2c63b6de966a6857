import type { SurveyName } from "@aab/core";
import { CUTOUT_KEYS } from "./packet-values.ts";
import { RUBIN } from "./rubin.ts";
import type { Alert, Glance, Survey } from "./survey.ts";
import { ZTF } from "./ztf.ts";

export const SURVEYS: Readonly<Record<SurveyName, Survey>> = { ztf: ZTF, rubin: RUBIN };

/** A stored file that names no survey is of ZTF. */
export function surveyNamed(name: SurveyName = "ztf"): Survey {
  return SURVEYS[name];
}

/** A decoded packet of any survey as an alert. An error's message is a clause, for the caller to name the packet. */
export function alertFromPacket(record: unknown): Alert {
  return surveyOf(record).fromPacket(record);
}

/** `start` has at least a packet's `startKeys`, and `whole` decodes all of it. */
export function glanceAtPacket(start: unknown, whole: () => unknown): Glance {
  const survey = surveyOf(start);
  let alert: Alert | undefined;
  return survey.glance(start, () => {
    alert ??= survey.fromPacket(whole());
    return alert;
  });
}

function surveyOf(record: unknown): Survey {
  const packet = (typeof record === "object" ? (record ?? {}) : {}) as Record<string, unknown>;
  const survey = Object.values(SURVEYS).find(({ recognises }) => recognises(packet));
  if (survey) return survey;
  throw new Error(whyUnknown(packet));
}

function whyUnknown(packet: Record<string, unknown>): string {
  const keys = Object.keys(packet);
  const known = Object.values(SURVEYS).map(({ title }) => title);
  const { publisher, candidate } = packet;
  if (candidate !== undefined && typeof publisher === "string")
    return `it is an alert of another survey (${JSON.stringify(publisher.slice(0, 60))}); aab reads ${known.join(" and ")} alerts`;
  // Brokers send these on their filtered streams and from their APIs.
  const isSummary =
    keys.some((key) => /^(\w:)?(objectId|oid|diaSourceId|diaObjectId)$/.test(key)) &&
    !(CUTOUT_KEYS.science in packet);
  return isSummary
    ? "it is a broker's summary of an alert, with no cutouts; get the whole packet"
    : `it is not a ${known.join(" or ")} alert: it has neither objectId and candidate, nor diaSource`;
}
