import { join } from "node:path";
import { crc32 } from "node:zlib";
import { type AlertClass, compareText, type SurveyName } from "@aab/core";
import type { Shortlist } from "../shortlist.ts";
import { type Candidate, damageTo } from "./candidates.ts";
import { CANDIDATES_FILE, type Census, DECISIONS_FILE, type Decision, type Problem } from "./format.ts";
import { IdTable } from "./id-table.ts";

const placeOf = (dir: string, [start]: Candidate["kept"]) => `${start} ${dir}`;

/** Likeliest first, and then brightest. No two alerts tie, so the order of reading cannot show in a list. */
function bestFirst(target: AlertClass): (a: Candidate, b: Candidate) => number {
  return (a, b) =>
    b.probabilities[target] - a.probabilities[target] ||
    (a.magnitude ?? 99) - (b.magnitude ?? 99) ||
    compareText(a.candid, b.candid);
}

/** What a night's decisions add up to, in whatever order and however often they come. It holds only candidates whole. */
export class Tally {
  readonly cuts = new Map<string, number>();
  readonly surveys = new Set<SurveyName>();
  cut = 0;
  scored = 0;
  span: Shortlist["span"] = null;
  readonly census: Census = { alerts: 0, sum: 0 };
  /** For each folder, the surveys of the alerts that it scored. */
  readonly scoredIn = new Map<string, Set<SurveyName>>();
  /** Candidates that can no longer be read from their folder, by candid. They count as unread, so their packets mend them. */
  readonly damaged = new Map<string, Problem>();
  readonly #damagedPlaces = new Set<string>();
  /** Further copies of candidates, from other folders or from a mending. */
  readonly #copies = new Map<string, Candidate[]>();
  readonly #seen = new IdTable();
  readonly #latestMjd = new IdTable();
  readonly #candidates = new Map<string, Candidate>();
  readonly #order: ReturnType<typeof bestFirst>;

  constructor(target: AlertClass) {
    this.#order = bestFirst(target);
  }

  has(candid: string): boolean {
    return this.#seen.get(candid) !== undefined && !this.damaged.has(candid);
  }

  add(decision: Decision, dir: string): void {
    const { candid, oid, mjd } = decision;
    const [isNew, isMended] = [this.#seen.raise(candid, 0), this.damaged.delete(candid)];
    if (isNew) {
      this.census.alerts++;
      this.census.sum = (this.census.sum + crc32(candid)) >>> 0;
    } else if (!isMended) {
      if (decision.stage !== "cut" && decision.kept && this.isCandidate(decision))
        this.#copies.set(candid, [
          ...(this.#copies.get(candid) ?? []),
          { ...decision, kept: decision.kept, dir },
        ]);
      return;
    }
    this.#latestMjd.raise(oid, mjd);
    this.surveys.add(decision.survey);
    this.span = {
      fromMjd: Math.min(this.span?.fromMjd ?? mjd, mjd),
      toMjd: Math.max(this.span?.toMjd ?? mjd, mjd),
    };
    const rival = this.#candidates.get(oid);
    if (rival && rival.mjd < mjd) this.#candidates.delete(oid);
    if (decision.stage === "cut") {
      this.cut++;
      this.cuts.set(decision.cut, (this.cuts.get(decision.cut) ?? 0) + 1);
      return;
    }
    this.scored++;
    this.scoredIn.set(dir, (this.scoredIn.get(dir) ?? new Set<SurveyName>()).add(decision.survey));
    if (!decision.kept || !this.isLatest(decision)) return;
    const candidate = { ...decision, kept: decision.kept, dir };
    // Overlapping images can give an object two alerts in one exposure.
    if (rival?.mjd !== mjd || this.#order(candidate, rival) < 0) this.#candidates.set(oid, candidate);
  }

  /** Notes a stored candidate whose decision has gone. */
  addUndecided(candid: string, dir: string): void {
    const where = join(dir, DECISIONS_FILE);
    if (!this.has(candid))
      this.damaged.set(candid, { source: where, where, problem: "its line is missing", candid });
  }

  /** Checks the stored copies of these candidates, and drops those that have no whole one. True if any was damaged. */
  dropDamaged(candidates: readonly Candidate[]): boolean {
    let isAny = false;
    for (const candidate of candidates) {
      const problem = damageTo(candidate);
      if (problem === undefined) continue;
      isAny = true;
      const { candid, oid, dir, kept } = candidate;
      const where = join(dir, CANDIDATES_FILE);
      this.damaged.set(candid, { source: where, where, problem, candid, oid });
      this.#damagedPlaces.add(placeOf(dir, kept));
      this.#candidates.delete(oid);
      this.scored--;
      const copy = this.#copies.get(candid)?.shift();
      if (!copy) continue;
      const { dir: itsDir, ...decision } = copy;
      this.add(decision, itsDir);
      this.dropDamaged([copy]);
    }
    return isAny;
  }

  /** Whether this decision points to a damaged copy of an alert that has a whole one too. */
  isMended(decision: Decision, dir: string): boolean {
    const kept = decision.stage !== "cut" && decision.kept;
    return Boolean(kept && this.#damagedPlaces.has(placeOf(dir, kept)) && this.has(decision.candid));
  }

  isCandidate({ oid, candid }: Pick<Decision, "oid" | "candid">): boolean {
    return this.#candidates.get(oid)?.candid === candid;
  }

  isLatest({ oid, mjd }: Pick<Decision, "oid" | "mjd">): boolean {
    return this.#latestMjd.get(oid) === mjd;
  }

  /** The objects whose latest alerts could be listed, best first. */
  candidates(): Candidate[] {
    return [...this.#candidates.values()].sort(this.#order);
  }
}
