import {
  AUTHORS_PROTOCOL,
  counted,
  HARD_SET_BIAS,
  type LabelKind,
  OUR_PROTOCOL,
  secondTries,
  UNKNOWN_PROTOCOL,
} from "@aab/core";
import type { RunScore } from "@aab/experiments/score";
import { FEWEST_CASES } from "@aab/metrics";
import { TOOL_PARSER_ADVICE } from "@aab/providers/calls-in-text";
import { surveyNamed } from "@aab/surveys";
import { dollars } from "./cells.ts";

export interface LabelsSummary {
  labelSource: string | null;
  labelKind?: LabelKind | "not stated" | undefined;
}

const KIND_WORDS: Record<NonNullable<LabelsSummary["labelKind"]>, string> = {
  classifier: "a classifier's opinion",
  spectra: "from spectra",
  catalogues: "from catalogues",
  "spectra and catalogues": "from spectra and catalogues",
  people: "people's judgement",
  simulation: "simulated",
  "not stated": "of a kind that is not stated",
};

/** It follows "the labels are". */
export function describeKind({ labelKind = "not stated" }: LabelsSummary): string {
  return KIND_WORDS[labelKind];
}

/** Such as "from spectra; TNS (tns.csv)". */
export function describeLabels(labels: LabelsSummary): string {
  return `${describeKind(labels)}; ${labels.labelSource?.replace(/\.$/, "") ?? "of unknown source"}`;
}

/** The sentence that says what a run's figures rest on. It is empty for a run with no labels. */
export function labelsOf({
  unlabelled,
  alerts,
  dataset,
}: Pick<RunScore, "alerts" | "unlabelled" | "dataset">): string {
  return unlabelled < alerts ? `Labels: ${describeLabels(dataset)}.` : "";
}

export function aboutLateCatalogues({ catalogues = [], dataset }: RunScore): string[] {
  return catalogues.flatMap(({ name, tooLateFor }) =>
    tooLateFor > 0
      ? `${name} was not shown for ${tooLateFor} of the dataset's ${alerts(dataset.alerts)}, since it was released after them.`
      : [],
  );
}

export function aboutShortCurves({ name, flags }: RunScore): string[] {
  if (flags.shortOfHorizon === 0) return [];
  return [
    `${name} was told that its horizon had passed, but the light curves of ${flags.shortOfHorizon} of its alerts end sooner, so a source may have seemed to vanish. It does not show what waiting gains. Get whole curves with "aab dataset enrich", and run it again.`,
  ];
}

export const SCHEMA_STOPS_THINKING =
  "A schema can switch thinking off: start the server with the model's reasoning parser (--reasoning-parser), or leave out `structured`.";

export const SIMULATED =
  "The alerts are simulated. These figures test the software and say nothing about the sky.";

export const aboutAdopted = (name: string, adopted: readonly string[]): string | false =>
  adopted.length > 0 &&
  `${name} counts replies that the server gave as ${adopted.join(", ")}, on the user's word that it is the same model.`;

const alerts = (count: number) => `${count} ${count === 1 ? "alert" : "alerts"}`;

