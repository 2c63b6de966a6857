export { type Briefing, briefing, evidenceBriefing, fieldDefinitions, type Passage } from "./definitions.ts";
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
export { lookUpResults } from "./judge/look-ups.ts";
export { createJudgePrompter, type Submission, submissionSchema } from "./judge/prompter.ts";
export { type OwnPrompt, ownPromptHash } from "./own-prompt.ts";
export { readPromptFile } from "./prompt-file.ts";
export { createPrompter, type Example, type Prompter, promptText, secondPassText } from "./prompter.ts";
export { ANY_MODEL } from "./self-naming.ts";
