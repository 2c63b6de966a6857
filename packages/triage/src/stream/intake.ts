import { join } from "node:path";
import { counted } from "@aab/core";
import { saveFile } from "@aab/core/save";
import { AppendLog, mendLog, readLog } from "@aab/runner/folder";
import { glancesInMessage, type SchemaSource } from "@aab/surveys/packets";
import * as z from "zod";
import { COMMITTED_FILE, SET_ASIDE_FOLDER } from "../folder/format.ts";
import type { Funnel } from "../funnel.ts";
import type { Delivery, Membership } from "./membership.ts";

/** So many bad messages, with no alert scored among them, are the stream's fault and not their own. */
const MOST_BAD_IN_A_ROW = 1000;

/** Ends a worker: the disk has failed, or the stream cannot be read at all. */
export class WorkerFault extends Error {}

const orFault = (error: unknown): never => {
  throw error instanceof Error ? new WorkerFault(error.message, { cause: error }) : error;
};

/** Takes a stream's messages into a funnel, and commits their offsets once their decisions are on disk. */
export class Intake {
  messages = 0;
  /**
   * The candidates whose messages this worker has committed. Any other may yet be delivered to another worker,
   * so only these are asked about.
   */
  readonly owned = new Set<string>();
  readonly #funnel: Funnel;
  #badInARow = 0;
  #lastProblem = "";

  constructor(funnel: Funnel) {
    this.#funnel = funnel;
    const path = join(funnel.writer.dir, COMMITTED_FILE);
    mendLog(
      path,
      readLog(path, z.object({ candid: z.string() }), ({ candid }) => this.owned.add(candid)),
    );
  }

  /** Returns the candidates in a message. */
  async take(delivery: Delivery, schemas: SchemaSource | undefined): Promise<string[]> {
    const { topic, partition, offset } = delivery;
    const found = await glancesInMessage(
      delivery,
      `${topic} partition ${partition} offset ${offset}`,
      schemas,
    );
    const { tally } = this.#funnel.writer;
    const scoredBefore = tally.scored;
    this.messages++;
    try {
      for (const { where } of found) this.#funnel.writer.problems.solve(topic, where);
      const [problem] = found.flatMap((one) => this.#funnel.take(one, topic) ?? []);
      if (tally.scored > scoredBefore) this.#badInARow = 0;
      if (problem) this.#setAside(delivery, problem.problem);
    } catch (error) {
      orFault(error);
    }
    return found.flatMap((one) => ("alert" in one && tally.isCandidate(one.alert) ? one.alert.candid : []));
  }

  async commit(membership: Membership): Promise<void> {
    const { writer } = this.#funnel;
    // With a wrong setting nothing is readable, and the group must not go past what a right one could read.
    const progress = writer.tally.cut + writer.tally.scored > 0 && membership.takeProgress();
    await writer.flush().catch(orFault);
    if (!progress || !(await membership.commit(progress))) return;
    const fresh = [...new Set(progress.candids)].filter((candid) => !this.owned.has(candid));
    if (fresh.length === 0) return;
    await AppendLog.add(
      join(writer.dir, COMMITTED_FILE),
      fresh.map((candid) => ({ candid })),
    ).catch(orFault);
    for (const candid of fresh) this.owned.add(candid);
  }

  /** Why the stream is of no use, if no alert has been scored and some could not be read. */
  get uselessness(): string | undefined {
    const { cut, scored } = this.#funnel.writer.tally;
    const isUseless = this.#badInARow > 0 && scored === 0 && (cut === 0 || /cutout/.test(this.#lastProblem));
    return isUseless ? this.#verdict() : undefined;
  }

  #verdict(): string {
    const what = /no cutouts/.test(this.#lastProblem)
      ? "This stream has no cutouts, which triage needs. Use one that carries whole packets"
      : "This stream cannot be read";
    return `${what}. ${counted(this.#badInARow, "message")} failed with no alert scored, and of the last: ${this.#lastProblem}.`;
  }

  #setAside({ topic, partition, offset, key, value }: Delivery, problem: string): void {
    const name = join(this.#funnel.writer.dir, SET_ASIDE_FOLDER, `${topic}-${partition}-${offset}`);
    saveFile(`${name}.bin`, value ?? "");
    if (key?.length) saveFile(`${name}.key`, key);
    this.#lastProblem = problem;
    if (++this.#badInARow >= MOST_BAD_IN_A_ROW) throw new Error(this.#verdict());
  }
}
