import type { AlertClass, Usage } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import type { FactRecord } from "@aab/metrics";
import type { Run, RunInfo, Spending, Task } from "@aab/runner/folder";
import type { FactChecker } from "./fact-checker.ts";
import type { Flags } from "./flags.ts";
import type { KeptReply } from "./kept-reply.ts";

/** Labels by the alert's ID, with where they came from. */
export interface Labels extends Pick<RunInfo["dataset"], "labelSource" | "labelKind"> {
  labels: ReadonlyMap<string, AlertClass | null>;
  /** The names of the tables that they came from. */
  labelTables?: string[] | undefined;
}

/** What counts as one independent case. */
export type ClusterKind = "object" | "night";

/** One request of a run, ready to score. It holds none of the reply's text. */
export interface RunRecord extends FactRecord {
  id: string;
  oid: string;
  cluster: string;
  repeat: number;
  mended: boolean;
  contradictory: boolean;
  usage: (Omit<Usage, "reasoningTokens"> & { reasoningTokens: number | undefined }) | null;
  latencyMs: number | null;
  endedAtMs: number | null;
  costUsd: number | null;
  servedModel: string | null;
  /** In a run with tools: the name of each that it called, once for each call. */
  toolCalls?: string[];
}

/** A run with its replies parsed, against the labels that it is to be scored by. */
export interface LoadedRun extends Run {
  /** In the plan's order, pending requests included. */
  records: RunRecord[];
  /** What its records' clusters are. */
  cluster: ClusterKind;
  /** Null when its folder is gone or damaged. */
  dataset: Dataset | null;
  flags: Flags;
  spending: Spending;
  factChecker: FactChecker;
  replyTo(task: Task): KeptReply | undefined;
  /** It holds only some of the folder's alerts. */
  narrowed?: true;
  /** Labels to show it against, beside those in its plan. */
  otherLabels?: readonly Labels[];
}

/** The records that its accuracy is over. */
export const scoredIn = ({ records }: Pick<LoadedRun, "records">): RunRecord[] =>
  records.filter(({ label, outcome }) => label !== null && outcome !== "pending");
