import { statSync } from "node:fs";
import type { Hooks, PlannedStudy } from "@aab/experiments/suite";
import type { Asked, ModelOptions } from "./ask-model.ts";
import type { TriageConfig } from "./cuts/config.ts";
import type { Problem } from "./folder/format.ts";
import type { KeptAlert } from "./folder/kept.ts";
import type { Night } from "./folder/night.ts";
import type { Screening } from "./folder/screening.ts";
import { TriageWriter } from "./folder/writer.ts";
import { writeFates } from "./list/fates.ts";
import { lossNotice } from "./list/notices.ts";
import { type Listing, publish } from "./list/publish.ts";
import { purchasesIn } from "./list/purchases.ts";
import { rank, worthAsking } from "./list/rank.ts";
import { openViewIn } from "./list/remembered.ts";
import { Scanned } from "./list/scanned.ts";
import type { ListOptions, View } from "./list/view.ts";
import { type Damage, orDamage, type ScoringThreads } from "./scoring.ts";
import { Screen, type Screened } from "./screen.ts";
import type { Found } from "./sources.ts";

export interface FunnelOptions extends ListOptions, Hooks {
  config?: TriageConfig | undefined;
  /** A file from training, in place of the first stage for its survey. */
  classifier?: string | undefined;
  /** Without it, nothing is called. */
  asking?: ModelOptions | undefined;
  /** Folders whose site and catalogues this one starts with, if it is new. */
  follows?: readonly string[] | undefined;
  onUnreadable?: ((problem: Problem) => void) | undefined;
}

/** The model has answered as far as its budget went. */
export const isDone = (asked: Asked) => asked === "answered" || asked === "spent";

type Refusal = Problem & Damage;

/** Writes what was decided on an alert. */
export type Finish = () => Refusal | undefined;

/** The alert that a model would see, with all the IDs of its object. */
export type Askable = KeptAlert & { ids: string[] };

const FIELDS_CHECKED_AFTER = 1000;

/** One folder's way from alerts to a list, whatever brings the alerts. */
export class Funnel {
  readonly writer: TriageWriter;
  /** The model's name, as its runs have it. */
  readonly modelName: string | undefined;
  readonly screen: Screen;
  readonly #view: View;
  readonly #options: FunnelOptions;
  #decided = 0;
  #forewarned: Promise<void> | undefined;

  /** Every option is checked before the folder is touched. With `screening`, the folder's own, it may only be listed and asked about. */
  static async open(
    dir: string,
    simulated: boolean,
    options: FunnelOptions,
    screening?: Screening,
  ): Promise<Funnel> {
    const { config = {}, classifier, asking, onNotice } = options;
    const screen = new Screen(config, { classifier, simulated });
    const { view, toRemember } = await openViewIn(dir, options, options.follows);
    const modelName = asking && (await (await import("./ask-model.ts")).checkModel(asking, dir));
    const writer = await TriageWriter.open(dir, screening ?? screen.screening);
    try {
      writer.update(toRemember());
    } catch (error) {
      await writer.lock.release();
      throw error;
    }
    if (writer.lost > 0) onNotice?.(lossNotice(dir, writer.lost));
    return new Funnel(writer, screen, view, modelName, options);
  }

  private constructor(
    writer: TriageWriter,
    screen: Screen,
    view: View,
    modelName: string | undefined,
    options: FunnelOptions,
  ) {
    this.writer = writer;
    this.modelName = modelName;
    this.screen = screen;
    this.#view = view;
    this.#options = options;
  }

  get top(): number {
    return this.#view.top;
  }

  /** By default, the list and half as many again. */
  get mostToAsk(): number {
    return this.#options.asking?.ask ?? this.top + Math.ceil(this.top / 2);
  }

  /** Decides on an alert, unless it has a decision. Returns what is wrong with a damaged one. Only a fault of the disk is thrown. */
  take(found: Found, source: string): Refusal | undefined {
    return (this.begin(found, source) as Finish)();
  }

