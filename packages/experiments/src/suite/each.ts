import { messageOf } from "@aab/core";
import type { PlannedStudy } from "./plan-study.ts";

/** What kept one model from running. It does not stop the others. */
export interface SuiteError {
  name: string;
  message: string;
}

/** What the user called a study. */
export const calledOf = ({ settings, spec }: PlannedStudy): string => settings.name ?? spec;

/** Does a job for every item at once. One that fails is noted, and does not stop the others. */
export async function eachOnItsOwn<Item, Result>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  errors: SuiteError[],
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = items.map((item) =>
    job(item).then(
      (result) => [result],
      (error) => {
        errors.push({ name: nameOf(item), message: messageOf(error) });
        return [];
      },
    ),
  );
  return (await Promise.all(results)).flat(1) as Result[];
}
