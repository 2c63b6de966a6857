import { type EvidenceUse, kindsUsed, type Prompt, type ToolTurn, type Variant } from "@aab/core";
import { type Dataset, type DatasetAlert, EvidenceReader } from "@aab/datasets/folder";
import type { Pixels } from "@aab/imaging";
import { createToolBox, drawn, type InformedAlert, type Prompter, withContext } from "@aab/prompts";
import type { Survey } from "@aab/surveys";
import type { Study } from "./study.ts";

export function evidenceReaderFor(dataset: Dataset, use: Omit<EvidenceUse, "hash">): EvidenceReader {
  return new EvidenceReader(dataset, { ...use, kinds: kindsUsed(use) });
}

function pixelsOf(dataset: Dataset, alert: DatasetAlert): Pixels {
  const { stamps } = alert;
  if (!stamps) return { montage: dataset.montage(alert) as Buffer };
  const [science, reference, difference] = [stamps.science, stamps.reference, stamps.difference].map((path) =>
    dataset.read(path),
  ) as [Buffer, Buffer, Buffer];
  return { stamps: { ...stamps, science, reference, difference }, layout: dataset.survey.layout };
}

/** Gives an alert with the evidence that a variant allows. */
export function viewerOf(
  dataset: Dataset,
  { evidence }: Pick<Variant, "evidence">,
): (id: string) => InformedAlert {
  const reader = evidence && evidenceReaderFor(dataset, evidence);
  return (id) => {
    const alert = dataset.alert(id);
    const view = dataset.view(alert);
    return reader ? { ...view, evidence: reader.of(alert), pixels: () => pixelsOf(dataset, alert) } : view;
  };
}

/** How a first or second pass asks about an alert: once, or with tools until it answers or its turns run out. */
export function solving(survey: Survey, prompter: Prompter, variant: Variant): Pick<Study, "solve"> {
  const mostTurns = variant.evidence?.turns ?? 1;
  const callTools = mostTurns > 1 ? createToolBox(variant, survey) : undefined;
  return {
    async solve(alert, ask) {
      const plain = prompter.promptFor(alert, alert.firstAnswer);
      const opening: Prompt = variant.evidence ? await withContext(plain, alert, variant) : plain;
      let turns: ToolTurn[] = [];
      while (true) {
        const reply = await ask(turns.length === 0 ? opening : { ...opening, turns });
        const turnsLeft = mostTurns - turns.length - 1;
        if (!callTools || !reply.toolCalls?.length || turnsLeft === 0) return;
        const results = callTools(reply.toolCalls, alert, turnsLeft).map(async (result) => ({
          ...result,
          parts: await drawn(result.parts),
        }));
        turns = [...turns, { reply, results: await Promise.all(results) }];
      }
    },
  };
}
