// The flags that stand for the library's options. Their bounds and help come from there.
import {
  MODEL_OPTIONS,
  QUESTION_OPTIONS,
  REPAIR_OPTIONS,
  SENDING_OPTIONS,
  valueNames,
} from "@aab/experiments/options";
import { flagFor } from "@aab/reporting";
import { type Command, InvalidArgumentError, Option } from "commander";
import * as z from "zod";

function describe(schema: z.core.$ZodType): string {
  if (schema instanceof z.ZodUnion) return schema.options.map(describe).join(", or ");
  if (schema instanceof z.ZodLiteral) return String(schema.value);
  if (schema instanceof z.ZodArray)
    return `any of ${(schema.element as z.ZodEnum).options.join(", ")}, with commas between`;
  const { isInt, minValue, maxValue } = schema as z.ZodNumber;
  return `a ${isInt ? "whole " : ""}number from ${minValue} to ${maxValue}`;
}

function parserFor(flag: string, schema: z.ZodType): (text: string) => unknown {
  return (text) => {
    const isNumber = !(schema instanceof z.ZodString) && /^\d*\.?\d+$/.test(text);
    const { data, error } = schema.safeParse(
      schema instanceof z.ZodArray ? text.split(/\s*,\s*/) : isNumber ? Number(text) : text,
    );
    if (!error) return data;
    // An InvalidArgumentError would print the text, which may be a key.
    if (schema instanceof z.ZodString) throw new Error(`${flag}: ${error.issues[0]?.message}.`);
    throw new InvalidArgumentError(`Give ${describe(schema)}.`);
  };
}

export function addOptions(target: Command, heading: string, options: Record<string, z.ZodType>): Command {
  target.optionsGroup(heading);
  for (const [key, schema] of Object.entries(options)) {
    const [flag, value] = [flagFor(key), valueNames.get(schema)?.name];
    const option = new Option(value ? `${flag} <${value}>` : flag, schema.description);
    if (schema instanceof z.ZodEnum) option.choices(schema.options as string[]);
    else if (value) option.argParser(parserFor(flag, schema));
    target.addOption(option);
  }
  return target;
}

/** The flags that are the CLI's own, and no option of a run. */
export interface SendingFlags {
  config?: string;
  dryRun?: boolean;
  json?: boolean;
}

export function addSendingFlags(target: Command): Command {
  addOptions(target, "Sending:", SENDING_OPTIONS)
    .option("--dry-run", "show one request and the estimated cost, and send nothing")
    .option("--config <file>", "settings and prices (default: aab.config.json, if there is one)");
  return addOptions(target, "Mending a run:", REPAIR_OPTIONS);
}

export function addRunFlags(target: Command): Command {
  addOptions(target, "Model:", MODEL_OPTIONS);
  addOptions(target, "What is asked:", QUESTION_OPTIONS).option(
    "--no-structured",
    "leave the reply free, whatever the config says",
  );
  return addSendingFlags(target);
}
