import { render } from "preact";
import { ErrorBoundary } from "preact-iso";
import { createApi } from "./app/api";
import { AppContext, createApp } from "./app/app";
import { keepToEnglish, sendLanguages } from "./app/language";
import { allSaves } from "./app/saves";
import { Shell } from "./app/shell/shell";
import { createGameModels, GameModelsContext } from "./play/game-models";
import { INTERFACE_LANGUAGE } from "./text/language";
import { t } from "./text/t";
import { ignoreSecondTaps } from "./ui/double-tap";
import { loadFacesFor } from "./ui/faces";
import { IS_FRAME } from "./ui/framed";
import { lazyOrRetry } from "./ui/lazy";
import { load, store } from "./ui/storage";
import { keepTranslationsFresh } from "./ui/translated";

const Frame = lazyOrRetry(() => import("./app/shell/frame"));

const app = createApp(createApi());
app.settings.shownTheme.subscribe((theme) => (document.documentElement.dataset.theme = theme));
app.settings.absent.subscribe((colour) => (document.documentElement.dataset.absent = colour));

// index.html is in English, and so is a player whose storage names no other language.
if (INTERFACE_LANGUAGE !== "en" && !IS_FRAME) {
  const description = t("New word puzzles every day. Some of them fight back.");
  document.querySelector("[name=description]")!.setAttribute("content", description);
  store("first-language", INTERFACE_LANGUAGE);
  if (!load("interface") && !allSaves().some(({ progress }) => progress > 0)) {
    const stop = app.player.today.state.subscribe(({ data }) => {
      if (!data) return;
      stop();
      if (data.player) keepToEnglish(app.api).catch(() => undefined);
    });
  }
}

// If it fails, the next load tries again.
sendLanguages(app.api).catch(() => undefined);

const root = document.getElementById("app")!;
keepTranslationsFresh(root);
ignoreSecondTaps();
loadFacesFor(INTERFACE_LANGUAGE);
render(
  <AppContext.Provider value={app}>
    <GameModelsContext.Provider value={createGameModels(app)}>
      {IS_FRAME ? (
        <ErrorBoundary>
          <Frame />
        </ErrorBoundary>
      ) : (
        <Shell />
      )}
    </GameModelsContext.Provider>
  </AppContext.Provider>,
  root,
);
