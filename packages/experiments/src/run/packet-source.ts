import { kindsUsed } from "@aab/core";
import { evidenceInPacket } from "@aab/datasets/folder";
import { renderMontage } from "@aab/imaging";
import type { Alert, Survey } from "@aab/surveys";
import type { AlertSource } from "./source.ts";

interface Packet {
  oid: string;
  candid: string;
  mjd: number;
  /** Called only when its turn comes. */
  load(): Pick<Alert, "metadata" | "details" | "stamps">;
}

/** Part of such runs' identity. An alert goes by its candid, so a later command may bring others to the same run. */
const LOOSE = "loose packets";

export const isOfPackets = ({ inputsHash }: AlertSource): boolean => inputsHash === LOOSE;

/** Unlabelled alerts, such as the best of a night, in the order of asking. `dir` is the folder that they belong to. */
export function packetSource({
  survey,
  dir,
  simulated,
  alerts,
}: {
  survey: Survey;
  dir: string;
  simulated: boolean;
  alerts: readonly Packet[];
}): AlertSource {
  const byId = new Map(alerts.map((alert) => [alert.candid, alert]));
  const wanted = alerts.map(({ oid, candid }) => ({
    id: candid,
    oid,
    candid,
    label: null,
    truth: null,
    repeats: 1,
  }));
  const about = { path: dir, name: LOOSE, alerts: 0, simulated, official: false, labelSource: null };
  return {
    survey,
    alerts,
    inputsHash: LOOSE,
    dataset: { ...about, ...(survey.name !== "ztf" && { survey: survey.name }) },
    open(_variant, use, { limit, repeats = 1 }) {
      if (limit !== undefined || repeats > 1 || use?.horizon)
        throw new Error(
          "Each packet is asked about once, as it was sent. Leave out `limit`, `repeats` and `horizon`.",
        );
      return {
        evidence: use && { ...use, hash: LOOSE },
        mustRead: "answer",
        extend(planned) {
          const known = new Set(planned.map(({ id }) => id));
          return { plan: [...planned, ...wanted.filter(({ id }) => !known.has(id))], wanted };
        },
        async view(id) {
          const alert = byId.get(id) as Packet;
          const { metadata, details, stamps } = alert.load();
          const image = await renderMontage(stamps, stamps, undefined, survey.layout);
          const view = { oid: survey.shownId(alert), metadata, image };
          if (!use) return view;
          const evidence = evidenceInPacket(survey, { ...alert, details }, { ...use, kinds: kindsUsed(use) });
          return { ...view, evidence, pixels: () => ({ stamps, layout: survey.layout }) };
        },
      };
    },
  };
}
