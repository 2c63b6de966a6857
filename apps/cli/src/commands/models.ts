import { vendorSpecs } from "@aab/providers/vendors";
import { countCell, numberCell, tabulate } from "@aab/reporting";
import type { Command } from "commander";
import { command } from "../flags.ts";
import { print } from "../terminal/output.ts";

export function modelsCommand(): Command {
  return command("models", "list the paper's 13 configurations", "aab models").action(
    async (flags: { json?: boolean }) => {
      const { PAPER_CONFIGURATIONS } = await import("@aab/providers");
      const models = [...PAPER_CONFIGURATIONS].map(([name, settings]) => ({
        spec: `paper/${name}`,
        ...settings,
      }));
      const note = `Any other model is one of ${vendorSpecs()}. baseline/rules needs no key.`;
      print(flags, models, () => [
        tabulate({ id: "models", title: "The paper's configurations", note }, models, [
          { heading: "--model", cell: ({ spec }) => spec },
          { heading: "Asks", cell: ({ api, id }) => `${api}/${id}` },
          { heading: "Reasoning", cell: ({ reasoning }) => reasoning },
          { heading: "Cap", cell: ({ maxTokens }) => countCell(maxTokens) },
          { heading: "Temperature", cell: ({ temperature }) => numberCell(temperature, 1) },
        ]),
      ]);
    },
  );
}
