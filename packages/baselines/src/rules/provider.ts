import { messageOf, type Provider, ProviderError } from "@aab/core";
import { measurePanels, type PanelMeasures } from "../pixels/measure-panels.ts";
import { gatherEvidence } from "./evidence.ts";
import { readPrompt } from "./read-prompt.ts";
import { decide } from "./rules.ts";
import { writeAnswer } from "./write-answer.ts";

/** `baseline/rules`: an astronomer's rules of thumb over the fields and pixels that a prompt shows. */
export function createRulesProvider(): Provider {
  return {
    async complete(prompt, signal) {
      signal.throwIfAborted();
      const { fields, montage } = readPrompt(prompt);
      const evidence = gatherEvidence(fields, montage && measureOrReject(montage));
      const answer = writeAnswer(fields, evidence, decide(evidence), prompt.system.includes("P_correct"));
      return { text: JSON.stringify(answer, null, 2) };
    },
  };
}

function measureOrReject(montage: Uint8Array): PanelMeasures {
  try {
    return measurePanels(montage);
  } catch (cause) {
    throw new ProviderError("request", `baseline/rules cannot read the alert's montage: ${messageOf(cause)}`);
  }
}
