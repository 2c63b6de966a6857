import { compare } from "./compare.ts";
import { type Proportion, ratio } from "./inference/proportion.ts";
import { share } from "./inference/sample.ts";
import type { Interval } from "./inference/wilson.ts";
import { isCorrect, meanSelfScore, type ScoreRecord, scorable, stagesOf } from "./record.ts";
import { passFault } from "./record-faults.ts";
import { passes } from "./self-score.ts";
import { mean, sum } from "./summary.ts";
import type { UsageRecord } from "./usage.ts";

export interface PassRecord extends ScoreRecord, Pick<UsageRecord, "usage"> {
  id: string;
  /** `refersToPrior` of the reply's Part B. */
  refersToPrior?: boolean | null;
}

/** The paper's Tables 16 and 17. */
export interface SecondPass {
  /** Alerts with a label and both replies. */
  n: number;
  before: Proportion;
  after: Proportion;
  delta: number | null;
  ci95: Interval | null;
  flows: { stayedRight: number; broken: number; repaired: number; stayedWrong: number };
  /** Repaired of those wrong at first; broken of those right at first; still wrong of those wrong at first. */
  correction: Proportion;
  damage: Proportion;
  persistence: Proportion;
  p: number | null;
  selfScoreChange: number | null;
  /** Second-pass replies whose mean self-score is 4 or more. */
  passRate: Proportion;
  /** The mean of each alert's ratio of output tokens, which the paper's figures are, and the ratio of means, which its caption says. */
  tokenRatio: number | null;
  ratioOfMeanTokens: number | null;
  /** The pattern also matches many first answers, so read `second` against `first`. */
  priorReference: { first: Proportion; second: Proportion };
  stage3Flips: Proportion;
}

/** The authors' test for a mention of an earlier answer. It also matches "no prior detection". */
export function refersToPrior(text: string): boolean {
  return /previous|prior|earlier|last time|first\s+(pass|attempt|trial|analysis)/i.test(text);
}

/** Pairs two passes by `id`. An unreadable second reply is wrong. */
export function secondPass(first: readonly PassRecord[], second: readonly PassRecord[]): SecondPass {
  const [firsts, seconds] = [scorable(first, passFault), scorable(second, passFault)];
  const earlier = new Map(firsts.map((record) => [record.id, record]));
  if (earlier.size < firsts.length || new Set(seconds.map(({ id }) => id)).size < seconds.length) {
    throw new RangeError("A second pass pairs one reply for each alert, but an id comes twice.");
  }
  const pairs = seconds.flatMap((after) => {
    const before = earlier.get(after.id);
    return before ? { cluster: after.cluster ?? before.cluster, before, after } : [];
  });
  const flow = (was: boolean, is: boolean) =>
    pairs.filter(({ before, after }) => isCorrect(before) === was && isCorrect(after) === is).length;
  const flows = {
    stayedRight: flow(true, true),
    broken: flow(true, false),
    repaired: flow(false, true),
    stayedWrong: flow(false, false),
  };
  const scores = pairs.map(({ before, after }) => [meanSelfScore(before), meanSelfScore(after)] as const);
  const tokens = pairs.flatMap(({ before, after }) =>
    before.usage?.outputTokens && after.usage
      ? { was: before.usage.outputTokens, is: after.usage.outputTokens }
      : [],
  );
  const { n, ci95, p } = compare(seconds, firsts);
  const shareIf = (was: boolean, is: boolean) =>
    share(pairs, ({ before, after }) => (isCorrect(before) === was ? isCorrect(after) === is : null));

  return {
    n,
    before: share(pairs, ({ before }) => isCorrect(before)),
    after: share(pairs, ({ after }) => isCorrect(after)),
    delta: ratio(flows.repaired - flows.broken, n),
    ci95,
    flows,
    correction: shareIf(false, true),
    damage: shareIf(true, false),
    persistence: shareIf(false, false),
    p,
    selfScoreChange: mean(scores.flatMap(([was, is]) => (was === null || is === null ? [] : is - was))),
    passRate: share(pairs, ({ after }) => passes(after)),
    tokenRatio: mean(tokens.map(({ was, is }) => is / was)),
    ratioOfMeanTokens: ratio(sum(tokens.map(({ is }) => is)), sum(tokens.map(({ was }) => was))),
    priorReference: {
      first: share(pairs, ({ before }) => before.refersToPrior ?? null),
      second: share(pairs, ({ after }) => after.refersToPrior ?? null),
    },
    stage3Flips: share(pairs, ({ before, after }) => {
      const [was, is] = [stagesOf(before)?.stage3, stagesOf(after)?.stage3];
      return was && is ? was !== is : null;
    }),
  };
}
