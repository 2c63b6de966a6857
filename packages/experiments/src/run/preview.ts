import { isLanguageModel, type Price, type Prompt } from "@aab/core";
import { smallestDifference } from "@aab/metrics";
import { MOST_CALLS_IN_A_TURN } from "@aab/prompts";
import {
  batchPrice,
  costOf,
  existingRun,
  firstPromptOf,
  inputTokensOf,
  Journal,
  type RunInfo,
  taskKey,
  tasksOf,
  worstCost,
} from "@aab/runner";
import { PUBLISHED } from "../published/index.ts";
import { repliesToAskAgain } from "./ask-again.ts";
import { checkNewRun, type ExecuteOptions, type Folder, folderOf } from "./execute.ts";
import { checkProviderCode } from "./provider-code.ts";
import { type Study, solverFor } from "./study.ts";

/** What a command would ask, and about what that would cost. */
export interface Preview extends Pick<RunInfo, "name" | "model" | "decoding"> {
  price: Price | null;
  batch: boolean;
  /** What the user should know before it is asked. */
  remarks: readonly string[];
  /** Null for a run that cannot be planned yet. Its `requests` are then the most that it can have. */
  dir: string | null;
  /** The first of the requests, or of the run if it is finished. */
  prompt: Prompt;
  /** Requests that have no reply yet, and are in no open batch. */
  requests: number;
  /** Of a first pass: its labelled objects, and the least difference in accuracy that two runs on them could show. */
  objects?: number | undefined;
  smallestDifference?: number | null | undefined;
  inputTokens: number;
  /** The input by a generous count. */
  mostInputTokens: number;
  outputTokens: number;
  /** With tools, `requests` counts alerts, each of which takes about `usual` requests. The tokens are the first's. */
  turns?: { usual: number; most: number };
  /** Where `outputTokens` comes from. */
  basis: string;
  /** It counts on no saving from caching. Null when the price is unknown. */
  estimatedUsd: number | null;
  /** If every reply used the whole token cap. Null without a price, or without a cap to bound it. */
  mostUsd: number | null;
}

export interface PreviewOptions
  extends Folder,
    Pick<ExecuteOptions, "price" | "batch" | "sameModel" | "askAgain"> {
  /** What the user called the model. */
  spec?: string | undefined;
}

// The middle of the paper's Table 5, for runs with and without reasoning.
const TYPICAL_OUTPUT = { thinking: 3000, direct: 600 };

/** A light curve's plot and table, which is the largest thing that evidence adds. */
const EVIDENCE_TOKENS = { usual: 700, most: 5000 };
/** A guess, until a run has its own figure. */
const USUAL_TURNS = 3;

/** A preview with the cost that follows from its sizes. */
export function priced<Sizes extends Omit<Preview, "estimatedUsd" | "mostUsd">>(
  sizes: Sizes,
): Sizes & Pick<Preview, "estimatedUsd" | "mostUsd"> {
  if (!sizes.price) return { ...sizes, estimatedUsd: null, mostUsd: null };
  const price = sizes.batch ? batchPrice(sizes.price) : sizes.price;
  const { requests, inputTokens, mostInputTokens, outputTokens, turns } = sizes;
  // Each turn sends the earlier ones again.
  const overTurns = (count: number, costAt: (turn: number) => number) =>
    requests * Array.from({ length: count }, (_, turn) => costAt(turn)).reduce((sum, usd) => sum + usd);
  const cap = sizes.decoding.maxTokens ?? 0;
  const isBounded = cap > 0 || price.output === 0;
  return {
    ...sizes,
    estimatedUsd: overTurns(turns?.usual ?? 1, (turn) =>
      costOf(
        { inputTokens: inputTokens + turn * (outputTokens + 2 * EVIDENCE_TOKENS.usual), outputTokens },
        price,
      ),
    ),
    mostUsd: isBounded
      ? overTurns(turns?.most ?? 1, (turn) =>
          worstCost(mostInputTokens + turn * (cap + MOST_CALLS_IN_A_TURN * EVIDENCE_TOKENS.most), cap, price),
        )
      : null,
  };
}

/** Nothing is sent or written. */
export async function preview(study: Study, options: PreviewOptions): Promise<Preview & { dir: string }> {
  const { name, model, decoding, manySteps, variant } = study.description;
  const dir = folderOf(study, options);
  checkNewRun(study, dir);
  const before = existingRun(dir, study.description);
  checkProviderCode(study, before, { sameModel: options.sameModel });
  const { wanted } = study.extend(before?.plan ?? []);
  const [tasks, outputs] = [tasksOf(wanted), [] as number[]];
  const journal = new Journal(
    dir,
    manySteps,
    ({ usage }) => usage?.outputTokens && outputs.push(usage.outputTokens),
  );
  const again = repliesToAskAgain(dir, journal, tasks, options.askAgain);
  const submitted = new Set(
    journal.batches.open.flatMap((batch) => (batch.jobIds.length > 0 ? batch.tasks.map(taskKey) : [])),
  );
  const missing = tasks.filter(
    (task) => again.has(taskKey(task)) || !(journal.isFinished(task) || submitted.has(taskKey(task))),
  );
  const first = missing[0] ?? tasks[0];
  if (!first) throw new Error("There is nothing to ask.");
  const prompt = await firstPromptOf(solverFor(study, wanted), first);

  // The paper's token counts are of classifying.
  const published =
    variant.pass !== "judge" &&
    PUBLISHED.runs.find(({ spec }) => spec === options.spec)?.usage.meanOutputTokens;
  const [typical, basis] =
    outputs.length > 0
      ? [outputs.reduce((sum, tokens) => sum + tokens) / outputs.length, "the mean of this run's replies"]
      : published
        ? [published, "the mean that the paper published"]
        : [
            TYPICAL_OUTPUT[decoding.reasoning === "none" ? "direct" : "thinking"],
            "a guess from the paper's other runs",
          ];
  // A judge has its author's variant, and no tools of its own.
  const mostTurns = prompt.tools && variant.evidence?.turns;
  const usualTurns =
    journal.finished.size > 0 ? Math.ceil(journal.answered.size / journal.finished.size) : USUAL_TURNS;
  const longest = study.longestOf?.(study.extend([]).wanted);
  const longestPrompt =
    longest && (await firstPromptOf(solverFor(study, [longest]), { id: longest.id, repeat: 0 }));
  const labelled = wanted.filter(({ label }) => label);
  const objects = new Set(labelled.map(({ oid }) => oid)).size;
  // One reply can tip an object that has several, so this is scaled by objects over replies below.
  const least = smallestDifference(objects);
  return priced({
    name,
    model,
    decoding,
    price: options.price ?? null,
    batch: Boolean(options.batch),
    remarks: study.remarks ?? [],
    dir,
    prompt,
    requests: missing.length,
    ...(variant.pass === "first" &&
      objects > 0 && { objects, smallestDifference: least && (least * objects) / tasksOf(labelled).length }),
    inputTokens: inputTokensOf(prompt, model.id.includes("claude") ? "claude" : "usual"),
    mostInputTokens: Math.max(
      // The first alert's context may be the shortest.
      inputTokensOf(prompt, "most") + (variant.evidence?.context.length ? EVIDENCE_TOKENS.most : 0),
      longestPrompt ? inputTokensOf(longestPrompt, "most") : 0,
    ),
    ...(mostTurns && { turns: { usual: Math.min(mostTurns, usualTurns), most: mostTurns } }),
    outputTokens: Math.round(
      Math.min(typical, decoding.maxTokens ?? (isLanguageModel(model) ? Infinity : 0)),
    ),
    basis,
  });
}
