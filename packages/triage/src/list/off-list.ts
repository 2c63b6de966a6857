import { resolve } from "node:path";
import { nightOf } from "../folder/night.ts";
import { isTriageFolder, readFolder, workersOf } from "../folder/read-folder.ts";
import { Objects } from "../objects/objects.ts";
import type { Target } from "../shortlist.ts";
import { readOpinions } from "./opinions.ts";
import { targetOf } from "./target.ts";

/** The objects with any of these IDs that a folder keeps alerts of. A list that was copied without its workers' folders keeps none. */
export async function candidatesOffList(dir: string, oids: readonly string[]): Promise<Target[]> {
  if (!isTriageFolder(dir)) return [];
  const sources = readFolder(dir).info.merges?.map((merged) => resolve(dir, merged)) ?? [dir];
  const night = nightOf(workersOf(sources.filter(isTriageFolder)));
  const opinions = await readOpinions(night.folders, night.screening.target);
  const [wanted, targets] = [new Set(oids), [] as Target[]];
  const objects = new Objects().of(night).filter(({ ids }) => ids.some((oid) => wanted.has(oid)));
  for (const object of objects.sort((a, b) => b.probability - a.probability)) {
    const more = {
      rank: null,
      standing: "",
      opinion: opinions.of(object) ?? null,
      known: object.known,
      visibility: null,
    };
    targets.push(await targetOf(object, more));
  }
  return targets;
}
