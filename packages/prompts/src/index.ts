export { createPrompter, type Prompter, type PromptOptions } from "./prompter.ts";
export { readSystemMessage } from "./system-file.ts";
