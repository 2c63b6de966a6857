import { messageOf } from "@aab/core";
import type { Hooks } from "@aab/experiments/suite";
import type { Asked, ModelOptions } from "./ask-model.ts";
import { programmeOf, type TriageConfig } from "./cuts/config.ts";
import type { Candidate } from "./folder/candidates.ts";
import type { Problem } from "./folder/format.ts";
import { TriageWriter } from "./folder/writer.ts";
import { writeFates } from "./list/fates.ts";
import { type Listing, publish } from "./list/publish.ts";
import { rank, worthAsking } from "./list/rank.ts";
import { type ListOptions, openView, type View } from "./list/view.ts";
import { Screen, type Verdict } from "./screen.ts";
import type { Found } from "./sources.ts";

export interface FunnelOptions extends ListOptions, Hooks {
  config?: TriageConfig | undefined;
  /** A file from training, in place of the first stage for its survey. */
  classifier?: string | undefined;
  /** Without it, nothing is called. */
  asking?: ModelOptions | undefined;
  onUnreadable?: ((problem: Problem) => void) | undefined;
}

const FIELDS_CHECKED_AFTER = 1000;

/** One folder's way from alerts to a list, whatever brings the alerts. */
export class Funnel {
  readonly writer: TriageWriter;
  readonly #screen: Screen;
  readonly #view: View;
  readonly #options: FunnelOptions;
  #decided = 0;

  /** Every option is checked before the folder is touched. */
  static async open(dir: string, simulated: boolean, options: FunnelOptions): Promise<Funnel> {
    const { config = {}, classifier, asking } = options;
    const screen = new Screen(programmeOf(config), { classifier, simulated });
    const view = await openView(options);
    if (asking) await (await import("./ask-model.ts")).checkModel(asking, dir);
    return new Funnel(await TriageWriter.open(dir, screen.screening), screen, view, options);
  }

  private constructor(writer: TriageWriter, screen: Screen, view: View, options: FunnelOptions) {
    this.writer = writer;
    this.#screen = screen;
    this.#view = view;
    this.#options = options;
  }

  /** Decides on an alert, unless it has a decision. Returns what is wrong with a damaged one. Only a fault of the disk is thrown. */
  take(found: Found, source: string): Problem | undefined {
    const { where } = found;
    if ("problem" in found) return this.#report({ source, ...found });
    const { candid, oid } = found.alert;
    if (this.writer.tally.has(candid)) return undefined;
    let verdict: Verdict;
    try {
      verdict = this.#screen.decide(found.alert);
    } catch (error) {
      return this.#report({ source, where, problem: messageOf(error).replace(/\.$/, ""), candid, oid });
    }
    const { decision, kept } = verdict;
    if (++this.#decided === FIELDS_CHECKED_AFTER) this.#warnOfFields();
    this.writer.decide(
      kept && decision.stage !== "cut" ? { ...decision, kept: this.writer.keep(kept) } : decision,
    );
    return undefined;
  }

  /** The candidates that a model should see now, best first. */
  worthAsking(): Candidate[] {
    const { tally, info } = this.writer;
    return worthAsking(
      rank(tally, this.#view).eligible,
      info.screening.target,
      this.#view.top,
      this.#options.asking?.ask,
    );
  }

  async ask(wanted = this.worthAsking()): Promise<Asked> {
    const { asking } = this.#options;
    if (!asking) return "answered";
    await this.writer.flush();
    return (await import("./ask-model.ts")).askModel(this.writer, wanted, asking, this.#options);
  }

  /** Writes the list and the page. At the end it also brings each alert's fate up to date, and no alert may be taken meanwhile. */
  async publish({ isFinal }: { isFinal: boolean }): Promise<Listing> {
    await this.writer.flush();
    const { dir, info, tally, problems } = this.writer;
    const folders = [{ dir, info }];
    if (isFinal && this.#decided > 0 && this.#decided < FIELDS_CHECKED_AFTER) this.#warnOfFields();
    return publish(dir, { screening: info.screening, folders, tally, problems }, this.#view, (fates) => {
      this.writer.lock.check();
      if (isFinal) writeFates(dir, folders, fates, false);
    });
  }

  #warnOfFields(): void {
    for (const name of this.#screen.unseenFields)
      this.#options.onNotice?.(
        `No alert so far has a number called ${JSON.stringify(name)}, so that cut does nothing. Check its spelling.`,
      );
  }

  #report(problem: Problem): Problem {
    this.writer.report(problem);
    this.#options.onUnreadable?.(problem);
    return problem;
  }
}
