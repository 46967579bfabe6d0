import { stored } from "../shell/storage";
import { createStore } from "../shell/store";

/** Whether any match or sheet has been stored on this device. */
export const hasData = stored("device-has-data", 1, false);

/** What may erase the data: Safari after a week unused, or any browser that is short of space. */
export const risk = createStore<"week" | "space" | null>(null);

let asked = false;

export function isInstalled(): boolean {
  return (
    matchMedia("(display-mode: standalone)").matches || !!(navigator as { standalone?: boolean }).standalone
  );
}

/** Every browser on an iPhone is Safari underneath. */
export function isSafari(): boolean {
  return navigator.vendor.startsWith("Apple");
}

export async function weighRisk(): Promise<void> {
  const promised = await navigator.storage?.persisted?.().catch(() => false);
  risk.set(isSafari() && !isInstalled() ? "week" : promised ? null : "space");
}

/** Asks the browser to keep the data. Firefox asks the user, so it waits until there is some. */
export function protectData(): void {
  if (asked) return;
  asked = true;
  hasData.set(true);
  void Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then(weighRisk);
}

/** Chromium's offer to add the app to the home screen, which the page may take up once. */
export const installer = createStore<{ prompt(): Promise<unknown> } | null>(null);

export function install(): void {
  void installer.get()?.prompt();
  installer.set(null);
}

globalThis.addEventListener?.("beforeinstallprompt", (offer) => installer.set(offer as never));
// An installed app is granted what a tab may have been refused.
globalThis.addEventListener?.("appinstalled", () => void navigator.storage?.persist?.().then(weighRisk));
