import { counted } from "@aab/core";
import type { ReplayOptions } from "@aab/streams";
import { type Command, Option } from "commander";
import { command, numberBetween } from "../flags.ts";
import { addAccessFlags } from "../kafka-flags.ts";
import { fail, print } from "../terminal/output.ts";

export function replayCommand(): Command {
  const sender = command(
    "replay",
    "send packets to a Kafka topic of your own, to try workers on",
    "aab replay packets --to kafka://127.0.0.1:9092/alerts --rate 50",
  )
    .argument("<sources...>", "files, folders or tarballs of packets")
    .requiredOption("--to <stream>", "kafka://HOST:PORT/TOPIC")
    .option("--rate <n>", "the most alerts a second", numberBetween(0.1, 1_000_000))
    .addOption(
      new Option("--compression <kind>", "of each batch (default: none)").choices([
        "none",
        "gzip",
        "snappy",
        "lz4",
        "zstd",
      ]),
    )
    .option("--schemas <location>", "for Confluent's wire format: a schema registry's address, or a folder");
  return addAccessFlags(sender).action(
    async (sources: string[], flags: ReplayOptions & { json?: boolean }) => {
      const { replay } = await import("@aab/streams");
      const result = await replay({
        ...flags,
        sources,
        onUnreadable: ({ where, problem }) => fail(`cannot read ${where}: ${problem}.`),
      });
      print(flags, result, () => [`${counted(result.sent, "alert")} sent to ${flags.to}.`]);
    },
  );
}
