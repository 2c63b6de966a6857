export { compareRuns, type RunComparison } from "./compare-runs.ts";
export { type Leaderboard, leaderboards, type RankedRun } from "./leaderboards.ts";
