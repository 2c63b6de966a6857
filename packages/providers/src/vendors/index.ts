import type { Vendor } from "../vendor.ts";
import { anthropic } from "./anthropic/index.ts";
import { compatible } from "./compatible/index.ts";
import { google } from "./google/index.ts";
import { openai } from "./openai/index.ts";

/** A name that fits two vendors' models, as a distilled one's may, is the first's. */
export const VENDORS: readonly Vendor[] = [anthropic, google, openai, compatible];

export const vendorNamed = (api: string): Vendor | undefined => VENDORS.find(({ name }) => name === api);

/** Whether it is a vendor's own service, and not anybody's server. */
export const hasOwnAddress = (api: string): boolean => vendorNamed(api)?.url !== undefined;

/** "anthropic/ID, google/ID…", for help and messages. */
export const vendorSpecs = (): string => VENDORS.map(({ name }) => `${name}/ID`).join(", ");
