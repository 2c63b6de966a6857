import { type Browser, firefox } from "playwright-core";
import { findBrowser } from "./find-browser.ts";

// No name resolves and no proxy is used, and the services that would try are off.
const OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export interface FirefoxOptions {
  /** Firefox has one for the whole browser, and ignores a context's. */
  colorScheme?: "light" | "dark";
  downloadsPath?: string;
}

/**
 * The stock Firefox on PATH, or the one that FIREFOX names, driven over WebDriver BiDi. playwright-core is
 * pinned for this: 1.66 sends every new context a command that Firefox ESR 153 does not know.
 */
export function launchFirefox({ colorScheme, downloadsPath }: FirefoxOptions = {}): Promise<Browser> {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    downloadsPath,
    firefoxUserPrefs: {
      ...OFFLINE,
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
    },
    // Without this, a release build ignores the settings server above.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
}
