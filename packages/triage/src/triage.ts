import { statSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Finish, Funnel, type FunnelOptions, isDone } from "./funnel.ts";
import type { Listing } from "./list/publish.ts";
import { ScoringThreads } from "./scoring.ts";
import { openSource, type Part, type Source } from "./sources.ts";

export interface TriageOptions extends FunnelOptions {
  /** Files, folders or tarballs of packets, dataset folders, or the word "simulated". */
  sources: readonly string[];
  out: string;
  /** For Confluent's wire format: a registry's address or a folder. */
  schemas?: string | undefined;
  /** How many other threads score alerts, and after how many. By default, it depends on the machine's cores. */
  threads?: { count: number; doneFirst: number } | undefined;
  /** Called a few times a second, with the alerts that this call has met. */
  onRead?: ((alerts: number) => void) | undefined;
}

/** Timers and signals get a turn this often, and the lock is kept alive by one. */
const TURN_MS = 100;
const FLUSH_MS = 2000;
/** Reading may run this many alerts ahead of one that another thread is scoring. */
const MOST_BEGUN = 250;
/** A smaller file is read again more quickly than it is remembered. */
const LARGE_FILE_BYTES = 16 * 2 ** 20;

function markOf({ id, isFile }: Part): string | undefined {
  const stat = isFile && !id.endsWith(".avro") ? statSync(id, { throwIfNoEntry: false }) : undefined;
  return stat?.isFile() && stat.size >= LARGE_FILE_BYTES
    ? `${stat.size} bytes at ${stat.mtimeMs}`
    : undefined;
}

/** Returns how many packets were damaged. */
async function readSources(
  funnel: Funnel,
  threads: ScoringThreads,
  sources: readonly Source[],
  { signals, onRead }: TriageOptions,
): Promise<number> {
  const { writer } = funnel;
  const stop = signals?.().stop;
  let [met, damaged, turnAt, flushAt] = [0, 0, 0, performance.now() + FLUSH_MS];
  let flushing = Promise.resolve();
  const takeTurn = async () => {
    await nextTurn();
    onRead?.(met);
    turnAt = performance.now() + TURN_MS;
    if (turnAt < flushAt) return;
    await flushing;
    flushing = writer.flush();
    // Its failure is thrown at the next turn, or as the folder closes.
    flushing.catch(() => {});
    flushAt = turnAt + FLUSH_MS;
  };

  const begun: (Finish | Promise<Finish>)[] = [];
  const finishAllBut = async (count: number) => {
    while (begun.length > count || typeof begun[0] === "function") {
      const finish = begun.shift() as (typeof begun)[number];
      if ((typeof finish === "function" ? finish : await finish)()) damaged++;
      else met++;
    }
  };

  const ids = new Set(sources.map(({ id }) => id));
  writer.update({
    unfinished: [...new Set([...writer.info.unfinished, ...ids])],
    finished: writer.info.finished.filter((id) => !ids.has(id)),
  });
  for (const source of sources) {
    for (const part of source.parts()) {
      const mark = markOf(part);
      if (mark && writer.info.wholeFiles[part.id] === mark) continue;
      if (mark) await finishAllBut(0);
      const damagedBefore = damaged;
      writer.problems.forget(part.id);
      for await (const found of part.read()) {
        const next = funnel.begin(found, part.id, threads);
        begun.push(next);
        // Its failure is thrown when its turn comes.
        if (next instanceof Promise) next.catch(() => {});
        await threads.collect();
        await finishAllBut(MOST_BEGUN);
        if (performance.now() > turnAt) await takeTurn();
        if (stop?.aborted) return damaged;
      }
      if (mark) await finishAllBut(0);
      if (!mark || damaged > damagedBefore) continue;
      await writer.flush();
      writer.update({ wholeFiles: { ...writer.info.wholeFiles, [part.id]: mark } });
    }
    await finishAllBut(0);
    await writer.flush();
    const { unfinished, finished } = writer.info;
    writer.update({
      unfinished: unfinished.filter((id) => id !== source.id),
      finished: [...finished, source.id],
    });
  }
  onRead?.(met);
  return damaged;
}

/** From packets to a shortlist and its page. Calling it again resumes, and other sources add to the same folder. */
export async function triage(options: TriageOptions): Promise<Listing> {
  const sources = [...new Set(options.sources)].map((path) => openSource(path, options.schemas));
  const simulated = sources.some((source) => source.simulated);
  if (sources.some((source) => source.simulated !== simulated))
    throw new Error("Simulated alerts cannot share a list with real ones. Give each their own folder.");
  const funnel = await Funnel.open(options.out, simulated, options);
  try {
    const threads = new ScoringThreads(funnel.screen, options.threads);
    const damaged = await readSources(funnel, threads, sources, options).finally(() => threads.close());
    const isStopped = options.signals?.().stop?.aborted;
    // A slow model should not keep the list waiting.
    if (options.asking && !isStopped) await funnel.publish({ isFinal: false });
    const asked = isStopped ? "failed" : await funnel.askAboutBest();
    const listing = await funnel.publish({ isFinal: true });
    return { ...listing, complete: listing.complete && damaged === 0 && isDone(asked) };
  } finally {
    await funnel.writer.close();
  }
}
