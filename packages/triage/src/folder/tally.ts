import { type AlertClass, compareText, type SurveyName } from "@aab/core";
import type { Shortlist } from "../shortlist.ts";
import type { Candidate } from "./candidates.ts";
import type { Decision } from "./format.ts";
import { IdTable } from "./id-table.ts";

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
  readonly #seen = new IdTable();
  readonly #latestMjd = new IdTable();
  readonly #candidates = new Map<string, Candidate>();
  readonly #order: ReturnType<typeof bestFirst>;

  constructor(target: AlertClass) {
    this.#order = bestFirst(target);
  }

  has(candid: string): boolean {
    return this.#seen.get(candid) !== undefined;
  }

  add(decision: Decision, dir: string): void {
    const { candid, oid, mjd } = decision;
    if (!this.#seen.raise(candid, 0)) return;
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
    if (!decision.kept || !this.isLatest(decision)) return;
    const candidate = { ...decision, kept: decision.kept, dir };
    // Overlapping images can give an object two alerts in one exposure.
    if (rival?.mjd !== mjd || this.#order(candidate, rival) < 0) this.#candidates.set(oid, candidate);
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