  /**
   * `take` in two steps, of which the first writes nothing, and may go to `threads`. If alerts are finished in the order in
   * which they were begun, the folder is the same as from one thread.
   */
  begin(found: Found, source: string, threads?: ScoringThreads): Finish | Promise<Finish> {
    const { where } = found;
    if ("problem" in found) {
      const { problem, kind } = found;
      return () => ({ ...this.#report({ source, where, problem }), kind });
    }
    const { alert } = found;
    const { candid, oid } = alert;
    const [{ tally }, isWatched] = [this.writer, this.#view.scanned.watches(alert)];
    // An alert that was passed over before its object was saved is kept now.
    const isDecided = () => tally.has(candid) && (!isWatched || tally.kept.has(candid));
    if (isDecided()) return () => undefined;
    const finishing =
      (result: Screened | Damage): Finish =>
      () => {
        if (isDecided()) return undefined;
        if ("problem" in result)
          return {
            ...this.#report({ source, where, problem: result.problem, candid, oid }),
            kind: result.kind,
          };
        if (++this.#decided === FIELDS_CHECKED_AFTER) this.#warnOfFields();
        this.writer.decide(result.decision, result.kept);
        return undefined;
      };
    const result = orDamage(() => {
      const decision = this.screen.cut(alert);
      if (decision && !isWatched) return { decision };
      return threads?.score(alert, isWatched) ?? this.screen.score(alert, isWatched);
    });
    return result instanceof Promise ? result.then(finishing) : finishing(result);
  }

  /** Every candidate that a model could be asked about: the list, best first, and then the doubtful. */
  async worthAsking(): Promise<Askable[]> {
    if (!this.#options.asking) return [];
    return worthAsking(await rank(this.#night, this.#view), this.top).map(({ lead, ids }) => ({
      ...lead,
      ids,
    }));
  }

  /** Asks about the best `mostToAsk`, as far as their own alerts have no opinion. */
  async askAboutBest(): Promise<Asked> {
    const { dir, info } = this.writer;
    const best = (await this.worthAsking()).slice(0, this.mostToAsk);
    const had = best.length > 0 ? purchasesIn(dir, this.modelName).answered : new Set();
    // A folder of version 1 was asked about in another order, which must not make a repeated command pay again.
    const isRepeat = info.model && !info.askedIn && !this.#options.rank && this.#decided === 0;
    if (!isRepeat && best.length > 0) this.writer.update({ askedIn: this.#view.order });
    let room = isRepeat ? this.mostToAsk - had.size : Infinity;
    const wanted = best.filter(({ candid }) => had.has(candid) || room-- > 0);
    return this.ask(wanted, wanted.filter(({ candid }) => !had.has(candid)).length);
  }

  /** With no ceiling, the first request is preceded by the cost of `most` opinions. */
  async ask(wanted: readonly KeptAlert[], most: number): Promise<Asked> {
    const { asking, onNotice } = this.#options;
    const { tally } = this.writer;
    if (!asking) return "answered";
    await this.writer.flush();
    tally.dropDamaged(wanted);
    const whole = wanted.filter(({ candid }) => tally.has(candid));
    const forewarn = async (first: PlannedStudy) => {
      const { forewarnOfMany } = await import("@aab/experiments/suite");
      this.#forewarned ??= forewarnOfMany(first, most, onNotice);
      await this.#forewarned;
    };
    const hooks = { ...this.#options, forewarn };
    return (await import("./ask-model.ts")).askModel(this.writer, whole, asking, hooks);
  }

  /** Writes the list and the page. At the end it also brings each alert's fate up to date, and no alert may be taken meanwhile. */
  async publish({ isFinal }: { isFinal: boolean }): Promise<Listing> {
    await this.writer.flush();
    await this.#rescan();
    const [{ dir }, night] = [this.writer, this.#night];
    if (isFinal && this.#decided > 0 && this.#decided < FIELDS_CHECKED_AFTER) this.#warnOfFields();
    return publish(dir, night, this.#view, (fates) => {
      this.writer.lock.check();
      if (isFinal) writeFates(dir, night, fates, false);
    });
  }

  /** People go on choosing while a stream is read. A file in the middle of an edit is tried again next time. */
  async #rescan(): Promise<void> {
    const { scanned = [] } = this.#options;
    if (scanned.length === 0 || !scanned.every((path) => statSync(path, { throwIfNoEntry: false })?.isFile()))
      return;
    const choices = await (await import("./choices/read.ts")).readEveryChoice(scanned).catch(() => null);
    if (choices) this.#view.scanned = new Scanned(choices);
  }

  get #night(): Night {
    const { dir, info, tally, problems } = this.writer;
    // What was lost has made its sources unfinished, which the list says.
    return { screening: info.screening, folders: [{ dir, info }], tally, problems, lost: new Map() };
  }

  #warnOfFields(): void {
    for (const notice of this.screen.fieldNotices()) this.#options.onNotice?.(notice);
  }

  #report(problem: Problem): Problem {
    this.writer.report(problem);
    this.#options.onUnreadable?.(problem);
    return problem;
  }
}
