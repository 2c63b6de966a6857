export { checkFacts } from "./facts/check-facts.ts";
export type { Claim, FactField, FactSetting, ShownValues } from "./facts/claim.ts";
export { type ParsedReply, type ParseOptions, parseReply } from "./parse-reply.ts";
