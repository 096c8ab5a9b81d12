// After a few days' play: an offer to save the recovery link, and on a later visit one to install the app.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../text/t";
import { IS_FRAME } from "../ui/framed";
import { load, store } from "../ui/storage";
import { useApp } from "./app";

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

/** Each load of the page makes one offer at most. */
let hasOffered = false;

/** `accept` is its one control. */
export type Offer = { text: string; accept: VNode; decline(): void };

/** The offer that is due, if any. It lasts until it is answered, or `isWelcome` ends. */
export function useOffer(isWelcome: boolean): Offer | undefined {
  const { api, player } = useApp();
  const id = player.today.state.value.data?.player;
  const prompt = installPrompt.value;
  const [offer, setOffer] = useState<Kind>();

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
    if (!isWelcome) setOffer(undefined);
    if (IS_FRAME || hasOffered || !isWelcome || !id) return undefined;
    let isCurrent = true;
    function show(due: Kind | undefined): void {
      if (!due || !isCurrent) return;
      if (due === "link") store(LINK_OFFERED, id);
      else store(INSTALL_OFFERED, true);
      hasOffered = true;
      setOffer(due);
    }
    // Nothing is lost if it fails: the offer is still due next time.
    dueOffer().then(show, () => undefined);
    return () => (isCurrent = false);
  }, [isWelcome, id, prompt]);

  const decline = (): void => setOffer(undefined);

  function install(): void {
    decline();
    void prompt!.prompt();
  }

  if (!isWelcome || !offer) return undefined;
  if (offer === "link")
    return {
      text: t(
        "Only this browser knows who you are. Save your recovery link, and a new phone will not cost you your streak.",
      ),
      accept: (
        <a class="button primary" href="/you?link">
          {t("Get my link")}
        </a>
      ),
      decline,
    };
  return (
    prompt && {
      text: t("Install the game, and each day's puzzles are one tap away."),
      accept: (
        <button class="primary" onClick={install}>
          {t("Install")}
        </button>
      ),
      decline,
    }
  );
}

export function OfferNotice({ isWelcome }: { isWelcome: boolean }): VNode | null {
  const offer = useOffer(isWelcome);
  if (!offer) return null;
  return (
    <aside class="shell-notice card">
      <p role="status">{offer.text}</p>
      <div class="actions">
        <button onClick={offer.decline}>{t("No thanks")}</button>
        {offer.accept}
      </div>
    </aside>
  );
}
