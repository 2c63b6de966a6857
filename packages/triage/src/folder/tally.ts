import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { SurveyName } from "@aab/core";
import type { Shortlist } from "../shortlist.ts";
import { CANDIDATES_FILE, type Census, DECISIONS_FILE, type Decision, type Problem } from "./format.ts";
import { IdSet } from "./id-set.ts";
import { damageTo, type KeptAlert, keptIn } from "./kept.ts";
import { Traces } from "./traces.ts";

/** What a night's decisions add up to, in whatever order and however often they come. */
export class Tally {
  readonly cuts = new Map<string, number>();
  readonly surveys = new Set<SurveyName>();
  cut = 0;
  scored = 0;
  span: Shortlist["span"] = null;
  readonly census: Census = { alerts: 0, sum: 0 };
  /** For each folder, the surveys of the alerts that it scored. */
  readonly scoredIn = new Map<string, Set<SurveyName>>();
  /** By candid, as are the next two. */
  readonly kept = new Map<string, KeptAlert>();
  /** Kept alerts that can no longer be read from their folder. They count as unread, so their packets mend them. */
  readonly damaged = new Map<string, Problem>();
  /** Further copies of kept alerts, from other folders or from a mending. */
  readonly #copies = new Map<string, KeptAlert[]>();
  readonly traces = new Traces();
  /** Goes up with every change. */
  version = 0;
  readonly #seen = new IdSet();

  has(candid: string): boolean {
    return this.#seen.has(candid) && !this.damaged.has(candid);
  }

  add(decision: Decision, dir: string): void {
    const [{ candid, mjd }, alert] = [decision, keptIn(decision, dir)];
    const same = (one?: KeptAlert) => one?.dir === dir && one.kept[0] === alert?.kept[0];
    if (same(this.kept.get(candid)) || this.#copies.get(candid)?.some(same)) return;
    const [isNew, isMended] = [this.#seen.add(candid), this.damaged.delete(candid)];
    this.version++;
    if (alert && this.kept.has(candid))
      this.#copies.set(candid, [...(this.#copies.get(candid) ?? []), alert]);
    else if (alert) this.kept.set(candid, alert);
    if (isNew) {
      this.census.alerts++;
      this.census.sum = (this.census.sum + crc32(candid)) >>> 0;
    } else if (!isMended) return;
    if (!alert) this.traces.add(decision);
    this.surveys.add(decision.survey);
    this.span = {
      fromMjd: Math.min(this.span?.fromMjd ?? mjd, mjd),
      toMjd: Math.max(this.span?.toMjd ?? mjd, mjd),
    };
    this.#count(decision, 1);
    if (decision.stage !== "cut")
      this.scoredIn.set(dir, (this.scoredIn.get(dir) ?? new Set<SurveyName>()).add(decision.survey));
  }

  #count(decision: Decision, step: number): void {
    if (decision.stage !== "cut") {
      this.scored += step;
      return;
    }
    this.cut += step;
    this.cuts.set(decision.cut, (this.cuts.get(decision.cut) ?? 0) + step);
  }

  /** Notes a stored alert whose decision has gone. */
  addUndecided(candid: string, dir: string): void {
    const where = join(dir, DECISIONS_FILE);
    if (!this.has(candid))
      this.damaged.set(candid, { source: where, where, problem: "its line is missing", candid });
  }

  /** Checks the stored copies of these alerts, and drops those that have no whole one. True if any was damaged. */
  dropDamaged(alerts: Iterable<{ candid: string }>): boolean {
    const before = this.version;
    for (const { candid } of [...alerts]) {
      const alert = this.kept.get(candid);
      const problem = alert && damageTo(alert);
      if (!alert || problem === undefined) continue;
      this.version++;
      const copy = this.#copies.get(candid)?.shift();
      if (copy) {
        this.kept.set(candid, copy);
        this.dropDamaged([copy]);
        continue;
      }
      const where = join(alert.dir, CANDIDATES_FILE);
      this.damaged.set(candid, { source: where, where, problem, candid, oid: alert.oid });
      this.kept.delete(candid);
      this.#count(alert, -1);
    }
    return this.version > before;
  }
}
