import { type Command, Option } from "commander";

export function addClusterFlag(target: Command): Command {
  return target.addOption(
    new Option("--cluster <case>", "what counts as one independent case in every error, interval and test")
      .choices(["object", "night"])
      .default("object"),
  );
}
