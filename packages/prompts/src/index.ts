export { type Briefing, briefing, fieldDefinitions, type Passage } from "./definitions.ts";
export {
  createPrompter,
  type Example,
  type Prompter,
  type PromptOptions,
  type PromptText,
  promptText,
  secondPassText,
} from "./prompter.ts";
export { readSystemMessage } from "./system-file.ts";
