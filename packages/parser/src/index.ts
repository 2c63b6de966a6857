export { type ParsedGrades, parseGrades, type Verdict } from "./judge/parse-grades.ts";
export { steeringIn } from "./judge/steering.ts";
export type { ParseOptions } from "./last-word.ts";
export { type ParsedReply, parseReply } from "./parse-reply.ts";
