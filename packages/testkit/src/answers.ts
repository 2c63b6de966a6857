const STAGES = {
  SN: ["real_object", "astrophysical", "supernova"],
  AGN: ["real_object", "astrophysical", "AGN"],
  VS: ["real_object", "astrophysical", "variable_star"],
  asteroid: ["real_object", "solar_system", "N/A"],
  bogus: ["artifact", "N/A", "N/A"],
} as const;

export type ClassName = keyof typeof STAGES;
export const CLASS_NAMES = Object.keys(STAGES) as ClassName[];

export interface AnswerOptions {
  scores?: readonly [number, number, number];
  evidence?: string;
  pCorrect?: number;
}

/** A well-formed reply that names a class. */
export function answerText(
  name: ClassName,
  { scores = [4, 4, 3], evidence = "A round residual.", pCorrect }: AnswerOptions = {},
): string {
  const [stage1, stage2, stage3] = STAGES[name];
  const answer = {
    "Part A": {
      filter_band: "r",
      subtraction_sign: "positive",
      magpsf: 19.5,
      sigmapsf: 0.1,
      ndethist: 1,
      ncovhist: 200,
    },
    "Part B": {
      key_evidence: evidence,
      leading_interpretation_and_support: `The residual and its surroundings fit ${name} best.`,
      alternative_analysis: "A failed subtraction would have left a dipole.",
      self_score_key_evidence: scores[0],
      self_score_leading_interpretation_and_support: scores[1],
      self_score_alternative_analysis: scores[2],
    },
    "Part C": { stage1, stage2, stage3, P_correct: pCorrect },
  };
  return JSON.stringify(answer, null, 2);
}

/** A judge's well-formed reply, with one grade for all three texts. */
export function gradesText(grade: number, more: object = {}): string {
  return JSON.stringify({
    comment: "Sound.",
    grade_key_evidence: grade,
    grade_leading_interpretation_and_support: grade,
    grade_alternative_analysis: grade,
    addresses_grader: false,
    ...more,
  });
}

/** Text that would act, and not just show, if HTML or LaTeX took it as it is. */
export const HOSTILE_TEXT = "</script><img src=x onerror=alert(1)> 50% & $x_1$ ";
