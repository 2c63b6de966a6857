import { resolve } from "node:path";
import { nightOf } from "../folder/night.ts";
import { isTriageFolder, readFolder, workersOf } from "../folder/read-folder.ts";
import type { Target } from "../shortlist.ts";
import { readOpinions } from "./opinions.ts";
import { targetOf } from "./target.ts";

/** Those of these objects that a folder keeps as candidates. A list that was copied without its workers' folders keeps none. */
export async function candidatesOffList(dir: string, oids: readonly string[]): Promise<Target[]> {
  if (!isTriageFolder(dir)) return [];
  const sources = readFolder(dir).info.merges?.map((merged) => resolve(dir, merged)) ?? [dir];
  const { folders, tally, screening } = nightOf(workersOf(sources.filter(isTriageFolder)));
  const { byCandid } = await readOpinions(folders, screening.target);
  const [wanted, targets] = [new Set(oids), [] as Target[]];
  for (const candidate of tally.candidates().filter(({ oid }) => wanted.has(oid))) {
    const more = { rank: null, opinion: byCandid.get(candidate.candid) ?? null, known: [], visibility: null };
    targets.push(await targetOf(candidate, screening.target, more));
  }
  return targets;
}
