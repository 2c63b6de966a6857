export { checkSettings } from "./check-settings.ts";
export { type BuiltInOptions, createProvider, requestBody } from "./create-provider.ts";
export { loadProviderModule, providerName } from "./custom-module.ts";
export { readDotenv } from "./dotenv.ts";
export { PAPER_CONFIGURATIONS } from "./paper.ts";
export { type PriceQuery, priceOf } from "./prices.ts";
export {
  BASELINE_SPEC,
  CLASSIFIER_PREFIX,
  classifierFileIn,
  isBaseline,
  type ModelRequest,
  resolveModel,
} from "./resolve-model.ts";
export { isApi } from "./vendors/index.ts";
