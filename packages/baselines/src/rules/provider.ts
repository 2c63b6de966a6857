import type { Provider } from "@aab/core";
import { providerOfShown } from "../shown.ts";
import { JUDGES } from "./judges.ts";
import { writeAnswer } from "./write-answer.ts";

/** `baseline/rules`: an astronomer's rules of thumb over the fields and pixels that a prompt shows. */
export function createRulesProvider(): Provider {
  return providerOfShown("baseline/rules", ({ survey, fields, panels, partA, withProbability }) =>
    writeAnswer(partA, JUDGES[survey.name](fields, panels), withProbability),
  );
}
