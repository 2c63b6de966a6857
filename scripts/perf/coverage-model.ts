// Made-up replies for the coverage simulation. A reply has the same distribution in every design, so one
// large sample of independent replies gives the true figures for all of them.
import { ALERT_CLASSES, type AlertClass, type JudgedRecord, seededRandom } from "@aab/metrics";

export interface Design {
  /** How many alerts a cluster has, given its place and a uniform draw. */
  sizeOf(cluster: number, draw: number): number;
  repeats: number;
  /** The share of each hidden variable's variance that a cluster has in common. */
  correlation: number;
  /** A night has alerts of every class, and an object of one. */
  mixesClasses?: boolean;
}

export const INDEPENDENT: Design = { sizeOf: () => 1, repeats: 1, correlation: 0 };

export const OBJECT_DESIGNS: Record<string, Design> = {
  independent: INDEPENDENT,
  "three repeats": { sizeOf: () => 1, repeats: 3, correlation: 0.7 },
  "unequal objects": {
    sizeOf: (_, draw) => (draw < 0.75 ? 1 : draw < 0.95 ? 3 : 10),
    repeats: 1,
    correlation: 0.5,
  },
  "one object of 21": { sizeOf: (cluster) => (cluster === 0 ? 21 : 1), repeats: 1, correlation: 0.8 },
};

const nights = (correlation: number): Design => ({
  sizeOf: (_, draw) => 10 + Math.floor(40 * draw),
  repeats: 1,
  correlation,
  mixesClasses: true,
});

export const NIGHT_DESIGNS = { "similar nights": nights(0.2), "very different nights": nights(0.8) };

/** Each accuracy, with the value that a normal variable is under so often. */
export const ACCURACIES = [
  { accuracy: 0.5, threshold: 0 },
  { accuracy: 0.8, threshold: 0.841621 },
  { accuracy: 0.95, threshold: 1.644854 },
  { accuracy: 0.99, threshold: 2.326348 },
] as const;
export type Skill = (typeof ACCURACIES)[number];

export type Reply = JudgedRecord & { id: string };

export interface Runs {
  /** Its `pCorrect` is exactly calibrated, and its self-scores are not. */
  first: Reply[];
  /** As good as the first in every way, though not on the same clusters. */
  twin: Reply[];
  /** It makes more mistakes, and knows them less well. */
  worse: Reply[];
}

/** How far a right answer's confidence lies over a wrong one's, in standard deviations. */
const INSIGHT = 1.2;

export function simulator(seed: number): (design: Design, clusters: number, skill: Skill) => Runs {
  const random = seededRandom(seed);
  const uniform = () => ((random.next() >>> 0) + 0.5) / 2 ** 32;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const blend = (shared: number, weight: number) =>
    Math.sqrt(weight) * shared + Math.sqrt(1 - weight) * normal();
  const classAt = (index: number) => ALERT_CLASSES[index % ALERT_CLASSES.length] as AlertClass;
  const anyClass = () => Math.floor(uniform() * ALERT_CLASSES.length);
  const threeGrades = (level: number) =>
    [0, 1, 2].map(() => Math.max(0, Math.min(5, Math.round(level + 0.4 * normal()))));

  return ({ sizeOf, repeats, correlation, mixesClasses }, clusters, { accuracy, threshold }) => {
    const runs: Runs = { first: [], twin: [], worse: [] };
    const names = ["first", "twin", "worse"] as const;
    for (let cluster = 0; cluster < clusters; cluster++) {
      const [own, common] = [anyClass(), { difficulty: normal(), mood: normal() }];
      const effects = names.map((name) => ({
        name,
        difficulty: blend(common.difficulty, 0.5),
        mood: blend(common.mood, 0.5),
        favour: normal(),
      }));
      for (let alert = sizeOf(cluster, uniform()); alert > 0; alert--) {
        const truth = mixesClasses ? anyClass() : own;
        const [id, difficulty, mood] = [`${cluster}/${alert}`, normal(), normal()];
        const hidden = (ofCluster: number, ofAlert: number) =>
          Math.sqrt(correlation) * ofCluster +
          Math.sqrt(1 - correlation) * blend(ofAlert, repeats > 1 ? 0 : 0.5);
        for (const { name, ...effect } of effects) {
          for (let repeat = 0; repeat < repeats; repeat++) {
            const isWorse = name === "worse";
            const isRight = hidden(effect.difficulty, difficulty) < threshold - (isWorse ? 0.4 : 0);
            const signal = hidden(effect.mood, mood) + (isRight ? INSIGHT : isWorse ? INSIGHT / 2 : 0);
            const odds = (accuracy / (1 - accuracy)) * Math.exp(INSIGHT * (signal - INSIGHT / 2));
            runs[name].push({
              id,
              cluster: String(cluster),
              label: classAt(truth),
              // Most mistakes go to one class.
              predicted: classAt(truth + (isRight ? 0 : 1 + Math.floor(4 * uniform() ** 3))),
              selfScores: threeGrades(3.7 + 0.6 * signal),
              pCorrect: name === "first" ? odds / (1 + odds) : null,
              grades: threeGrades(2.8 + 0.5 * signal + 0.7 * hidden(effect.favour, normal())),
            });
          }
        }
      }
    }
    return runs;
  };
}
