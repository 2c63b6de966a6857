export { type Briefing, briefing, fieldDefinitions, type Passage } from "./definitions.ts";
export {
  contextOf,
  drawn,
  type InformedAlert,
  MOST_CALLS_IN_A_TURN,
  type Shown,
  withContext,
} from "./evidence/context.ts";
export { plotPoints } from "./evidence/light-curve.ts";
export { createToolBox } from "./evidence/tools.ts";
export { createJudgePrompter, type Submission, submissionSchema } from "./judge/prompter.ts";
export { type OwnPrompt, ownPromptHash } from "./own-prompt.ts";
export { readPromptFile } from "./prompt-file.ts";
export { createPrompter, type Example, type Prompter, promptText, secondPassText } from "./prompter.ts";
export { selfNamingPatterns } from "./self-naming.ts";
