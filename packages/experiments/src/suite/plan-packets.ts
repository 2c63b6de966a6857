import { kindsUsed, STANDARD_VARIANT, type Variant } from "@aab/core";
import { evidenceInPacket } from "@aab/datasets/folder";
import { renderMontage } from "@aab/imaging";
import { createPrompter } from "@aab/prompts";
import { differences } from "@aab/runner/folder";
import type { Alert, Survey } from "@aab/surveys";
import manifest from "../../package.json" with { type: "json" };
import { solving } from "../run/asking.ts";
import { describeAsking } from "../run/describe.ts";
import { evidenceAskedFor } from "../run/evidence.ts";
import { checkProviderCode } from "../run/provider-code.ts";
import type { Study } from "../run/study.ts";
import { runsIn } from "../stored/runs-in.ts";
import type { Entry } from "./entries.ts";
import { type Context, type Experiment, modelFor, placed } from "./experiment.ts";
import { planSameRun } from "./same-run.ts";
import { refuseUntaken } from "./steps.ts";

/** Alerts that are in no dataset, such as the best of a night. */
export interface LoosePackets {
  survey: Survey;
  /** The folder that they belong to. */
  dir: string;
  simulated: boolean;
  /** In the order of asking. Each is loaded only when its turn comes. */
  alerts: readonly {
    oid: string;
    candid: string;
    mjd: number;
    load(): Pick<Alert, "metadata" | "details" | "stamps">;
  }[];
}

/** Stands where a run has its dataset's hash. An alert goes by its candid, so a later command may bring others. */
const LOOSE = "loose packets";

/** One model on some alerts, with the benchmark's prompt. Nothing is sent or written. */
export async function planLoosePackets(
  given: Entry,
  packets: LoosePackets,
  context: Context = {},
): Promise<Experiment> {
  refuseUntaken("triage", given);
  return planSameRun(given, (entry) => planPackets(entry, packets, context));
}

async function planPackets(
  given: Entry,
  { survey, dir, simulated, alerts }: LoosePackets,
  context: Context,
): Promise<Experiment> {
  const { entry, answerer, settings } = await modelFor(given);
  const use = evidenceAskedFor(entry, entry.structured);
  const variant: Variant = {
    ...STANDARD_VARIANT,
    ...(entry.structured && { structured: true }),
    ...(use && { evidence: { ...use, hash: LOOSE } }),
  };
  const prompter = createPrompter({ survey, variant });
  const { solve } = solving(survey, prompter, variant);
  const byId = new Map(alerts.map((alert) => [alert.candid, alert]));
  const wanted = alerts.map(({ oid, candid }) => ({
    id: candid,
    oid,
    candid,
    label: null,
    truth: null,
    repeats: 1,
  }));

  const study: Study = {
    description: {
      ...describeAsking(settings, prompter, variant),
      inputsHash: LOOSE,
      dataset: {
        path: dir,
        name: LOOSE,
        alerts: 0,
        simulated,
        official: false,
        labelSource: null,
        ...(survey.name !== "ztf" && { survey: survey.name }),
      },
      toolVersion: context.toolVersion ?? manifest.version,
    },
    extend(planned) {
      const known = new Set(planned.map(({ id }) => id));
      return { plan: [...planned, ...wanted.filter(({ id }) => !known.has(id))], wanted };
    },
    async view(id) {
      const alert = byId.get(id) as LoosePackets["alerts"][number];
      const { metadata, details, stamps } = alert.load();
      const image = await renderMontage(stamps, stamps, undefined, survey.layout);
      const view = { oid: survey.shownId(alert), metadata, image };
      if (!use) return view;
      const evidence = evidenceInPacket(survey, { ...alert, details }, { ...use, kinds: kindsUsed(use) });
      return { ...view, evidence, pixels: () => ({ stamps, layout: survey.layout }) };
    },
    solve,
    mustRead: "answer",
  };
  // A list shows what the model said of either survey, though there may be nothing more to ask.
  for (const run of runsIn(settings.providerCode && context.runs ? [context.runs] : []))
    if (differences(run.info, study.description).every((part) => part === "prompt"))
      checkProviderCode(study, run, { sameModel: entry.sameModel });
  return placed(study, entry, answerer, context);
}
