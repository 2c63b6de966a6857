import type { Problem } from "./format.ts";
import type { Tally } from "./tally.ts";

/** The packets that could not be read, each once. */
export class Problems {
  readonly #bySource = new Map<string, Map<string, Problem>>();

  add(problem: Problem): void {
    const ofSource = this.#bySource.get(problem.source) ?? new Map<string, Problem>();
    this.#bySource.set(problem.source, ofSource.set(problem.where, problem));
  }

  /** A message that could not be read can be on its next delivery, with other settings. */
  solve(source: string, where: string): void {
    this.#bySource.get(source)?.delete(where);
  }

  forget(source: string): void {
    this.#bySource.delete(source);
  }

  /** Less those of which a good copy has come. */
  standing(tally: Tally): Problem[] {
    const all = [...this.#bySource.values()].flatMap((ofSource) => [...ofSource.values()]);
    const distinct = new Map(all.map((problem) => [problem.candid ?? problem, problem]));
    return [...distinct.values()].filter(({ candid }) => candid === undefined || !tally.has(candid));
  }
}
