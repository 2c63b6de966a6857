import { AlerceClient, type AlerceOptions } from "@aab/alerce";
import { type CatalogueOptions, crossMatch, type LabelSummary } from "@aab/catalogues";
import { counted } from "@aab/core";
import { addEvery, type Skipped } from "../import/add-all.ts";
import { openTables } from "../label/label-files.ts";
import { BrokerAlerts } from "./broker-alerts.ts";
import { nightsBetween } from "./recipes.ts";
import { candidatesIn } from "./table-candidates.ts";
import { TableRecipe } from "./table-recipe.ts";
import { buildFromDownloads, type RemoteOptions } from "./with-downloads.ts";

export interface FairDatasetOptions extends RemoteOptions, AlerceOptions, CatalogueOptions {
  /** Tables that between them give two classes or more. */
  labels: readonly string[];
  /** Without it, as many as can be matched, up to 300. */
  perClass?: number | undefined;
  /** Whole MJDs, both included. By default, all time. */
  since?: number | undefined;
  until?: number | undefined;
  matchDays?: number | undefined;
  seed?: number | undefined;
}

const DEFAULT_PER_CLASS = 300;
const LAST_MJD = 99_999;

/** First detections from the broker, labelled by tables, with every class from the same nights. */
export async function fairDataset(options: FairDatasetOptions) {
  const { perClass, since = 0, until = LAST_MJD, matchDays = 1, seed = 1, classifierVersion } = options;
  const window = nightsBetween(since, until);
  const catalogues = await openTables(options.labels, options);
  const candidates = await candidatesIn(catalogues, seed);
  if (candidates.size < 2)
    throw new Error(
      `A set needs two classes or more, and the tables give ${[...candidates.keys()].map((name) => `only ${name}`)[0] ?? "none"} with a ZTF ID or a position in ZTF's sky. Add a table of another class with \`labels\`.`,
    );

  let about!: { skipped: Skipped[]; labelling: LabelSummary };
  const dataset = await buildFromDownloads(options, async (builder, downloader) => {
    const client = new AlerceClient(downloader, options);
    const broker = new BrokerAlerts(client);
    const recipe = new TableRecipe({ client, broker, window, matchDays }, catalogues, candidates);
    const wanted = perClass ?? DEFAULT_PER_CLASS;
    async function* alerts() {
      for await (const set of recipe.sets(wanted)) yield* set;
    }
    await addEvery(builder, alerts(), (done) => options.onProgress?.(done, wanted * candidates.size));
    const sets = builder.size / candidates.size;
    if (sets < (perClass ?? 1)) {
      const found = [...recipe.queues].map(([name, { found, size }]) => `${found} of ${size} ${name}`);
      const last = broker.skipped.at(-1);
      const passedOver = last
        ? ` ${broker.skipped.length} were passed over, the last because ${last.problem}.`
        : "";
      throw new Error(
        `Only ${counted(sets, "usable alert")} for each class can be matched by night. The broker has ${found.join(", ")}.${passedOver} ${sets > 0 ? "Lower `perClass`, widen" : "Widen"} \`matchDays\`, \`since\` or \`until\`, or add tables; finished downloads are kept.`,
      );
    }
    const { evidence, labelSource, labelKind, labelTables, summary } = await crossMatch(
      catalogues,
      recipe.drawn,
    );
    about = { skipped: broker.skipped, labelling: summary };
    return {
      name: options.name,
      source: {
        kind: "alerce",
        recipe: "tables",
        classifierVersion,
        perClass: sets,
        firstDetected: window,
        matchDays,
        seed,
      },
      simulated: false,
      labelSource,
      labelKind,
      labelTables,
      relabel: (alert) => ({ ...alert, labelEvidence: evidence.get(alert.oid) }),
    };
  });
  return { dataset, ...about };
}
