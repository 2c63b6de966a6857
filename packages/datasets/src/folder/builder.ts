import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { counted, type SurveyName, someOf } from "@aab/core";
import {
  contentsOf,
  type FolderLock,
  LOCK_FOLDER,
  readJson,
  removeIfEmpty,
  sha256,
  whileLocked,
  writeJson,
  writingTo,
} from "@aab/files";
import { PANEL_NAMES, type RenderStyle, renderMontage, STANDARD_STYLE } from "@aab/imaging";
import { surveyNamed } from "@aab/surveys";
import * as z from "zod";
import { carryEvidence } from "../evidence/store.ts";
import { HashByAlert } from "../storage/hash-by-alert.ts";
import { DraftLines } from "./draft-lines.ts";
import {
  ALERTS_FILE,
  type DatasetAlert,
  type DatasetInfo,
  DETAILS_FILE,
  IMAGE_FOLDERS,
  INFO_FILE,
  inputHash,
  surveyKeys,
  WORK_FOLDER,
} from "./format.ts";
import { Dataset, isDataset, openDataset } from "./open.ts";
import { BadAlertError, type PreparedAlert, prepare, type SourceAlert } from "./prepare.ts";

export type DatasetDescription = Pick<
  DatasetInfo,
  "source" | "simulated" | "labelSource" | "labelKind" | "labelTables"
> & {
  name?: string | undefined;
  /** How montages that were copied in had been drawn. */
  render?: DatasetInfo["render"];
  /** The dataset that the alerts were copied from, whose frozen evidence goes with them. */
  copiedFrom?: Dataset | undefined;
  /** Gives each alert its final label, which may have waited until all were known. */
  relabel?: ((alert: DatasetAlert) => DatasetAlert) | undefined;
};

/** Where a new dataset goes, and who is told how far it has come. */
export interface BuildOptions {
  out: string;
  name?: string | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

const DRAFT_PREFIX = "draft-";
const LONGEST_TURN_MS = 250;

/** Builds a dataset beside whatever the folder holds, and puts it in place only when it is whole. */
export class DatasetBuilder {
  /** How montages are drawn from stamps. */
  style: RenderStyle = STANDARD_STYLE;
  #survey: SurveyName | undefined;
  #drewAny = false;
  #turnBegan = performance.now();
  readonly #lines: DraftLines;
  readonly #dir: string;
  readonly #draft: string;

  constructor(dir: string, draft: string) {
    this.#dir = dir;
    this.#draft = draft;
    for (const folder of IMAGE_FOLDERS) mkdirSync(join(draft, folder));
    this.#lines = new DraftLines(join(draft, "lines"));
  }

  get size(): number {
    return this.#lines.size;
  }

  /** The alerts so far, in order of ID, read back from disk. */
  alerts(): IteratorObject<DatasetAlert> {
    return this.#lines.sorted().map(({ alert }) => alert);
  }

  /** Adds an alert, or returns false if the same one is already there. */
  async add(source: SourceAlert): Promise<boolean> {
    return this.keep(await prepare(source, this.style, renderMontage));
  }

  async keep({ source, alert, montage }: PreparedAlert): Promise<boolean> {
    await this.#takeTurns();
    const survey = surveyNamed(source.survey);
    this.#survey ??= survey.name;
    if (this.#survey !== survey.name) {
      throw new Error(
        `There are both ${surveyNamed(this.#survey).title} and ${survey.title} alerts here, and a dataset holds one survey's. Choose it with \`survey\`.`,
      );
    }
    const hash = inputHash(alert, montage && sha256(montage));
    const twin = this.#lines.find(alert.id);
    if (twin !== undefined) {
      if (twin.inputHash === hash && twin.alert.label === alert.label) return false;
      throw new BadAlertError(`${alert.id} came twice with different contents; the first was kept`);
    }
    const write = (path: string, bytes: Uint8Array) => writeFileSync(`${this.#draft}/${path}`, bytes);
    if (alert.montage && montage) write(alert.montage, montage);
    for (const name of PANEL_NAMES)
      if (alert.stamps && source.stamps) write(alert.stamps[name], source.stamps[name]);
    this.#lines.add({ alert, inputHash: hash }, source.details);
    this.#drewAny ||= montage !== null && source.montage === undefined;
    return true;
  }

