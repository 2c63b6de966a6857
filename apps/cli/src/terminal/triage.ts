import { resolve } from "node:path";
import { counted } from "@aab/core";
import { dollars, flagFor } from "@aab/reporting";
import { showList } from "@aab/scan";
import type { StreamOptions, WorkerStatus } from "@aab/streams";
import {
  funnelTable,
  type Listing,
  type ListOptions,
  listTable,
  type ModelOptions,
  measureTables,
  readTriageConfig,
  savedTable,
  type TriageConfig,
  type TriageOptions,
  triage,
} from "@aab/triage";
import { configured } from "../configured.ts";
import { VERSION } from "../version.ts";
import { interrupts } from "./interrupts.ts";
import { note, print, withFlags } from "./output.ts";
import { withProgress } from "./progress.ts";

const STREAM_KEYS = ["group", "untilIdle", "nightly", "sasl", "tls", "ca"] as const;

export interface TriageFlags
  extends ListOptions,
    Partial<ModelOptions>,
    Pick<TriageConfig, "preset">,
    Partial<Pick<StreamOptions, (typeof STREAM_KEYS)[number]>> {
  out: string;
  schemas?: string;
  cuts?: string;
  classifier?: string;
  config?: string;
  json?: boolean;
}

/** The rest are in the folder's file. */
const MOST_NAMED = 20;
const PROGRESS_SECONDS = 5;

export function printListing(listing: Listing, flags: { json?: boolean | undefined }): void {
  const { funnel, model, measures, observing, page, shortlist, disputed, watched } = listing;
  const notices = listing.notices.map(withFlags);
  const brief = ({ montage: _montage, lightCurve: _lightCurve, ...target }: Listing["shortlist"][number]) =>
    target;
  const document = {
    ...listing,
    notices,
    shortlist: shortlist.map(brief),
    disputed: disputed.map(brief),
    watched: watched.map(brief),
  };
  print(flags, document, () => [
    ...(listing.cuts.length > 0 ? [funnelTable(listing)] : []),
    ...(shortlist.length > 0 ? [listTable(listing)] : []),
    ...[savedTable(listing) ?? []].flat(),
    ...(measures ? measureTables(measures, listing) : []),
    [
      listing.simulated && "These alerts are simulated. They are no real targets.",
      `${counted(funnel.read, listing.simulated ? "simulated alert" : "alert")} read: ${funnel.cut} cut, ${funnel.scored} scored, ${funnel.listed} listed.`,
      ...listing.firstStage,
      model &&
        `${model.name} has answered on ${counted(funnel.asked, "alert")}, for ${dollars(model.spentUsd)}. It ${model.reorders ? "reorders" : "does not reorder"} the list.`,
      disputed.length > 0 && `It would also list ${disputed.map(({ oid }) => oid).join(", ")}.`,
      observing && `Airmass is the best at ${observing.site.name} on the night of ${observing.night}.`,
      ...notices,
    ].filter((line) => typeof line === "string"),
    `Page: ${resolve(page)}`,
  ]);
  if (flags.json) listing.notices.forEach(note);
  if (!listing.complete) process.exitCode = 1;
}

async function askingOf(flags: TriageFlags, modelKeys: readonly string[]): Promise<ModelOptions | undefined> {
  const given = Object.entries(flags).filter(([key]) => modelKeys.includes(key));
  const { model } = flags;
  if (model === undefined) {
    // A ceiling with nothing to spend on does no harm.
    const stray = given.find(([key]) => key !== "maxCost");
    if (stray) throw new Error(`${flagFor(stray[0])} needs --model.`);
    return undefined;
  }
  const { settings, context } = await configured("triage", { ...Object.fromEntries(given), model });
  return { ...settings, prices: context.prices };
}

function fromFiles(sources: string[], options: Omit<TriageOptions, "sources">): Promise<Listing> {
  const stray = STREAM_KEYS.find((key) => key in options);
  if (stray) throw new Error(`${flagFor(stray)} is for a stream, which is written kafka://HOST:PORT/TOPIC.`);
  const began = performance.now();
  let saidAt = 0;
  const onRead = (alerts: number) => {
    const seconds = (performance.now() - began) / 1000;
    if (seconds < saidAt + PROGRESS_SECONDS) return;
    saidAt = seconds;
    note(`${counted(alerts, "alert")} so far, at ${Math.round(alerts / seconds)} a second`);
  };
  return withProgress((bars) =>
    triage({ ...options, sources, onRead, progressOf: (name) => bars.forRun(name) }),
  );
}

function statusLine({ dir, messages, perSecond, lag, listed, spending }: WorkerStatus): string {
  return [
    `${new Date().toISOString().slice(0, 19)}Z ${dir}: ${counted(messages, "message")}`,
    `${Math.round(perSecond)} a second`,
    lag ? `lag ${lag.own} (the group's ${lag.group})` : "waiting",
    `${listed} listed`,
    spending && `${dollars(spending.knownUsd)} spent`,
    spending?.maybeUsd && `up to ${dollars(spending.maybeUsd)} more unsettled`,
    spending?.unpriced && `${counted(spending.unpriced, "request")} of unknown cost`,
  ]
    .filter(Boolean)
    .join(", ");
}

async function fromStream(
  sources: string[],
  options: Omit<StreamOptions, "source" | "group">,
): Promise<Listing> {
  const [source = "", another] = sources;
  if (another !== undefined)
    throw new Error(
      'A worker reads one stream and no files. Put commas between its topics, or merge folders with "aab shortlist".',
    );
  const { triageStream } = await import("@aab/streams");
  return triageStream({ group: "", ...options, source, onStatus: (status) => note(statusLine(status)) });
}

export async function triageAndPrint(
  sources: string[],
  flags: TriageFlags,
  modelKeys: readonly string[],
): Promise<void> {
  const config = {
    ...(flags.cuts && readTriageConfig(flags.cuts)),
    ...(flags.preset && { preset: flags.preset }),
  };
  const asking = await askingOf(flags, modelKeys);
  let unreadable = 0;
  const result = await (sources.some((source) => source.includes("://")) ? fromStream : fromFiles)(sources, {
    ...flags,
    config,
    asking,
    show: showList,
    toolVersion: VERSION,
    signals: interrupts,
    onNotice: note,
    onUnreadable({ where, problem }) {
      if (++unreadable <= MOST_NAMED) note(`Cannot read ${where}: ${problem}.`);
    },
  });
  printListing(result, flags);
}
