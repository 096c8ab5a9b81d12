import { render } from "preact";
import { LocationProvider } from "preact-iso/router";
import { createApi } from "./platform/api";
import { createOpenGames, OpenGameContext } from "./play/open-games";
import { Shell } from "./shell/shell";
import { AppContext, createApp } from "./state/app";
import { keepTranslationsFresh } from "./ui/translated";

const app = createApp(createApi());
app.settings.shownTheme.subscribe((theme) => (document.documentElement.dataset.theme = theme));

// A link to where the player already is must add no step to the history, or Back would seem to do nothing.
document.addEventListener("click", (event) => {
  const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (inNewTab || (event.target as Element).closest("a")?.href !== location.href) return;
  event.preventDefault();
  event.stopPropagation();
});

// The router throws on a broken escape, such as a link that was cut short.
try {
  decodeURIComponent(location.pathname);
} catch {
  history.replaceState(null, "", location.pathname.replaceAll("%", "%25"));
}

const root = document.getElementById("app")!;
keepTranslationsFresh(root);
render(
  <AppContext.Provider value={app}>
    <OpenGameContext.Provider value={createOpenGames(app)}>
      <LocationProvider scope={/^\/(?!api\/|licences)/}>
        <Shell />
      </LocationProvider>
    </OpenGameContext.Provider>
  </AppContext.Provider>,
  root,
);
