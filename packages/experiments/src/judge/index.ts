// Enough to read a judge's folder, without loading what asks a model.

export type { JudgeAgreement } from "@aab/metrics";
export { isAuthorOf, isJudge, splitJudges } from "./author.ts";
export { agreementWithExperts, type ExpertGradesOf } from "./experts.ts";
export {
  type JudgedGrades,
  type Judgement,
  judgedGradesOf,
  type LoadedJudge,
  loadJudge,
} from "./load-judge.ts";
export { type JudgeScore, scoreJudge } from "./score-judge.ts";
