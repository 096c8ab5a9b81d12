import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { TextForm } from "../../ui/text-form";

/** Opens a word set. The code is checked here, so that a slip can be corrected in place. */
export function CodeForm(): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  const open = async (code: string): Promise<void> =>
    route(`/s/${(await api.call((routes) => routes.sets.open.$post({ json: { code } }))).code}`);
  return (
    <div class="card">
      <TextForm label={t("Have a code for a word set?")} action={t("Join")} onSubmit={open} />
    </div>
  );
}

/** The path of the first link to this site in some text, such as a whole chat message. */
function pathIn(text: string): string | undefined {
  const start = text.toLowerCase().indexOf(`${location.host}/`);
  if (start < 0) return undefined;
  return /^\/[\w?][^\s"'<>]*/.exec(text.slice(start + location.host.length))?.[0].replace(/[.,;:!?)]+$/, "");
}

/** An installed app has no address bar, and on iOS links open in the browser instead. */
export function OpenLink(): VNode {
  const { route } = useLocation();
  async function open(text: string): Promise<void> {
    const path = pathIn(text);
    if (!path) throw new Error(t("That is not a link to a page of {site}.", { site: location.host }));
    route(path);
  }
  return (
    <div class="card">
      <TextForm label={t("Paste a recovery link, an invitation or a challenge")} action={t("Open")} onSubmit={open} />
    </div>
  );
}
