import { existsSync } from "node:fs";
import { join } from "node:path";
import { counted } from "@aab/core";
import { AppendLog, mendLog, writeJsonLines } from "@aab/files";
import { glancesInMessage, type SchemaSource } from "@aab/surveys/packets";
import { COMMITTED_FILE, eachSurvivor, type Funnel } from "@aab/triage/funnel";
import * as z from "zod";
import type { Delivery, Membership } from "./membership.ts";
import { hasSetAside, messagesSetAside, setAside } from "./set-aside.ts";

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
  readonly #isSecondTry: boolean;
  #hasRetried = false;
  #badInARow = 0;
  #last: ReturnType<Funnel["take"]>;

  constructor(funnel: Funnel) {
    const { dir, tally } = funnel.writer;
    this.#funnel = funnel;
    this.#isSecondTry = hasSetAside(dir);
    const path = join(dir, COMMITTED_FILE);
    // What a folder held before it had a worker came from files, and is no other worker's.
    if (!existsSync(path))
      writeJsonLines(
        path,
        [...tally.kept.keys()].map((candid) => ({ candid })),
      );
    mendLog(
      path,
      eachSurvivor(path, z.object({ candid: z.string() }), ({ candid }) => this.owned.add(candid)),
    );
  }

  /** Returns the candidates in a message. */
  async take(delivery: Delivery, schemas: SchemaSource | undefined): Promise<string[]> {
    const { dir, tally } = this.#funnel.writer;
    const scoredBefore = tally.scored;
    const { candids, refusal } = await this.#decide(delivery, schemas);
    this.messages++;
    if (tally.scored > scoredBefore) this.#badInARow = 0;
    if (!refusal) return candids;
    try {
      setAside(dir, delivery);
    } catch (error) {
      orFault(error);
    }
    this.#last = refusal;
    if (++this.#badInARow >= MOST_BAD_IN_A_ROW) throw new WorkerFault(this.#complaint());
    return candids;
  }

  /** Once, reads again what the folder has set aside. A setting may have been at fault, and since been put right. */
  async retry(schemas: SchemaSource | undefined, stop: AbortSignal): Promise<void> {
    if (this.#hasRetried) return;
    const candids: string[] = [];
    for await (const delivery of messagesSetAside(this.#funnel.writer.dir)) {
      if (stop.aborted) return;
      candids.push(...(await this.#decide(delivery, schemas)).candids);
    }
    await this.#funnel.writer.flush().catch(orFault);
    await this.#own(candids);
    this.#hasRetried = true;
  }

  async commit(membership: Membership): Promise<void> {
    const { writer } = this.#funnel;
    // A new folder that has read no alert may be deleted, with all that it set aside, so it commits nothing yet.
    const mayCommit = this.#isSecondTry || writer.tally.cut + writer.tally.scored > 0;
    const progress = mayCommit && membership.takeProgress();
    await writer.flush().catch(orFault);
    if (progress && (await membership.commit(progress))) await this.#own(progress.candids);
  }

  async #decide(delivery: Delivery, schemas: SchemaSource | undefined) {
    const { topic, partition, offset } = delivery;
    const found = await glancesInMessage(
      delivery,
      `${topic} partition ${partition} offset ${offset}`,
      schemas,
    );
    const { tally, problems } = this.#funnel.writer;
    try {
      for (const { where } of found) problems.solve(topic, where);
      const [refusal] = found.flatMap((one) => this.#funnel.take(one, topic) ?? []);
      const candids = found.flatMap((one) =>
        "alert" in one && tally.kept.has(one.alert.candid) ? one.alert.candid : [],
      );
      return { candids, refusal };
    } catch (error) {
      return orFault(error);
    }
  }

  async #own(candids: readonly string[]): Promise<void> {
    const fresh = [...new Set(candids)].filter((candid) => !this.owned.has(candid));
    if (fresh.length === 0) return;
    await AppendLog.add(
      join(this.#funnel.writer.dir, COMMITTED_FILE),
      fresh.map((candid) => ({ candid })),
    ).catch(orFault);
    for (const candid of fresh) this.owned.add(candid);
  }

  /** Why the stream is of no use, if no alert has been scored and some could not be read. */
  get uselessness(): string | undefined {
    const { cut, scored } = this.#funnel.writer.tally;
    // The cuts read no cutouts, so a stream without them still has alerts that are cut.
    const isOfCutouts = this.#last?.kind === "no-cutouts" || this.#last?.kind === "bad-cutouts";
    const isUseless = this.#badInARow > 0 && scored === 0 && (cut === 0 || isOfCutouts);
    return isUseless ? this.#complaint() : undefined;
  }

  #complaint(): string {
    const what =
      this.#last?.kind === "no-cutouts"
        ? "This stream has no cutouts, which triage needs. Use one that carries whole packets"
        : "This stream cannot be read";
    return `${what}. ${counted(this.#badInARow, "message")} failed with no alert scored, and of the last: ${this.#last?.problem}. They are set aside, and a worker that starts on this folder tries them again.`;
  }
}
