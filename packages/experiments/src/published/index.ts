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
  labelProbabilities: [
    { label: "SN", n: 300, min: 0.902436, median: 0.913197, max: 0.953128 },
    { label: "AGN", n: 300, min: 0.859521, median: 0.865981, max: 0.89875 },
    { label: "VS", n: 300, min: 0.945519, median: 0.949354, max: 0.966328 },
    { label: "asteroid", n: 300, min: 1, median: 1, max: 1 },
    { label: "bogus", n: 300, min: 0.953738, median: 0.956961, max: 0.977276 },
  ],
  restated: { value: 1, se: 0 },
  classLeaders: [
    {
      label: "SN",
      best: { name: "Claude Opus 4.7 think", value: 0.84, se: 0.0212 },
      runnerUp: "Gemini 2.5 Pro high-think",
      lead: { delta: 0.04, se: 0.0313, z: 1.27 },
    },
    {
      label: "AGN",
      best: { name: "GPT-5.4 high-think; Claude Opus 4.7 think", value: 0.0733, se: 0.0151 },
      runnerUp: "GPT-5.4 no-think",
      lead: { delta: 0.0033, se: 0.0211, z: 0.16 },
    },
    {
      label: "VS",
      best: { name: "Claude Opus 4.7 nothink", value: 0.9567, se: 0.0118 },
      runnerUp: "GPT-5.4 high-think",
      lead: { delta: 0.0034, se: 0.0169, z: 0.2 },
    },
    {
      label: "asteroid",
      best: { name: "GPT-5.4 no-think", value: 0.81, se: 0.0226 },
      runnerUp: "Qwen3.5-397B-A17B think",
      lead: { delta: 0.0033, se: 0.0321, z: 0.1 },
    },
    {
      label: "bogus",
      best: { name: "Claude Opus 4.7 think", value: 0.6333, se: 0.0278 },
      runnerUp: "Claude Opus 4.7 nothink",
      lead: { delta: 0.0366, se: 0.0397, z: 0.92 },
    },
  ],
  astronomers: {
    origin: "published",
    alerts: 15,
    rightByRater: [7, 6, 5, 3, 2],
    dontKnows: 8,
    rightMajorities: 4,
    majorityMacroF1: 0.307,
  },
};
