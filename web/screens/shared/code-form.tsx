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
