import type { ModelSettings, Price } from "@aab/core";
import type { ModelInfo } from "@pydantic/genai-prices";
import { vendorNamed } from "./vendors/index.ts";

export interface PriceQuery {
  settings: ModelSettings;
  /** What the user typed for the model. */
  spec: string;
  server?: string | undefined;
  baseUrl?: string | undefined;
  /** By spec or by model ID. */
  overrides?: Readonly<Record<string, Price>> | undefined;
}

/** A model's price, or null. An open-weight model has one only on a host that the price list knows. */
export async function priceOf({
  settings: { model },
  spec,
  server,
  baseUrl,
  overrides = {},
}: PriceQuery): Promise<Price | null> {
  const given = new Map(Object.entries(overrides));
  const override = given.get(spec) ?? given.get(`${model.api}/${model.id}`) ?? given.get(model.id);
  if (override) return override;
  if (model.api === "baseline") return { input: 0, output: 0 };

  const vendor = vendorNamed(model.api)?.pricedAs ?? (server === "openrouter" ? server : undefined);
  if (!vendor && !baseUrl) return null;
  const [{ calcPrice, findProvider }, { default: newer }] = await Promise.all([
    import("@pydantic/genai-prices"),
    import("./vendors.prices.json", { with: { type: "json" } }),
  ]);
  const host = findProvider(vendor ? { providerId: vendor } : { providerApiUrl: baseUrl });
  if (!host) return null;
  // The list's npm package lags behind its newest edition, from which `scripts/vendor-prices.py` copies the vendors' prices.
  const models = (newer.models as Record<string, ModelInfo[]>)[host.id] ?? host.models;
  const listed = calcPrice({}, model.id.toLowerCase(), { provider: { ...host, models } })?.model_price;
  // Higher tiers start at 200,000 tokens, far above one alert's request.
  const rate = (key: string) => {
    const found = listed?.[key];
    return typeof found === "object" ? found.base : found;
  };
  const [input, output] = [rate("input_mtok"), rate("output_mtok")];
  if (input === undefined || output === undefined) return null;
  return { input, output, cachedInput: rate("cache_read_mtok"), cacheWrite: rate("cache_write_mtok") };
}
