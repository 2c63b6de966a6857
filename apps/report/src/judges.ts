import { existsSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "@aab/core";
import { fingerprintOf, isAuthorOf, type LoadedJudge, runsIn, scoreJudge } from "@aab/experiments/score";
import { readJson } from "@aab/files";
import type { JudgeSummary } from "@aab/reporting";
import * as z from "zod";
import type { Standing } from "./model.ts";

export const JUDGES_PAGE = "judges.html";
/** Says which judges a site shows, for the next build to keep. */
export const SHOWN_JUDGES = "data/judges/shown.json";

const shownSchema = z.object({ judges: z.array(z.string()), experts: z.boolean() });
export type ShownJudges = z.infer<typeof shownSchema>;

export interface ReportJudge {
  judge: LoadedJudge;
  author: Standing;
  score: JudgeSummary;
}

/** Each judge with its author's figures, in an order that depends on them alone. An author that shows twice counts at its fullest. */
export function judgesBeside(judges: readonly LoadedJudge[], runs: readonly Standing[]): ReportJudge[] {
  const fullestFirst = runs.toSorted((a, b) => b.run.plan.length - a.run.plan.length);
  const orderOf = ({ author, score, judge }: ReportJudge) =>
    `${author.slug} ${score.name} ${fingerprintOf(judge)}`;
  return judges
    .flatMap((judge) => {
      const author = fullestFirst.find(({ run }) => isAuthorOf(judge, run));
      if (!author) return [];
      const score = scoreJudge(judge, author.run);
      const { name, href } = author.score;
      return { judge, author, score: { ...score, author: { ...score.author, name, href } } };
    })
    .sort((a, b) => compareText(orderOf(a), orderOf(b)));
}

/** The judges that the site at `out` shows, as far as they lie in `folders`. */
export function earlierJudges(
  out: string,
  folders: readonly string[],
): { found: Pick<LoadedJudge, "dir" | "info">[]; lost: number; hadExperts: boolean } {
  const path = join(out, SHOWN_JUDGES);
  const { judges, experts } = existsSync(path) ? readJson(path, shownSchema) : { judges: [], experts: false };
  const found = runsIn(judges.length > 0 ? folders : []).filter((run) =>
    judges.some((one) => one === fingerprintOf(run)),
  );
  return { found, lost: judges.length - new Set(found.map(fingerprintOf)).size, hadExperts: experts };
}
