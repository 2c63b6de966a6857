import fc from "fast-check";
import { expect, it } from "vitest";
import { ALPHA, compare, compareHonesty } from "../src/index.ts";
import { RIGHT, WRONG } from "./records.ts";

const anyReply = fc.record({ luck: fc.nat(9), grade: fc.nat(3) });

/** Two runs of the same alerts. Their skills and insights vary, so that about half the tests find a difference. */
const anyRuns = (repeats, clusters) =>
  fc
    .record({
      alerts: fc.array(
        fc.record({
          cluster: clusters ? fc.nat(clusters).map(String) : fc.constant(undefined),
          replies: fc.array(fc.array(anyReply, { minLength: 1, maxLength: repeats }), {
            minLength: 2,
            maxLength: 2,
          }),
        }),
        { minLength: 1, maxLength: 90, size: "max" },
      ),
      skills: fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 })),
      insights: fc.tuple(fc.nat(2), fc.nat(2)),
    })
    .map(({ alerts, skills, insights }) =>
      skills.map((skill, run) =>
        alerts.flatMap(({ cluster, replies }, at) =>
          replies[run].map(({ luck, grade }) => ({
            ...(luck < skill ? RIGHT : WRONG),
            id: `a${at}`,
            cluster,
            selfScores: Array(3).fill(grade + (luck < skill ? insights[run] : 0)),
          })),
        ),
      ),
    );

const DESIGNS = [
  ["independent alerts", 1, 0],
  ["repeats", 3, 0],
  ["clusters", 1, 40],
  ["repeats in clusters", 3, 40],
];
const TESTS = [
  ["accuracy", compare],
  ["honesty", (first, second) => compareHonesty(first, second)[0]],
];

it.each(TESTS.flatMap((test) => DESIGNS.map((design) => [test[0], design[0], test[1], ...design.slice(1)])))(
  "a difference in %s, with %s, has one verdict whichever way it is taken",
  (_, __, test, repeats, clusters) => {
    const verdicts = new Set();
    const property = fc.property(anyRuns(repeats, clusters), ([first, second]) => {
      const result = test(first, second);
      const { delta, ci95, p } = result;
      expect(
        test(
          first.toReversed(),
          second.toSorted((a, b) => a.selfScores[0] - b.selfScores[0]),
        ),
      ).toEqual(result);
      const swapped = test(second, first);
      expect([swapped.p, swapped.ci95 === null]).toEqual([p, p === null]);
      if (p === null) return;
      const [low, high] = ci95;
      expect(low > 0 || high < 0).toBe(p < ALPHA);
      expect([swapped.delta + delta, swapped.ci95[0] + high, swapped.ci95[1] + low]).toEqual([0, 0, 0]);
      verdicts.add(p < ALPHA);
    });
    fc.assert(property, { seed: 5, numRuns: 50 });
    expect(verdicts).toEqual(new Set([true, false]));
  },
);
