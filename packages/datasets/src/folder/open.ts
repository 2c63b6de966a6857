import { constants, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type AlertDetails, type AlertView, alertDetailsSchema } from "@aab/core";
import { errorCode, hashOfFile, readJsonLines, readJsonLog, readVersioned, sha256 } from "@aab/files";
import { type Survey, surveyNamed } from "@aab/surveys";
import { EvidenceReader, type EvidenceRules } from "../evidence/reader.ts";
import { hashByAlert } from "../storage/hash-by-alert.ts";
import { LinesById } from "../storage/lines-by-id.ts";
import { linkError, refuseLink } from "../storage/links.ts";
import {
  ALERTS_FILE,
  alertSchemaOf,
  DATASET_FORMAT_VERSION,
  type DatasetAlert,
  type DatasetInfo,
  DETAILS_FILE,
  datasetInfoSchema,
  IMAGE_FOLDERS,
  INFO_FILE,
  inputHash,
  labelsHash,
  WORK_FOLDER,
} from "./format.ts";

/** A small set's montages are kept once verified, so that a run reads them only once. */
const [MOST_KEPT, KEPT_BYTES] = [3000, 48 * 2 ** 20];

export class Dataset {
  readonly dir: string;
  readonly info: DatasetInfo;
  readonly survey: Survey;

  #alerts: readonly DatasetAlert[] | undefined;
  #details: LinesById<AlertDetails> | undefined;
  #byId: Map<string, DatasetAlert> | undefined;
  #verified = false;
  readonly #kept = new Map<DatasetAlert, Buffer>();

  /** Without `alerts`, they are read when first needed. */
  constructor(dir: string, info: DatasetInfo, alerts?: readonly DatasetAlert[]) {
    this.dir = dir;
    this.info = info;
    this.survey = surveyNamed(info.survey);
    this.#alerts = alerts;
  }

  get alerts(): readonly DatasetAlert[] {
    this.#alerts ??= readJsonLines(join(this.dir, ALERTS_FILE), alertSchemaOf(this.survey));
    return this.#alerts;
  }

  /** Visits the alerts without keeping them, so that counting a newly built night takes little memory. */
  eachAlert(visit: (alert: DatasetAlert) => void): void {
    if (this.#alerts) this.#alerts.forEach(visit);
    else readJsonLog(join(this.dir, ALERTS_FILE), alertSchemaOf(this.survey), visit);
  }

  /** An alert's light curve and other fields, if it came from a packet. */
  details({ id }: Pick<DatasetAlert, "id">): AlertDetails | undefined {
    this.#details ??= new LinesById(join(this.dir, DETAILS_FILE), alertDetailsSchema);
    return this.#details.of(id);
  }

  /** Its light curves and matches, as a run under these rules would see them. */
  evidence(rules: EvidenceRules): EvidenceReader {
    return new EvidenceReader(this, rules);
  }

  /** Reads a montage or stamp. */
  read(path: string): Buffer {
    // Node takes a number for the flag, though its types say only a string.
    return this.#opening(path, (file, flag) => readFileSync(file, { flag: flag as unknown as string }));
  }

  /** A link is refused, since it could send any of the user's files to a model. */
  #opening<Result>(path: string, use: (file: string, flag: number) => Result): Result {
    const file = join(this.dir, path);
    try {
      return use(file, constants.O_RDONLY | constants.O_NOFOLLOW);
    } catch (error) {
      if (errorCode(error) === "ENOENT")
        throw new Error(`${file} is missing. Copy or build the dataset again.`);
      throw errorCode(error) === "ELOOP" ? linkError(file) : error;
    }
  }

  alert(id: string): DatasetAlert {
    this.#byId ??= new Map(this.alerts.map((alert) => [alert.id, alert]));
    const alert = this.#byId.get(id);
    if (!alert) throw new Error(`${this.dir} has no alert ${id}.`);
    return alert;
  }

  montage(alert: DatasetAlert): Buffer | null {
    return alert.montage === null ? null : (this.#kept.get(alert) ?? this.read(alert.montage));
  }

  view(alert: DatasetAlert): AlertView {
    return { oid: this.survey.shownId(alert), metadata: alert.metadata, image: this.montage(alert) };
  }

  /** Checks every field and montage against `inputsHash`, which runs take as the dataset's identity. */
  verify(): void {
    if (this.#verified) return;
    const keeps = this.alerts.length <= MOST_KEPT;
    const hashOf = (alert: DatasetAlert) => {
      if (alert.montage === null) return null;
      if (!keeps) return this.#opening(alert.montage, hashOfFile);
      const montage = this.read(alert.montage);
      if (montage.length * this.alerts.length <= KEPT_BYTES) this.#kept.set(alert, montage);
      return sha256(montage);
    };
    const found = hashByAlert(this.alerts.map((alert) => [alert.id, inputHash(alert, hashOf(alert))]));
    if (found !== this.info.inputsHash) {
      throw new Error(
        `The fields or montages in ${this.dir} changed after it was built. Restore them, or import the changed alerts as a new dataset.`,
      );
    }
    this.#verified = true;
  }

  /** Whether `verify` passes. */
  isIntact(): boolean {
    try {
      this.verify();
      return true;
    } catch {
      return false;
    }
  }
}

export function isDataset(dir: string): boolean {
  return existsSync(join(dir, INFO_FILE));
}

/** Opens a dataset folder without reading its images. */
export function openDataset(dir: string): Dataset {
  if (!isDataset(dir)) {
    throw new Error(
      existsSync(join(dir, WORK_FOLDER))
        ? `The dataset in ${dir} is unfinished. Repeat the command that was building it.`
        : `${dir} is not a dataset: it has no ${INFO_FILE}. Make one with "aab dataset".`,
    );
  }
  for (const folder of IMAGE_FOLDERS) refuseLink(join(dir, folder));
  const stored = readVersioned(join(dir, INFO_FILE), DATASET_FORMAT_VERSION, datasetInfoSchema);
  const { alerts } = new Dataset(dir, stored);
  const distinct = new Set(alerts.map(({ id }) => id)).size;
  if (alerts.length !== stored.alerts || distinct !== stored.alerts) {
    throw new Error(
      `${join(dir, ALERTS_FILE)} should list ${stored.alerts} alerts, but has ${alerts.length} lines with ${distinct} different IDs. Restore it; "aab dataset sample" makes subsets.`,
    );
  }
  const labels = labelsHash(alerts);
  if (labels === stored.labelsHash) return new Dataset(dir, stored, alerts);
  // The hash cannot say which labels changed, so no probability is known to be its label's.
  for (const alert of alerts) delete alert.probability;
  const edited = {
    labelsHash: labels,
    labelSource: `${stored.labelSource ?? "no source"}, edited afterwards`,
    labelKind: undefined,
  };
  return new Dataset(dir, { ...stored, ...edited }, alerts);
}
