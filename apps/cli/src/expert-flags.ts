import type { ExpertGradesOf } from "@aab/experiments/score";
import type { Command } from "commander";
import { repeatable } from "./flags.ts";
import { warn } from "./terminal/output.ts";

export interface ExpertFlags {
  experts?: string[];
  excludeRater?: string[];
  workflow?: string[];
  object?: string;
  synthetic?: boolean;
}

/** How to read the files that raters send back. */
export function addAnswerFileFlags(target: Command): Command {
  return target
    .option("--exclude-rater <name>", "leave out this rater; may be repeated", repeatable)
    .option("--workflow <name>", "a Zooniverse workflow to take, by name or ID; may be repeated", repeatable)
    .option("--object <id>", "the object of Zooniverse grading subjects that do not name one")
    .option("--synthetic", "mark the answers as made up, and no person's");
}

export function addExpertFlags(target: Command): Command {
  target
    .optionsGroup("A judge against experts:")
    .option(
      "--experts <file>",
      "people's grades, as aab review score takes them; may be repeated",
      repeatable,
    );
  return addAnswerFileFlags(target);
}

export async function expertsIn({
  experts,
  excludeRater,
  ...flags
}: ExpertFlags): Promise<ExpertGradesOf | undefined> {
  if (!experts) return undefined;
  const { readExpertGrades } = await import("@aab/review");
  return readExpertGrades({ ...flags, files: experts, warn, excludeRaters: excludeRater });
}
