import { glanceAtRecord } from "@aab/surveys/packets";
import { threadData } from "@aab/threads";
import { orDamage, type ScoringJob } from "./scoring.ts";
import { Screen, type ScreenSettings } from "./screen.ts";

const screen = new Screen(...threadData<ScreenSettings>());

export default (job: ScoringJob | null) =>
  job && orDamage(() => screen.score(glanceAtRecord(job.record), job.isWatched));