/** Such as "50 of 1500 alerts of astroalertbench (a subset)". */
export function describeAlerts({
  alerts: planned,
  unlabelled,
  dataset,
}: Pick<RunScore, "alerts" | "unlabelled" | "dataset">): string {
  const marks = [
    dataset.survey && surveyNamed(dataset.survey).title,
    dataset.simulated && "SIMULATED",
    dataset.official && "the official set",
    planned < dataset.alerts && "a subset",
  ].filter(Boolean);
  const count = planned < dataset.alerts ? `${planned} of ${alerts(dataset.alerts)}` : alerts(planned);
  const scored =
    unlabelled > 0 && unlabelled < planned ? `the ${planned - unlabelled} with a label among ` : "";
  return `${scored}${count} of ${dataset.name}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

/** The run's name, with a word on anything that makes it less than it says. */
export function markedName({ name, complete, outcomes, flags, repeats }: RunScore): string {
  const marks = [
    repeats && `${repeats.most} repeats`,
    !complete && `unfinished: ${outcomes.pending} pending`,
    flags.unwantedReasoning > 0 && "reasoned anyway",
    flags.missingReasoning > 0 && "did not reason",
    flags.lostCalls > 0 && "tool calls lost",
    flags.contextCut > 0 && "context cut",
    Object.keys(flags.askedAgain).length > 0 && "asked again",
    flags.adopted.length > 0 && `answered as ${flags.adopted.join(", ")}`,
    flags.blank > 0 && "empty replies",
    flags.unconstrained > 0 && "schema ignored",
  ].filter(Boolean);
  return marks.length > 0 ? `${name} (${marks.join("; ")})` : name;
}

// In simulations, intervals were too narrow where cases were this large, unless there were this many.
const LARGE_CASE = 10;
const MANY_CASES = 100;

/** How the run's alerts fall into independent cases, where that is not one each. */
export function aboutCases(run: RunScore): string[] {
  const { cluster, clusters, effectiveClusters, all, complete, secondPass } = run;
  const [scored, worth] = [run.alerts - run.unlabelled, Math.round(effectiveClusters)];
  const isTooFew = clusters < FEWEST_CASES;
  // Each second pass has its own few alerts, and a suite has dozens of them.
  if (!complete || clusters >= scored || (secondPass && !isTooFew)) return [];
  const few = Object.entries(all.perClass).flatMap(([name, { clusters }]) =>
    clusters !== undefined && clusters < FEWEST_CASES ? `${name} (${counted(clusters, cluster)})` : [],
  );
  const sentences = [
    `The ${counted(scored, "alert")}${secondPass ? ` of ${run.name}` : ""} are of ${counted(clusters, cluster)}, and each ${cluster} is one case in errors, intervals and tests.`,
    isTooFew && `That is too few to say anything about other ${cluster}s.`,
    !isTooFew &&
      scored >= LARGE_CASE * worth &&
      worth < MANY_CASES &&
      `They are worth ${worth === clusters ? "only " : "about "}${counted(worth, cluster)} of equal size, so the interval of a difference or a precision may be too narrow: a bad ${cluster} may not be among them.`,
    !isTooFew && few.length > 0 && `There are too few to say anything about ${few.join(", ")}.`,
  ];
  return [sentences.filter(Boolean).join(" ")];
}

function aboutImport({ name, protocol, isModel }: RunScore): string {
  const standing = new Map([
    [OUR_PROTOCOL, "Its log shows that the requests were ours, so it ranks with our runs."],
    [
      AUTHORS_PROTOCOL,
      "Its prompt was the authors' and not ours, so it ranks only with other runs of theirs.",
    ],
    [UNKNOWN_PROTOCOL, "What it was shown is not known, so it ranks with no other run."],
  ]).get(protocol);
  return [
    `${name} was imported.`,
    standing ?? `It ranks only with runs that were also declared to follow “${protocol}”.`,
    ...(isModel ? [] : ["It is a table of predictions, whose maker may have been trained on these alerts."]),
  ].join(" ");
}

/** What must be said wherever the run's figures show. */
export function caveats(run: RunScore): string[] {
  const { unwantedReasoning, contextCut, blank, unconstrained, inReasoning, unplanned, servedModels } =
    run.flags;
  const { maybeUsd, knownUsd, unsettled } = run.spending;
  const again = Object.entries(run.flags.askedAgain);
  return [
    run.isClassifier === true &&
      `${run.name} is a classifier that was trained on the labels of other objects, so it is not on equal terms with zero-shot models. Its self-scores are a formula.`,
    !run.isModel &&
      !run.isClassifier &&
      run.origin === "run" &&
      `${run.name} is a set of fixed rules rather than a model, and its self-scores are a formula. ${run.dataset.survey ? `Its ${surveyNamed(run.dataset.survey).title} rules were fitted to no labels.` : "It was tuned on the official set, so its score there is not held out."}`,
    run.origin === "import" && aboutImport(run),
    run.flags.relabelled > 0 &&
      `${counted(run.flags.relabelled, "label")} in the dataset's alerts.jsonl changed after ${run.name} was run. The scores use the new ones.`,
    run.flags.hosts.length > 1 &&
      `${run.name} was answered at ${run.flags.hosts.join(" and ")}, on the user's word that they serve the same model.`,
    run.flags.disagreeing > 0 &&
      `${run.flags.disagreeing} replies of ${run.name} hold answers that disagree. The last whole one counts.`,
    again.length > 0 &&
      `${run.name} was asked again for replies that were ${again.map(([outcome, count]) => `${outcome} (${count})`).join(", ")}. ${secondTries(run.flags.askedAgain).length > 0 ? "That is a second try, so it is ranked apart" : "Those were the server's failures"}; the old replies are in set-aside.jsonl.`,
    aboutAdopted(run.name, run.flags.adopted),
    maybeUsd > 0 &&
      `${run.name} is known to have cost ${dollars(knownUsd)}. Up to ${dollars(maybeUsd)} more may have been billed, for ${counted(unsettled, "request")} whose cost never came back.`,
    unplanned > 0 &&
      `${run.name} has ${unplanned} replies that its plan does not list, which are not scored. Run it again in full to count them.`,
    unwantedReasoning > 0 &&
      `${run.name} is mislabelled: ${unwantedReasoning} of its replies show reasoning, which was switched off. Check \`server\`.`,
    run.flags.missingReasoning > 0 &&
      `${run.name} is mislabelled: reasoning was asked for and no reply shows any, so it is not ranked. ${SCHEMA_STOPS_THINKING}`,
    run.flags.lostCalls > 0 &&
      `The server lost ${counted(run.flags.lostCalls, "tool call")} of ${run.name}, so it is not ranked. ${TOOL_PARSER_ADVICE}${run.complete ? " Then run into a new folder." : ""}`,
    ...aboutShortCurves(run),
    contextCut > 0 &&
      `The server's context length cut ${contextCut} replies of ${run.name}, so it is not ranked. Raise the setting (for Ollama, OLLAMA_CONTEXT_LENGTH) and run into a new folder.`,
    blank > 0 &&
      `The server sent ${blank} empty replies to ${run.name}. They are no answers of the model's, so it is not ranked. Ask for them with \`askAgain\` empty.`,
    run.flags.silent > 0 &&
      `${run.flags.silent} replies of ${run.name} used tokens but hold no text. They count as unreadable, so check that the server returns what the model writes.`,
    unconstrained > 0 &&
      `The server did not hold ${unconstrained} replies of ${run.name} to the schema, so it is not ranked. Use a server that supports structured output.`,
    inReasoning > 0 &&
      `The server filed ${inReasoning} whole replies of ${run.name} as reasoning, and they were read there. Check its reasoning parser.`,
    servedModels.length > 1 && `${run.name} was served by more than one version: ${servedModels.join(", ")}.`,
    !run.complete &&
      `${run.name} is unfinished: ${run.outcomes.pending} pending. Figures are over the replies so far, and the run is not ranked.`,
    ...aboutLateCatalogues(run),
    ...aboutCases(run),
    run.dataset.isHardSet === true && HARD_SET_BIAS,
    run.dataset.simulated && SIMULATED,
    run.unlabelled > 0 &&
      `Unlabelled, and left out of the scores: ${alerts(run.unlabelled)}. Time, tokens, cost, the count of each outcome and the check of quoted values include them.`,
  ].filter((caveat) => caveat !== false);
}
