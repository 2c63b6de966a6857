import { counted, parseJson, someOf, validate } from "@aab/core";
import { type Dataset, seededOrder } from "@aab/datasets/folder";
import { createJudgePrompter, type Submission, submissionSchema } from "@aab/prompts";
import type { PlanEntry, RunInfo } from "@aab/runner/folder";
import { viewerOf } from "../run/asking.ts";
import { describeDataset } from "../run/dataset-source.ts";
import { hasEvidenceOf } from "../run/evidence.ts";
import type { FirstPassOptions } from "../run/first-pass.ts";
import type { Study } from "../run/study.ts";
import { judgeSourceOf } from "../stored/author.ts";
import { alertOfKey, type Rationale } from "../stored/rationale.ts";

/** The run whose rationales are graded. */
export interface Author {
  dir: string;
  info: RunInfo;
  /** What its server called the model. */
  servedModels: readonly string[];
  rationales: readonly Rationale[];
}

interface JudgeOptions
  extends Pick<FirstPassOptions, "settings" | "named" | "structured" | "limit" | "toolVersion"> {
  author: Author;
  dataset: Dataset;
  without?: "image" | undefined;
}

const submissionIn = (json = ""): Submission =>
  validate(submissionSchema, parseJson(json, "A rationale in the plan"), "A rationale in the plan");

/** A judge that saw less than the author would call true facts invented. */
function checkSameEvidence({ author, dataset, without }: JudgeOptions): void {
  const alerts = new Map(dataset.alerts.map((alert) => [alert.id, alert]));
  const ids = [...new Set(author.rationales.map(({ id }) => id))];
  const absent = ids.filter((id) => !alerts.has(id));
  if (absent.length > 0)
    throw new Error(
      `${dataset.dir} lacks ${someOf(absent, 3)}. Name the dataset of ${author.dir} with \`dataset\`.`,
    );
  const imageless = ids.filter((id) => alerts.get(id)?.montage === null);
  if (imageless.length > 0 && (without ?? author.info.variant.without) !== "image")
    throw new Error(
      `${dataset.dir} has no montage for ${counted(imageless.length, "alert")} (${someOf(imageless, 2)}), which the author saw. Name a dataset with images with \`dataset\`, or set \`without\` image.`,
    );
  dataset.verify();
  if (!hasEvidenceOf(dataset, author))
    throw new Error(
      `The evidence in ${dataset.dir} has changed since ${author.dir} was asked, so a judge would not see what the author saw. Name a copy from before the change with \`dataset\`, or run the author again.`,
    );
}

/** The alerts of a limit. Those already planned come first, and no label has a say. */
function alertsWithin(
  rationales: readonly Rationale[],
  planned: readonly PlanEntry[],
  limit?: number,
): string[] {
  const present = new Set(rationales.map(({ id }) => id));
  const shuffled = seededOrder(
    [...present].map((id) => ({ id })),
    "judge",
  );
  const inOrder = new Set([...planned.map(({ id }) => alertOfKey(id)), ...shuffled.map(({ id }) => id)]);
  return [...inOrder].filter((id) => present.has(id)).slice(0, limit);
}

/** One model grades another's rationales. Its plan has an entry for each distinct text, with that text as it is sent. */
export function judgeStudy(options: JudgeOptions): Study {
  const { author, dataset, settings, named, structured, limit } = options;
  const { info, rationales } = author;
  // Two names for one prompt would buy it twice.
  const without = info.variant.without === "image" ? undefined : options.without;
  const prompter = createJudgePrompter({
    survey: dataset.survey,
    author: { variant: info.variant, user: info.prompt?.user },
    structured,
    without,
  });
  checkSameEvidence(options);
  const { variant, text } = prompter;
  const withhold = prompter.withholding(
    [
      info.model.id,
      info.standsFor,
      info.named?.as,
      info.origin === "import" && info.name,
      ...author.servedModels,
    ].filter((name) => typeof name === "string"),
  );
  const byAlert = Map.groupBy(rationales, ({ id }) => id);
  const entryFor = ({ id, key, submission }: Rationale): PlanEntry => {
    const { oid, candid } = dataset.alert(id);
    const first = { answer: JSON.stringify(withhold(submission)), outputTokens: null };
    return { id: key, oid, candid, label: null, truth: null, repeats: 1, first };
  };
  const view = viewerOf(dataset, variant);
  const marks = [without && "no image", structured && "structured", "judge"].filter(Boolean);

  return {
    description: {
      ...settings,
      name: `${settings.name} [${marks.join(", ")}]`,
      ...(named && { named }),
      origin: "run",
      variant,
      prompt: text,
      sourceHash: judgeSourceOf(info),
      ...describeDataset(dataset),
      parent: { path: author.dir, identity: info.identity },
      host: null,
      toolVersion: options.toolVersion,
    },
    extend(planned) {
      const plan = new Map(planned.map((entry) => [entry.id, entry]));
      const chosen = alertsWithin(rationales, planned, limit).flatMap((id) => byAlert.get(id) ?? []);
      for (const rationale of chosen)
        if (!plan.has(rationale.key)) plan.set(rationale.key, entryFor(rationale));
      const keys = new Set(chosen.map(({ key }) => key));
      return { plan: [...plan.values()], wanted: [...plan.values()].filter(({ id }) => keys.has(id)) };
    },
    mustRead: "grades",
    longestOf,
    view: (key) => view(alertOfKey(key)),
    async solve(alert, ask) {
      await ask(await prompter.promptFor(alert, submissionIn(alert.firstAnswer)));
    },
  };
}

/** The entry whose request is likely the longest: the one with most look-ups, and then most text. */
function longestOf(plan: readonly PlanEntry[]): PlanEntry | undefined {
  const sized = plan.map((entry) => {
    const json = entry.first?.answer ?? "";
    return { entry, calls: submissionIn(json).lookUps.flat().length, length: json.length };
  });
  return sized.sort((a, b) => b.calls - a.calls || b.length - a.length)[0]?.entry;
}
