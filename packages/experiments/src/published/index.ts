import type { PublishedResults } from "@aab/metrics";
import runs from "./runs.json" with { type: "json" };

/** The paper's figures, copied from its tables. None was measured by this software. */
export const PUBLISHED: PublishedResults = {
  origin: "published",
  citation: "Chen, Xiao, Liu et al. (2026), AstroAlertBench",
  runs: runs.map((run) => ({ origin: "published", ...run })),
  thinkingPairs: [
    { family: "Claude Opus 4.7", think: "paper/opus-4.7-think", noThink: "paper/opus-4.7-nothink" },
    { family: "GPT-5.4", think: "paper/gpt-5.4-high", noThink: "paper/gpt-5.4-none" },
    { family: "Qwen3.5-397B-A17B", think: "paper/qwen3.5-397b-think", noThink: "paper/qwen3.5-397b-nothink" },
    { family: "Qwen3.5-35B-A3B", think: "paper/qwen3.5-35b-think", noThink: "paper/qwen3.5-35b-nothink" },
    { family: "Qwen3.5-4B", think: "paper/qwen3.5-4b-think", noThink: "paper/qwen3.5-4b-nothink" },
  ],
  astronomers: {
    origin: "published",
    alerts: 15,
    rightByRater: [7, 6, 5, 3, 2],
    dontKnows: 8,
    rightMajorities: 4,
  },
};
