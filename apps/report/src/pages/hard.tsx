import type { Audit } from "@aab/baselines";
import { scoreStrata } from "@aab/experiments/score";
import { markedName, NO_STRATA, strataSideBySideTables, strataTable } from "@aab/reporting";
import type { Standing } from "../model.ts";
import type { Exports } from "../site/exports.ts";
import { Tables } from "./parts.tsx";

interface HardProps {
  /** One run, or the ranked runs of a leaderboard. */
  runs: readonly Standing[];
  audits: readonly Audit[];
  exports: Exports;
}

export function WhereItIsHard({ runs, audits, exports }: HardProps) {
  const scored = runs.map(({ run, score }) => ({
    name: markedName(score),
    href: score.href,
    strata: scoreStrata(run, audits) ?? [],
  }));
  const tables =
    scored.length > 1 ? strataSideBySideTables(scored) : scored.map(({ strata }) => strataTable(strata));
  return (
    <>
      <Tables exports={exports} tables={tables} />
      {runs.some(({ run }) => !run.dataset) && <p class="note">{NO_STRATA}</p>}
    </>
  );
}
