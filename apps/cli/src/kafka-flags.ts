import { type Command, Option } from "commander";

export function addAccessFlags(target: Command): Command {
  return target
    .addOption(
      new Option(
        "--sasl <mechanism>",
        "how to log in with AAB_KAFKA_USERNAME and AAB_KAFKA_PASSWORD (default: SCRAM-SHA-512)",
      ).choices(["SCRAM-SHA-512", "SCRAM-SHA-256"]),
    )
    .option("--tls", "encrypt the connection, and check the broker's certificate")
    .option("--ca <file>", "the same, with a PEM file of the authority that signed it");
}
