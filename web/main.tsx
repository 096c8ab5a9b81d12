import { render } from "preact";
import { LocationProvider } from "preact-iso/router";
import { createApi } from "./api";
import { AppContext, createApp } from "./models/app";
import { Shell } from "./pages/shell";

const app = createApp(createApi());
app.settings.shownTheme.subscribe((theme) => (document.documentElement.dataset.theme = theme));

render(
  <AppContext.Provider value={app}>
    <LocationProvider scope={/^\/(?!api\/|licences)/}>
      <Shell />
    </LocationProvider>
  </AppContext.Provider>,
  document.getElementById("app")!,
);
