import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Choice } from "../choices/choice.ts";
import { nightOf } from "../folder/night.ts";
import { isTriageFolder, readFolder, workersOf } from "../folder/read-folder.ts";
import { Objects } from "../objects/objects.ts";
import type { Target } from "../shortlist.ts";
import { readOpinions } from "./opinions.ts";
import { Scanned } from "./scanned.ts";
import { targetOf } from "./target.ts";

/**
 * The chosen objects whose alerts a folder keeps, each with the ID under which it was chosen.
 * A merged list that was copied without its workers' folders keeps none.
 */
export async function candidatesOffList(dir: string, choices: readonly Choice[]): Promise<Target[]> {
  if (!isTriageFolder(dir)) return [];
  const sources = readFolder(dir).info.merges?.map((merged) => resolve(realpathSync(dir), merged)) ?? [dir];
  const night = nightOf(workersOf(sources.filter(isTriageFolder)));
  const opinions = await readOpinions(night.folders, night.screening.target);
  const [wanted, targets] = [new Scanned(choices), [] as Target[]];
  const objects = new Objects().of(night).filter((object) => wanted.on(object));
  for (const object of objects.sort((a, b) => b.probability - a.probability)) {
    const more = {
      ids: wanted.idsOf(object),
      rank: null,
      ranks: {},
      standings: {},
      standing: "",
      opinion: opinions.of(object) ?? null,
      known: object.known,
      visibility: null,
    };
    targets.push(await targetOf(object, more));
  }
  return targets;
}
