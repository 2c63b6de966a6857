import { counted } from "@aab/core";
import type { EnrichOptions } from "@aab/datasets/enrich";
import type { Command } from "commander";
import { command, day, numberBetween, repeatable, webAddress, wholeNumber } from "../../flags.ts";
import { datasetAt } from "../../open-dataset.ts";
import { fail, note, print } from "../../terminal/output.ts";
import { frozenTable } from "./frozen-table.ts";

export function enrichCommand(): Command {
  return command(
    "enrich",
    "freeze light curves and catalogue matches in a dataset (default: ALeRCE, Gaia DR3 and AllWISE)",
    "aab dataset enrich datasets/mine",
    "aab dataset enrich datasets/mine --catalogue vizier:II/246/out --released 2003-03-25",
  )
    .argument("<dataset>", "a dataset folder, or astroalertbench for the official set")
    .option("--light-curves", "get whole light curves from ALeRCE")
    .option(
      "--catalogue <name>",
      "match gaia-dr3, allwise, vizier:TABLE or a local table with positions; may be repeated",
      repeatable,
    )
    .option("--released <date>", "the day on which the catalogue came out, if aab has no date for it", day)
    .option(
      "--radius <arcsec>",
      "how near a catalogue's source must be (default: 5)",
      numberBetween(0.01, 180),
    )
    .option("--concurrency <n>", "the most requests at once to the broker (default: 4)", wholeNumber(1, 16))
    .option("--api-url <url>", "the broker's API for the dataset's survey", webAddress)
    .option("--xmatch-url <url>", "CDS xMatch's address for jobs", webAddress)
    .action(async (dir: string, flags: EnrichOptions & { catalogue?: string[]; json?: boolean }) => {
      const { enrichDataset } = await import("@aab/datasets/enrich");
      const { withProgress } = await import("../../terminal/progress.ts");
      const dataset = await datasetAt(dir);
      const result = await withProgress((bars) => {
        const counters = new Map<string, ReturnType<typeof bars.counter>>();
        let show: (detail?: string) => void = () => {};
        return enrichDataset(dataset, {
          ...flags,
          catalogues: flags.catalogue,
          onProgress(source, done, total) {
            const update = counters.get(source) ?? bars.counter(source);
            counters.set(source, update);
            show = (detail) => update(done, total, detail);
            show();
          },
          onWait: (reason, waitMs) => show(`waiting ${Math.ceil(waitMs / 1000)} s: ${reason}`),
        });
      });
      const { sources, failures, remarks } = result;
      const news = sources.flatMap(({ name, lookedUp }) =>
        lookedUp > 0 ? `${counted(lookedUp, "alert")} in ${name}` : [],
      );
      print(flags, { dir: dataset.dir, ...result }, () => [
        `${dataset.dir}: ${news.length > 0 ? `looked up ${news.join(", ")}` : failures.length > 0 ? "nothing new was frozen" : "there was nothing new to look up"}`,
        ...(sources.length > 0 ? [frozenTable(sources)] : []),
      ]);
      remarks.forEach(note);
      failures.forEach(fail);
    });
}
