import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "./find-browser.ts";

/** The Chromium on PATH, or the one that CHROMIUM names. */
export function launchChromium(): Promise<Browser> {
  // No name resolves and no proxy is used, so neither a page nor the browser itself can reach beyond this machine.
  return chromium.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}
