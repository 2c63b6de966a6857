import type { Provider } from "@aab/core";
import { isRun, Pool, readRun } from "@aab/runner";
import { execute, type RunResult } from "../run/execute.ts";
import { hostIn, hostOf, isOtherHost } from "../run/host.ts";
import { previewOf } from "./estimate.ts";
import { forewarn } from "./forewarn.ts";
import type { Hooks, PlannedStudy } from "./plan-study.ts";

/**
 * Asks for all that a planned study lacks. Without a pool to share, its `maxCost` is its own. With no ceiling, its
 * estimate goes to `onNotice` first, unless `forewarnOfAll` speaks for it and the others that it runs with.
 */
export async function runExperiment(
  study: PlannedStudy,
  { signals, progressOf, onNotice, forewarnOfAll }: Hooks & { forewarnOfAll?(): Promise<void> } = {},
  pool = new Pool(study.settings),
): Promise<RunResult> {
  const { dir, settings, price, standsForPrice } = study;
  const { retries, timeout, sameModel } = settings;
  const { name } = study.description;
  const tell = (message: string) => onNotice?.(`${name}: ${message}`);
  // Only a run with something to ask connects, so a finished one is never estimated.
  async function connect(): Promise<Provider> {
    const provider = await study.connect();
    if (!pool.budget)
      await (forewarnOfAll?.() ?? forewarn([study], async () => [await previewOf(study)], onNotice));
    return provider;
  }
  study.remarks?.forEach(tell);
  const result = await execute(study, {
    ...settings,
    ...signals?.(),
    out: dir,
    connect,
    price,
    standsForPrice,
    pool,
    policy: retries === undefined ? {} : { retries },
    timeoutMs: timeout && timeout * 1000,
    onProgress: progressOf?.(name),
    onNotice: tell,
  });
  // With nothing to ask, nothing was refused, and the scores could pass for this server's.
  const [was, now] = [isRun(dir) ? hostOf(readRun(dir).info) : undefined, hostIn(settings.baseUrl)];
  if (now && !sameModel && isOtherHost(was, now))
    tell(
      `its replies are from ${was ?? "the vendor's own address"}, and ${now} was not asked. To measure that server, start a run with its own \`name\`.`,
    );
  return result;
}
