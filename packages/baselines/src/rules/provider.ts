import { messageOf, type Provider, ProviderError, recordOf } from "@aab/core";
import { formatField, METADATA_FIELDS, type Metadata } from "@aab/surveys/ztf-only";
import { measurePanels, type PanelMeasures } from "../pixels/measure-panels.ts";
import { gatherEvidence } from "./evidence.ts";
import { decide } from "./rules.ts";
import { writeAnswer } from "./write-answer.ts";

/** `baseline/rules`: an astronomer's rules of thumb over the fields and pixels that a prompt shows. */
export function createRulesProvider(): Provider {
  return {
    async complete({ shown }, signal) {
      signal.throwIfAborted();
      if (!shown)
        throw new ProviderError("fatal", "baseline/rules reads an alert, and this prompt has none.");
      const fields = asPrinted(shown.metadata);
      const evidence = gatherEvidence(fields, shown.image && measureOrReject(shown.image));
      return {
        text: JSON.stringify(writeAnswer(fields, evidence, decide(evidence), shown.confidence), null, 2),
      };
    },
  };
}

/** To the six digits that a model gets, so that the rules know no more than it does. */
function asPrinted(shown: Partial<Metadata>): Metadata {
  return recordOf(METADATA_FIELDS, (field) =>
    typeof shown[field] === "number" ? Number(formatField(shown, field)) : (shown[field] ?? null),
  ) as Metadata;
}

function measureOrReject(montage: Uint8Array): PanelMeasures {
  try {
    return measurePanels(montage);
  } catch (cause) {
    throw new ProviderError("request", `baseline/rules cannot read the alert's montage: ${messageOf(cause)}`);
  }
}
