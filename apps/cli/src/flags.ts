import { REASONING_LEVELS, SERVERS } from "@aab/core";
import { Command, InvalidArgumentError, Option } from "commander";

export function withExample(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExample:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

/** A command that prints a result, as tables or as JSON. */
export function command(name: string, description: string, ...examples: string[]): Command {
  return withExample(new Command(name), ...examples)
    .description(description)
    .option("--json", "print one JSON document");
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function wholeNumber(least: number, most = 1_000_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function variableName(text: string): string {
  // Not an InvalidArgumentError, which would print what may be the key itself.
  if (!/^[A-Z_][A-Z0-9_]*$/.test(text))
    throw new Error("--key-variable takes a variable's name, such as MY_API_KEY, and not the key.");
  return text;
}

export function webAddress(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? "")) return text;
  throw new InvalidArgumentError("Give an address that begins with http:// or https://.");
}

export interface SampleFlags {
  perClass?: number;
  count?: number;
  seed: number;
}

export function addSampleFlags(target: Command): Command {
  return target
    .addOption(
      new Option("--per-class <n>", "this many alerts of each class")
        .argParser(wholeNumber(1))
        .conflicts("count"),
    )
    .option("--count <n>", "this many in all, the classes as even as they allow", wholeNumber(1))
    .option("--seed <n>", "the same seed gives the same draw", wholeNumber(0), 1);
}

/** Where and how fast to send. None of these is part of a run's identity. */
export function addSendingFlags(target: Command): Command {
  return target
    .optionsGroup("Sending:")
    .option("--base-url <url>", "the server's address, as its SDK takes it")
    .option(
      "--key-variable <name>",
      "the environment variable that holds the key, if not the usual one",
      variableName,
    )
    .option("--provider <module>", "your own package or file, in place of the built-in providers")
    .option("--dry-run", "show one request and the estimated cost, and send nothing")
    .option(
      "--max-cost <dollars>",
      "never let the total cost pass this, earlier replies included",
      numberBetween(0, 1_000_000),
    )
    .option("--batch", "use the vendor's Batch API, at half price")
    .option("--config <file>", "settings and prices (default: aab.config.json, if there is one)")
    .option("--concurrency <n>", "the most requests at once (default: 32)", wholeNumber(1, 1024))
    .option("--retries <n>", "further attempts at a request that fails (default: 8)", wholeNumber(0, 100))
    .option(
      "--timeout <seconds>",
      "give up on one attempt after this long (default: by the token cap)",
      numberBetween(0.001, 86_400),
    );
}

/** What to ask, of which model. */
export function addRunFlags(target: Command): Command {
  target
    .optionsGroup("Model:")
    .option("--model-id <id>", "the name under which the server serves the model")
    .addOption(
      new Option(
        "--server <kind>",
        "picks the thinking switch of an open-weight server (default: vllm)",
      ).choices(SERVERS),
    )
    .addOption(new Option("--reasoning <level>", "how much the model thinks").choices(REASONING_LEVELS))
    .option("--max-tokens <n>", "the cap on output, reasoning included", wholeNumber(1, 1_000_000))
    .option("--temperature <t>", "sampling temperature, or none to send none", (text) =>
      text === "none" ? text : numberBetween(0, 2)(text),
    )
    .optionsGroup("What is asked:")
    .option("--limit <n>", "ask about this many alerts, taking the classes evenly", wholeNumber(1))
    .option("--prompt <file>", "replace the system message with this file's text")
    .option("--confidence", "also ask for P_correct, the chance that the class is right")
    .option("--structured", "constrain the reply to the answer's JSON Schema")
    .option("--no-structured", "leave the reply free, whatever the config says")
    .option("--blind", "hide the object ID, firstmjd and deltajd")
    .addOption(
      new Option("--without <part>", "leave out the image, or the metadata and the object ID").choices([
        "image",
        "metadata",
      ]),
    )
    .option("--shots <n>", "show this many labelled examples of each class", wholeNumber(1, 20))
    .option("--shots-from <dir>", "the dataset that the examples come from")
    .option("--shot-notes <csv>", "notes on the examples: a table with the columns oid and note")
    .option("--repeats <n>", "ask about each alert this many times", wholeNumber(1, 100));
  return addSendingFlags(target);
}