  async finish(description: DatasetDescription): Promise<Dataset> {
    const { name, source, simulated, labelSource, render = null, relabel = (alert) => alert } = description;
    const { isLabelled, ...hashes } = await this.#writeLines(relabel);
    const info: DatasetInfo = {
      ...surveyKeys(this.#survey),
      name: name ?? basename(resolve(this.#dir)),
      source,
      simulated,
      render: this.#drewAny ? this.style : render,
      labelSource: isLabelled ? labelSource : null,
      ...(isLabelled && description.labelKind && { labelKind: description.labelKind }),
      ...(isLabelled && description.labelTables && { labelTables: description.labelTables }),
      alerts: this.size,
      ...hashes,
    };
    const old = isDataset(this.#dir) ? openDataset(this.#dir) : null;
    // Building the same inputs again only mends the folder.
    if (old && (old.info.inputsHash !== info.inputsHash || old.info.labelsHash !== info.labelsHash))
      await this.#refuseToLose(old, relabel);
    // Written first, so that a full disk fails while the old dataset still stands.
    writeJson(join(this.#draft, INFO_FILE), info);
    if (description.copiedFrom)
      await carryEvidence(description.copiedFrom.dir, this.#dir, () => this.alerts().map(({ id }) => id));

    const put = (path: string) => renameSync(join(this.#draft, path), join(this.#dir, path));
    // Images only add to the old dataset, which stands until they are all in.
    for (const folder of IMAGE_FOLDERS) {
      if (!existsSync(join(this.#dir, folder))) {
        put(folder);
        removeIfEmpty(join(this.#dir, folder));
        continue;
      }
      for (const file of readdirSync(join(this.#draft, folder))) {
        put(join(folder, file));
        await this.#takeTurns();
      }
    }
    if (old?.info.inputsHash !== info.inputsHash) rmSync(join(this.#dir, INFO_FILE), { force: true });
    if (statSync(join(this.#draft, DETAILS_FILE)).size > 0) put(DETAILS_FILE);
    put(ALERTS_FILE);
    put(INFO_FILE);
    return new Dataset(this.#dir, info);
  }

  close(): void {
    this.#lines.close();
  }

  async #writeLines(relabel: (alert: DatasetAlert) => DatasetAlert) {
    const [alerts, allDetails] = [ALERTS_FILE, DETAILS_FILE].map((name) =>
      openSync(join(this.#draft, name), "w"),
    ) as [number, number];
    const [inputs, labels] = [new HashByAlert(), new HashByAlert()];
    let isLabelled = false;
    try {
      for (const line of this.#lines.sorted()) {
        const alert = relabel(line.alert);
        writeFileSync(alerts, `${JSON.stringify(alert)}\n`);
        writeFileSync(allDetails, line.details());
        inputs.add(alert.id, line.inputHash);
        labels.add(alert.id, alert.label);
        isLabelled ||= alert.label !== null;
        await this.#takeTurns();
      }
      fsyncSync(alerts);
    } finally {
      [alerts, allDetails].forEach(closeSync);
    }
    return { isLabelled, inputsHash: inputs.digest(), labelsHash: labels.digest() };
  }

  /** A dataset may gain alerts, images or new labels in place. Runs depend on the rest, and edited labels are somebody's work. */
  async #refuseToLose(old: Dataset, relabel: (alert: DatasetAlert) => DatasetAlert): Promise<void> {
    const built = readJson(join(old.dir, INFO_FILE), z.object({ labelsHash: z.string() }));
    const isEdited = built.labelsHash !== old.info.labelsHash;
    const isLost = (was: DatasetAlert) => {
      const line = this.#lines.find(was.id);
      const now = line && relabel(line.alert);
      if (now?.id !== was.id || (was.label !== null && now.label === null)) return true;
      if (isEdited && now.label !== was.label) return true;
      if (was.montage === null) return inputHash(was, null) !== inputHash(now, null);
      const damaged = !existsSync(join(old.dir, was.montage));
      return (
        now.montage === null ||
        (!damaged && inputHash(was, sha256(old.read(was.montage))) !== line?.inputHash)
      );
    };
    const lost: string[] = [];
    for (const was of old.alerts) {
      if (isLost(was)) lost.push(was.id);
      await this.#takeTurns();
    }
    if (lost.length > 0) {
      throw new Error(
        `${old.dir} already holds a dataset${isEdited ? " whose labels have been edited" : ""}, and ${counted(lost.length, "alert")} in it would be dropped, changed or left without a label (${someOf(lost, 3)}). Choose another folder with \`out\`, or delete this one.`,
      );
    }
  }

  /** Lets timers run now and then. The folder's lock is kept alive by one. */
  async #takeTurns(): Promise<void> {
    if (performance.now() - this.#turnBegan < LONGEST_TURN_MS) return;
    await setImmediate();
    this.#turnBegan = performance.now();
  }
}

/** Builds a dataset from whatever `fill` adds. A failure leaves the folder as it was, but for finished downloads. */
export async function buildDataset(
  dir: string,
  fill: (builder: DatasetBuilder) => Promise<DatasetDescription>,
): Promise<Dataset> {
  const present = existsSync(dir) ? writingTo(dir, () => contentsOf(dir)) : [];
  if (present.length > 0 && !present.includes(WORK_FOLDER) && !isDataset(dir))
    throw new Error(`${dir} holds other files. Choose a new or empty folder with \`out\`.`);
  return whileLocked(dir, WORK_FOLDER, (lock) => build(dir, fill, lock)).finally(() => removeIfEmpty(dir));
}

async function build(
  dir: string,
  fill: (builder: DatasetBuilder) => Promise<DatasetDescription>,
  lock: FolderLock,
): Promise<Dataset> {
  const work = join(dir, WORK_FOLDER);
  const clear = (isWanted: (name: string) => boolean) => {
    for (const name of readdirSync(work).filter(isWanted))
      rmSync(join(work, name), { recursive: true, force: true });
  };
  const isDraft = (name: string) => name.startsWith(DRAFT_PREFIX);
  try {
    // What a killed build left.
    clear(isDraft);
    const builder = new DatasetBuilder(dir, mkdtempSync(join(work, DRAFT_PREFIX)));
    const finish = async () => builder.finish(await fill(builder));
    const dataset = await finish().finally(() => builder.close());
    clear((name) => name !== LOCK_FOLDER);
    return dataset;
  } catch (error) {
    if (!lock.fault) clear(isDraft);
    throw error;
  }
}
