export { changesIn, fullestOf } from "./changes.ts";
export { compareRuns, type RunComparison } from "./compare-runs.ts";
export { type EvidenceFindings, evidenceFindings } from "./evidence.ts";
export { type Leaderboard, leaderboards, type RankedScore } from "./leaderboards.ts";
export { questionOf } from "./questions.ts";
export { type Effect, type SecondLook, type SuiteCell, type SuiteFindings, suiteFindings } from "./suite.ts";
