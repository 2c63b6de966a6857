import type { ModelSettings } from "@aab/core";
import type { InformedAlert } from "@aab/prompts";
import type { Ask, AskOptions, PlanEntry, Run, RunDescription } from "@aab/runner";

/** All that a study may know of an alert. It has no label, path or file name. */
export interface StudiedAlert extends InformedAlert {
  /** In a second pass, the JSON of the model's own first answer. */
  firstAnswer?: string | undefined;
}

/** A run that is ready to be asked, or to be priced. A first pass, a second pass and any other differ in `solve`. */
export interface Study {
  description: RunDescription & ModelSettings;
  /** The run that this one follows, where the same host and provider must answer both. */
  parent?: Run;
  /** Given the plan so far: the plan after this command, and the part of it that the command wants. */
  extend(planned: readonly PlanEntry[]): { plan: PlanEntry[]; wanted: PlanEntry[] };
  /** What the user should know before it is asked. */
  remarks?: readonly string[];
  /**
   * What a reply must give to be worth its price. The run stops early if its replies do not. A benchmark leaves
   * this out, since there an unreadable reply is a result.
   */
  mustRead?: "answer" | "grades";
  /** Where requests differ much in length: the one that bounds the cost of the others. */
  longestOf?(plan: readonly PlanEntry[]): PlanEntry | undefined;
  view(id: string): InformedAlert | Promise<InformedAlert>;
  /**
   * Asks about one alert, one prompt at a time; the last reply is its answer. Resuming runs it again over the
   * stored replies, so they must lead it to the same prompts. To ask more than once, set `description.manySteps`.
   */
  solve(alert: StudiedAlert, ask: Ask): Promise<void>;
}

/** A study as the runner takes it. */
export function solverFor(study: Study, plan: readonly PlanEntry[]): AskOptions["solve"] {
  const firstAnswers = new Map(plan.flatMap(({ id, first }) => (first ? [[id, first.answer]] : [])));
  return async ({ id }, ask) =>
    study.solve({ ...(await study.view(id)), firstAnswer: firstAnswers.get(id) }, ask);
}
