export { checkFacts } from "./facts/check-facts.ts";
export type { Claim, FactField, FactSetting, ShownValues } from "./facts/claim.ts";
export { type ParsedGrades, parseGrades } from "./judge/parse-grades.ts";
export { steeringIn } from "./judge/steering.ts";
export type { ParseOptions } from "./last-word.ts";
export { type ParsedReply, parseReply } from "./parse-reply.ts";
