export { checkSettings } from "./check-settings.ts";
export { createProvider, requestBody } from "./create-provider.ts";
export { loadProviderModule, providerName } from "./custom-module.ts";
export { readDotenv } from "./dotenv.ts";
export { PAPER_CONFIGURATIONS } from "./paper.ts";
export { priceOf } from "./prices.ts";
export {
  BASELINE_SPEC,
  CLASSIFIER_PREFIX,
  classifierFileIn,
  isBaseline,
  resolveModel,
} from "./resolve-model.ts";
