import { someOf } from "@aab/core";
import { type AskOptions, differences, hasBegun } from "@aab/runner";
import type { Run, RunInfo } from "@aab/runner/folder";
import { runsIn } from "../stored/runs-in.ts";
import type { Study } from "./study.ts";

type Consent = { sameModel?: boolean | undefined } & Pick<AskOptions, "onNotice">;
type Coded = Pick<RunInfo, "providerCode">;

/** The files and packages of a custom provider that have changed. A run with no record takes the provider as it is. */
export function editsSince({ providerCode: was }: Coded, { providerCode: now }: Coded): string[] {
  if (!was || !now) return [];
  return Object.keys({ ...was, ...now }).filter((name) => was[name] !== now[name]);
}

/** Only its user can say whether an edited provider still gives the answers that a run holds, or follows. */
export function checkProviderCode(
  { description, parent }: Pick<Study, "description" | "parent">,
  own: Run | null,
  { sameModel, onNotice }: Consent,
): void {
  const earlier = own?.info.providerCode && hasBegun(own.dir) ? own : parent;
  const edits = earlier ? editsSince(earlier.info, description) : [];
  if (edits.length === 0) return;
  const news = `The provider ${description.model.provider} has changed since it answered ${earlier?.dir} (${someOf(edits, 3)})`;
  const anew =
    earlier === parent
      ? "ask a new first pass, with a new providerVersion in the module or with its own `name`"
      : "start a new run: export a new providerVersion from the module, or choose a new `name` or `out`";
  if (!sameModel)
    throw new Error(
      `${news}, so nothing was sent. If it still gives the same answers, say so once with \`sameModel\`. If not, ${anew}.`,
    );
  onNotice?.(`${news}. With \`sameModel\`, it is taken to give the same answers.`);
}

/** Checks the runs in a folder that differ from a study only in their prompt, as those of another survey do. */
export function checkProviderCodeIn(runsDir: string, study: Study, options: Consent): void {
  for (const run of runsIn(study.description.providerCode ? [runsDir] : []))
    if (differences(run.info, study.description).every((part) => part === "prompt"))
      checkProviderCode(study, run, options);
}
