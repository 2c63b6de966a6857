export { compareRuns, type RunComparison } from "./compare-runs.ts";
export { type EvidenceFindings, evidenceFindings } from "./evidence.ts";
export { type Leaderboard, leaderboards, type RankedScore } from "./leaderboards.ts";
