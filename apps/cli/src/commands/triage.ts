import { counted, recordOf } from "@aab/core";
import {
  MODEL_OPTIONS,
  QUESTION_OPTIONS,
  REPAIR_OPTIONS,
  reworded,
  SENDING_OPTIONS,
  TAKES,
} from "@aab/experiments/options";
import type { ListOptions } from "@aab/triage";
import { ORDER_NAMES } from "@aab/triage/terms";
import { type Command, Option } from "commander";
import { command, numberBetween, repeatable, wholeNumber } from "../flags.ts";
import { addAccessFlags } from "../kafka-flags.ts";
import { addOptions } from "../option-flags.ts";
import { addSkyAndKnownFlags } from "../sky-and-known-flags.ts";
import { fail, note, print } from "../terminal/output.ts";
import type { TriageFlags } from "../terminal/triage.ts";

const OPTIONS = { ...MODEL_OPTIONS, ...QUESTION_OPTIONS, ...SENDING_OPTIONS };
const ASKING = {
  ...recordOf(TAKES.triage, (key) => OPTIONS[key]),
  retries: reworded(OPTIONS.retries, "further attempts at a request that fails (default: 3)"),
  adopt: REPAIR_OPTIONS.adopt,
};

function addListFlags(target: Command): Command {
  target
    .optionsGroup("The list:")
    .option("--top <n>", "the most targets to list, up to 5,000 (default: 50)", wholeNumber(1))
    .addOption(new Option("--rank <order>", "what to put first (default: bright)").choices(ORDER_NAMES));
  return addSkyAndKnownFlags(target)
    .option(
      "--scanned <csv>",
      "leave off what a page's choices file has saved or rejected, and watch what it saved; may be repeated",
      repeatable,
    )
    .option("--labels <path>", "measure the funnel against these labels; may be repeated", repeatable)
    .option("--reorder", "let the language model's opinion move candidates up and down");
}

export function triageCommand(): Command {
  const triage = command(
    "triage",
    "turn a night's alerts into a short list of targets, or resume doing so",
    "aab triage simulated --out night",
    "aab triage ztf_public_20250313.tar.gz --out night --site palomar --night 2025-03-13",
    "aab triage packets --out night --rank young --top 20 --known tns.csv --scanned choices.csv",
    "aab triage kafka://127.0.0.1:9092/alerts --group trial --out worker-1",
  )
    .argument(
      "<sources...>",
      "files, folders or tarballs of packets; dataset folders; the word simulated; or kafka://HOST:PORT/TOPIC",
    )
    .requiredOption("--out <dir>", "the night's folder")
    .option("--schemas <location>", "for Confluent's wire format: a schema registry's address, or a folder")
    .optionsGroup("Cuts and the first stage:")
    .addOption(
      new Option("--preset <name>", "a set of cuts (default: supernovae)").choices([
        "supernovae",
        "bts",
        "none",
      ]),
    )
    .option("--cuts <file>", "a JSON file of cuts, and of what to look for")
    .option("--classifier <file>", "a first stage of your own, from aab train");
  triage
    .optionsGroup("A Kafka stream:")
    .option("--group <name>", "the consumer group; workers with one name share the stream")
    .option(
      "--until-idle <seconds>",
      "end once the group has had nothing to read for this long",
      numberBetween(0, 86_400),
    )
    .option("--nightly", "give each night its own folder in --out, and its own opinions and ceiling");
  addListFlags(addAccessFlags(triage))
    .optionsGroup("A language model:")
    .option("--model <spec>", "ask this model about the best candidates")
    .option(
      "--ask <n>",
      "the most opinions to buy; on a stream, over a folder's whole life (default: the list, and half as many again)",
      wholeNumber(1),
    )
    .option("--config <file>", "settings and prices (default: aab.config.json, if there is one)");
  return addOptions(triage, "A language model:", ASKING).action(
    async (sources: string[], flags: TriageFlags) => {
      const { triageAndPrint } = await import("../terminal/triage.ts");
      await triageAndPrint(sources, flags, [...Object.keys(ASKING), "ask", "config"]);
    },
  );
}

export function shortlistCommand(): Command {
  const merge = command(
    "shortlist",
    "merge triage folders, or rank one again; it reads no packet and calls nothing",
    "aab shortlist night --out night --rank young --top 20 --site keck",
    "aab shortlist worker-1 worker-2 --out night",
  )
    .argument("<dirs...>", "triage folders, which may be in use")
    .requiredOption("--out <dir>", "the merged list's folder, or the one folder itself");
  return addListFlags(merge).action(
    async (dirs: string[], flags: ListOptions & { out: string; json?: boolean }) => {
      const { shortlist } = await import("@aab/triage");
      const { showList } = await import("@aab/scan");
      const { printListing } = await import("../terminal/triage.ts");
      printListing(await shortlist({ ...flags, dirs, show: showList }), flags);
    },
  );
}

export function whyCommand(): Command {
  return command("why", "say why an object is on a list, or is not", "aab why night ZTF25abcydiy")
    .argument("<dir>", "a triage folder")
    .argument("<ids...>", "IDs of objects or alerts, or names such as SN2025abc")
    .option(
      "--known <table>",
      "find names in this catalogue (default: those of the last list); may be repeated",
      repeatable,
    )
    .action(async (dir: string, ids: string[], flags: { known?: string[]; json?: boolean }) => {
      const { reasonOf, whyInCatalogues } = await import("@aab/triage");
      const explanations = await whyInCatalogues(dir, ids, flags.known, note);
      print(flags, explanations, () =>
        explanations.map(({ id, verdict, alerts }) => {
          const hasOtherIds = alerts.some(({ oid }) => oid.toLowerCase() !== id.trim().toLowerCase());
          return [
            `${id}: ${counted(alerts.length, "alert")}${alerts.length > 1 ? `; ${verdict}` : ""}`,
            ...alerts.map((line) =>
              [
                "",
                hasOtherIds && line.oid,
                line.candid,
                "mjd" in line && `MJD ${line.mjd.toFixed(4)}`,
                reasonOf(line),
              ]
                .filter((part) => part !== false)
                .join("  "),
            ),
          ];
        }),
      );
      for (const { id, alerts } of explanations)
        if (alerts.length === 0) fail(`${id} is not among the alerts that ${dir} has read.`);
    });
}
