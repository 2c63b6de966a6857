import { PAPER_TEMPERATURE } from "../../settings.ts";
import type { Vendor } from "../../vendor.ts";

export const compatible: Vendor = {
  name: "compatible",
  title: "A Chat Completions server",
  keys: ["AAB_API_KEY"],
  makes: [
    {
      maker: "qwen",
      patterns: [/qwen(?<major>\d)(?:\.(?<minor>\d))?/],
      traits: (_, version) => ({ hasOnlySwitch: version < 308 }),
    },
    {
      maker: "kimi",
      patterns: [/kimi-k(?<major>\d)(?:[.p](?<minor>\d))?/],
      traits: (_, version) => ({ hasOnlySwitch: version < 300 }),
    },
  ],
  temperature: PAPER_TEMPERATURE,
  adapter: () => import("./adapter.ts"),
};
