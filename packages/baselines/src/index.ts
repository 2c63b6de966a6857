export { type AuditOptions, audit, canAudit } from "./audit/audit.ts";
export { type Audit, readAudit } from "./audit/format.ts";
export { createRulesProvider } from "./rules/provider.ts";
