import { LABEL_KINDS, type LabelKind } from "@aab/core";
import { type Command, Option } from "commander";
import { numberBetween, repeatable } from "./flags.ts";

export interface LabelFlags {
  labels?: string[];
  labelKind?: LabelKind;
  radius?: number;
}

export const radiusOption = () =>
  new Option(
    "--radius <arcsec>",
    "how near a catalogue's position must be (default: 2, and 3 for TNS)",
  ).argParser(numberBetween(0.01, 60));

export function addMatchFlags(target: Command): Command {
  return target
    .addOption(
      new Option(
        "--label-kind <kind>",
        "what the labels rest on, unless they are a known catalogue's",
      ).choices(LABEL_KINDS),
    )
    .addOption(radiusOption());
}

export function addLabelFlags(target: Command, use: string): Command {
  return addMatchFlags(target.option("--labels <path>", `${use}; may be repeated`, repeatable));
}
