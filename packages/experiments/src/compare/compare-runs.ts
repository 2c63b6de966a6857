import { isDeepStrictEqual } from "node:util";
import { type AlertClass, counted, type EvidenceUse, protocolKey, UNKNOWN_PROTOCOL } from "@aab/core";
import {
  type Comparison,
  type Corrected,
  compare,
  compareByClass,
  compareHonesty,
  type Difference,
  difference,
  type HonestyComparison,
  isCorrect,
  share,
} from "@aab/metrics";
import { hasServerFault } from "../score/flags.ts";
import { type LoadedRun, scoredIn } from "../score/loaded-run.ts";
import { type RunScore, scoreRun } from "../score/score-run.ts";
import { answerOf } from "./questions.ts";
import { differOnlyInWaiting } from "./waiting.ts";

export interface RunComparison extends Comparison {
  runs: [RunScore, RunScore];
  /** Neither run has a request pending. */
  complete: boolean;
  perClass: Record<AlertClass, Corrected<Comparison>>;
  /** Whether one run knows its mistakes better, for each kind of confidence that both give. */
  honesty: Corrected<HonestyComparison>[];
  /** The paper's test, which treats the two accuracies as independent. Over the same alerts. */
  unpaired: Difference;
  /** How the two runs differ in more than the model. */
  remarks: string[];
  /** When the runs are one model with and without something, whether that thing helps. */
  answer: string | null;
}

function evidenceChanged(a: EvidenceUse | undefined, b: EvidenceUse | undefined): boolean {
  if (!a || !b) return false;
  const askedOf = (use: EvidenceUse) => [use.context, use.turns, use.allow, use.fromFirstDetection];
  return isDeepStrictEqual(askedOf(a), askedOf(b)) && !differOnlyInWaiting(a, b);
}

/** The standard error of a run's accuracy, on the alerts that the other was scored on too. */
function errorBeside(run: LoadedRun, other: LoadedRun): number | null {
  const shared = new Set(scoredIn(other).map(({ id }) => id));
  return share(scoredIn(run), (record) => (shared.has(record.id) ? isCorrect(record) : null)).se;
}

/** The first run against the second, on the alerts that both have a reply for. */
export function compareRuns(first: LoadedRun, second: LoadedRun): RunComparison {
  if (first.info.dataset.survey !== second.info.dataset.survey)
    throw new Error("The runs are of different surveys, so they share no alert and cannot be compared.");
  const labels = new Map(second.plan.map(({ id, label }) => [id, label]));
  const clash = first.plan.find(({ id, label }) => label && labels.get(id) && labels.get(id) !== label);
  if (clash)
    throw new Error(
      `The runs label ${clash.id} differently. Give one set of labels for both with \`labels\`.`,
    );
  const overall = compare(first.records, second.records);
  if (overall.n === 0) throw new Error("The runs have no labelled alert in common that both have answered.");

  const runs: RunComparison["runs"] = [scoreRun(first), scoreRun(second)];

  const askedOf = ({ info }: LoadedRun) => [info.variant, protocolKey(info)];
  const isOneProtocol = isDeepStrictEqual(askedOf(first), askedOf(second));
  const isSpoilt = runs.some(({ flags }) => hasServerFault(flags));
  return {
    runs,
    complete: runs.every(({ complete }) => complete),
    ...overall,
    perClass: compareByClass(first.records, second.records),
    honesty: compareHonesty(first.records, second.records),
    answer: isSpoilt ? null : answerOf(first, second, overall),
    unpaired: difference(
      { value: overall.first, se: errorBeside(first, second) },
      { value: overall.second, se: errorBeside(second, first) },
    ),
    remarks: [
      runs.some(({ alerts }) => alerts !== overall.n) &&
        `Only the ${counted(overall.n, "labelled alert")} that both runs answered count, of ${runs[0].alerts} and ${runs[1].alerts}.`,
      first.info.inputsHash !== second.info.inputsHash &&
        "The runs used different datasets, so one alert may not have looked the same in both.",
      !isOneProtocol &&
        `The runs ${runs.some(({ protocol }) => protocol === UNKNOWN_PROTOCOL) ? "may follow" : "follow"} different protocols, so this is no ranking of models.`,
      isOneProtocol &&
        !isDeepStrictEqual(first.info.prompt, second.info.prompt) &&
        "The runs had different prompts, so a difference may be the prompt's and not the model's.",
      evidenceChanged(first.info.variant.evidence, second.info.variant.evidence) &&
        "The dataset's evidence changed between the runs, so a difference may come from that.",
      isDeepStrictEqual(first.info.model, second.info.model) &&
        first.info.host !== second.info.host &&
        "The model was asked at two hosts, so a difference may be the server's.",
      [first, second].every(({ info }) => info.parent !== null) &&
        first.info.sourceHash !== second.info.sourceHash &&
        "The runs come from different first passes or seeds, so neither is a control for the other.",
      [first, second].some(({ plan }) => plan.some(({ repeats }) => repeats > 1)) &&
        "With repeats, an alert counts by its share of right replies.",
    ].filter((remark) => remark !== false),
  };
}
