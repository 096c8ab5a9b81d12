// After a few days' play: an offer to save the recovery link, and on a later visit one to install the app.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../text/t";
import { load, store } from "../../ui/storage";
import { useApp } from "../app";

/** Holds the id of the player who had it, since a device may pass to another. */
const LINK_OFFERED = "link-offered";
const INSTALL_OFFERED = "install-offered";

type InstallPrompt = Event & { prompt(): Promise<unknown> };

type Kind = "link" | "install";

/** The browser sends it only where the app can be installed, and is not yet. */
const installPrompt = signal<InstallPrompt>();

addEventListener("beforeinstallprompt", (event) => {
  // Or the browser would show a banner of its own, over the game.
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});
addEventListener("appinstalled", () => {
  store(INSTALL_OFFERED, true);
  installPrompt.value = undefined;
});

/** One offer at most for each load of the page. It lasts until it is answered, or `isWelcome` ends. */
export function Offers({ isWelcome }: { isWelcome: boolean }): VNode | null {
  const { api, player } = useApp();
  const id = player.today.state.value.data?.player;
  const prompt = installPrompt.value;
  const [offer, setOffer] = useState<Kind | "over">();

  async function dueOffer(): Promise<Kind | undefined> {
    const mayInstall = (): boolean => Boolean(prompt) && !load(INSTALL_OFFERED);
    if (load(LINK_OFFERED) === id && !mayInstall()) return undefined;
    const { isRegular, hasRecoveryLink } = await api.call((routes) => routes.me.habit.$get());
    if (hasRecoveryLink) store(LINK_OFFERED, id);
    if (!isRegular) return undefined;
    if (load(LINK_OFFERED) !== id) return "link";
    return mayInstall() ? "install" : undefined;
  }

  useEffect(() => {
    if (offer && !isWelcome) setOffer("over");
    if (offer || !isWelcome || !id) return undefined;
    let isCurrent = true;
    function show(due: Kind | undefined): void {
      if (!due || !isCurrent) return;
      if (due === "link") store(LINK_OFFERED, id);
      else store(INSTALL_OFFERED, true);
      setOffer(due);
    }
    // Nothing is lost if it fails: the offer is still due next time.
    dueOffer().then(show, () => undefined);
    return () => (isCurrent = false);
  }, [isWelcome, id, prompt, offer]);

  function install(): void {
    setOffer("over");
    void prompt!.prompt();
  }

  if (!isWelcome || !(offer === "link" || (offer === "install" && prompt))) return null;
  return (
    <aside class="shell-notice card">
      <p role="status">
        {offer === "link"
          ? t(
              "Only this browser knows who you are. Save your recovery link, and a new phone will not cost you your streak.",
            )
          : t("Install the game, and each day's puzzles are one tap away.")}
      </p>
      <div class="actions">
        <button onClick={() => setOffer("over")}>{t("No thanks")}</button>
        {offer === "link" ? (
          <a class="button primary" href="/you?link">
            {t("Get my link")}
          </a>
        ) : (
          <button class="primary" onClick={install}>
            {t("Install")}
          </button>
        )}
      </div>
    </aside>
  );
}
