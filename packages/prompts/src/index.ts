export { type Briefing, briefing, fieldDefinitions, type Passage } from "./definitions.ts";
export { type OwnPrompt, ownPromptHash } from "./own-prompt.ts";
export { readPromptFile } from "./prompt-file.ts";
export {
  createPrompter,
  type Example,
  type Prompter,
  type PromptOptions,
  type PromptText,
  promptText,
  secondPassText,
} from "./prompter.ts";
