import { OFFICIAL_FOLDER } from "@aab/experiments/options";
import { type Command, Option } from "commander";
import { day, numberBetween, webAddress, wholeNumber } from "../../flags.ts";
import { addLabelFlags, type LabelFlags } from "../../label-flags.ts";
import { pullOfficial } from "../../open-dataset.ts";
import { fail, note } from "../../terminal/output.ts";
import { type BuildFlags, builder, printBuilt, withBar } from "./building.ts";

export function pullCommand(): Command {
  return builder(
    "pull",
    "download the official 1,500 alerts from the Hugging Face Hub",
    "aab dataset pull",
    OFFICIAL_FOLDER,
  )
    .option("--revision <name>", "a commit or branch (default: a pinned commit)")
    .option("--hub-url <url>", "a mirror of the Hub (default: HF_ENDPOINT, or the Hub)", webAddress)
    .action(async (flags: BuildFlags & { revision?: string; hubUrl?: string }) =>
      printBuilt(flags, await pullOfficial(flags)),
    );
}

interface AlerceFlags extends BuildFlags, LabelFlags {
  perClass?: number;
  oids?: string;
  recipe: "matched" | "paper";
  since?: Date;
  until?: Date;
}

export function alerceCommand(): Command {
  const byClass = ["perClass", "since", "until", "minProbability", "matchDays"];
  const alerce = builder(
    "alerce",
    "build a fresh dataset from the ALeRCE broker",
    "aab dataset alerce --per-class 100 --since 2026-09-01 --out datasets/fresh",
  );
  return addLabelFlags(alerce, "draw the objects and their labels from this table, and audit the set")
    .addOption(
      new Option("--seed <n>", "seeds the draw from --labels (default: 1)").argParser(wholeNumber(0)),
    )
    .option("--per-class <n>", "alerts for each class (default: 300)", wholeNumber(1, 10_000))
    .addOption(
      new Option("--oids <file>", "take the objects that this file lists instead").conflicts([
        ...byClass,
        "labels",
      ]),
    )
    .addOption(
      new Option(
        "--recipe <name>",
        "matched: true first detections, every class from the same nights; paper: as the authors did",
      )
        .choices(["matched", "paper"])
        .default("matched")
        .conflicts("labels"),
    )
    .option(
      "--since <date>",
      "first detected on or after this day (default: a year before --until; any with --labels or --recipe paper)",
      day,
    )
    .option(
      "--until <date>",
      "first detected on or before this day (default: yesterday; any with --labels)",
      day,
    )
    .addOption(
      new Option("--min-probability <p>", "the stamp classifier's least probability (default: 0.8)")
        .argParser(numberBetween(0, 1))
        .conflicts("labels"),
    )
    .option(
      "--match-days <n>",
      "match the classes' dates within this many days (default: 1)",
      wholeNumber(1, 10_000),
    )
    .option("--classifier-version <version>", "use only this version of the stamp classifier")
    .option("--concurrency <n>", "the most requests at once (default: 4)", wholeNumber(1, 16))
    .option("--api-url <url>", "the broker's ZTF API", webAddress)
    .option("--avro-url <url>", "the broker's packet store", webAddress)
    .action(async ({ oids, since, until, ...flags }: AlerceFlags) => {
      const { alerceDataset, mjdOf, readObjectList } = await import("@aab/datasets/remote");
      const asked = {
        oids: oids === undefined ? undefined : await readObjectList(oids),
        since: since && mjdOf(since),
        until: until && mjdOf(until),
      };
      const { labels } = flags;
      if (labels) return (await import("./fair-set.ts")).buildFairSet({ ...flags, ...asked, labels });
      const { dataset, skipped } = await withBar("fetching", (hooks) =>
        alerceDataset({ ...flags, ...asked, ...hooks }),
      );
      await printBuilt(flags, dataset, { skipped });
      if (oids === undefined)
        return note(`Objects passed over for the next in line: ${skipped.length}. --json lists them.`);
      for (const { where, problem } of skipped) note(`Skipped ${where}: ${problem}`);
      if (skipped.length > 0) fail(`${skipped.length} skipped, named above; the rest were kept.`);
    });
}
