import { type AlertDetails, messageOf, type SurveyName, validate } from "@aab/core";
import {
  checkMontage,
  type DetectorPosition,
  isGzip,
  mapTriplet,
  type RenderStyle,
  type renderMontage,
  type Triplet,
} from "@aab/imaging";
import { surveyNamed } from "@aab/surveys";
import { alertSchemaOf, type DatasetAlert, datasetAlertSchema } from "./format.ts";

/** An alert on its way into a dataset. */
export interface SourceAlert extends Omit<DatasetAlert, "id" | "montage" | "stamps"> {
  /** ZTF, if absent. */
  survey?: SurveyName | undefined;
  details?: AlertDetails | undefined;
  /** FITS files, gzipped or not, which are kept as they are. */
  stamps?: (Triplet<Uint8Array> & DetectorPosition) | undefined;
  /** Kept byte for byte. Without it, the montage is rendered from the stamps. */
  montage?: Uint8Array | undefined;
}

/** An alert that has been checked and drawn. */
export interface PreparedAlert {
  source: SourceAlert;
  alert: DatasetAlert;
  montage: Uint8Array | null;
}

/** A fault of one alert, as opposed to one of the disk, which ends the whole job. */
export class BadAlertError extends Error {}

export async function prepare(
  source: SourceAlert,
  style: RenderStyle,
  draw: typeof renderMontage,
): Promise<PreparedAlert> {
  const { oid, candid, label, stamps } = source;
  const id = candid === null ? oid : `${oid}_${candid}`;
  const survey = surveyNamed(source.survey);
  try {
    validate(datasetAlertSchema.shape.oid, oid, `The object ID ${JSON.stringify(oid)} is not usable`);
    validate(datasetAlertSchema.shape.id, id, `The candidate ID ${JSON.stringify(candid)} is not usable`);
    if (source.montage) checkMontage(source.montage, `the montage of ${oid}`);
    const line = {
      ...source,
      id,
      probability: label === null ? undefined : source.probability,
      montage: source.montage || stamps ? `montages/${id}.png` : null,
      stamps: stamps ? { ...stamps, ...mapTriplet((name) => stampPath(id, name, stamps[name])) } : null,
    };
    const alert = validate(alertSchemaOf(survey), line, oid);
    const montage = source.montage ?? (stamps ? await draw(stamps, stamps, style, survey.layout) : null);
    return { source, alert, montage };
  } catch (cause) {
    throw new BadAlertError(messageOf(cause), { cause });
  }
}

function stampPath(id: string, panel: string, file: Uint8Array): string {
  return `stamps/${id}.${panel}.fits${isGzip(file) ? ".gz" : ""}`;
}
