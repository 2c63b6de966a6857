import { isDeepStrictEqual } from "node:util";
import { glanceAtRecord } from "@aab/surveys/packets";
import { threadData } from "@aab/threads";
import { orDamage, type ScoringData, type ScoringJob } from "./scoring.ts";
import { Screen } from "./screen.ts";

const { settings, screening } = threadData<ScoringData>();
const screen = new Screen(...settings);
// The classifier's file, or aab itself, may have been replaced since the command began.
if (!isDeepStrictEqual(screen.screening, screening)) throw new Error("This thread would score otherwise.");

export default (job: ScoringJob | null) =>
  job && orDamage(() => screen.score(glanceAtRecord(job.record), job.isWatched));
