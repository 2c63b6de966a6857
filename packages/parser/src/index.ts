export { type ParsedReply, type ParseOptions, parseReply } from "./parse-reply.ts";
