export { isApi, PAPER_CONFIGURATIONS, type PaperConfiguration } from "./catalogue.ts";
export { type BuiltInOptions, createProvider } from "./create-provider.ts";
export { loadProviderModule, providerName } from "./custom-module.ts";
export { BASELINE_SPEC, type ModelRequest, resolveModel } from "./resolve-model.ts";
