import { Command } from "commander";
import { withExample } from "../../help.ts";
import { renderCommand, sampleCommand, showCommand } from "./derived.ts";
import { enrichCommand } from "./enrich.ts";
import { exportCommand } from "./export.ts";
import { labelCommand } from "./label.ts";
import { importCommand, simulateCommand } from "./local.ts";
import { alerceCommand, pullCommand } from "./remote.ts";

export function datasetCommand(): Command {
  const dataset = withExample(
    new Command("dataset"),
    "aab dataset simulate --count 100 --out datasets/simulated",
  ).description("build and inspect datasets");
  for (const subcommand of [
    pullCommand,
    alerceCommand,
    importCommand,
    simulateCommand,
    labelCommand,
    enrichCommand,
    sampleCommand,
    renderCommand,
    exportCommand,
    showCommand,
  ]) {
    dataset.addCommand(subcommand());
  }
  return dataset;
}
