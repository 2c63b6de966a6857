import { type AlertView, formatField, METADATA_FIELDS, type Prompt, type PromptPart } from "@aab/core";
import { loadTemplate } from "./templates.ts";

export interface PromptOptions {
  /** Replaces the system message. */
  system?: string | undefined;
}

export interface Prompter {
  /** All the wording, for the run's record and identity. */
  text: { system: string; user: string };
  promptFor(alert: AlertView): Prompt;
}

export function createPrompter(options: PromptOptions = {}): Prompter {
  const alertTemplate = loadTemplate("alert");
  const userTemplate = loadTemplate("user");
  const system =
    options.system ??
    loadTemplate("system").render({ image: true, metadata: true, dates: true, confidence: false });

  return {
    text: { system, user: userTemplate.render({ alert: alertTemplate.source }) },
    promptFor({ oid, metadata, image }) {
      if (!image) throw new Error(`${oid} has no montage.`);
      const fields = METADATA_FIELDS.map((field) => `- ${field}: ${formatField(metadata, field)}`).join("\n");
      const text = userTemplate.render({ alert: alertTemplate.render({ oid, fields }) });
      const user: PromptPart[] = [
        { type: "image", png: image },
        { type: "text", text },
      ];
      return { system, user };
    },
  };
}
