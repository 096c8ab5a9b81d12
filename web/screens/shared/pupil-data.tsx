import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../app/app";
import { allSaves, forgetSaves } from "../../app/saves";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";
import { Confirm, type Question } from "../../ui/confirm";
import { saveFile } from "../../ui/download";

type Props = { pupil: string; name: string; title: string; onDeleted(): void };

/** One pupil's own download and deletion, which touch nobody else on the device. */
export function PupilData({ pupil, name, title, onDeleted }: Props): VNode {
  const { api } = useApp();
  const { busy, error, run } = useAction();
  const [isAsking, setAsking] = useState(false);

  async function download(): Promise<void> {
    const data = await api.call((routes) => routes.me.pupils[":pupil"].$get({ param: { pupil } }));
    saveFile(new Blob([JSON.stringify(data)], { type: "application/json" }), `${name}.json`);
  }

  const deletion: Question = {
    title: t("Delete {name}’s data", { name }),
    text: t(
      "The name {name} and their guesses will be deleted from “{title}”. Its maker will still see which words were won or lost, with no name. This cannot be undone.",
      { name, title },
    ),
    action: t("Delete"),
    async work() {
      await api.call((routes) => routes.me.pupils[":pupil"].$delete({ param: { pupil } }));
      forgetSaves(allSaves().filter(({ path }) => path.endsWith(`#${pupil}`)));
      onDeleted();
    },
  };

  return (
    <div class="actions" aria-busy={busy}>
      <button onClick={() => run(download)}>{t("Download {name}’s data", { name })}</button>
      <button onClick={() => setAsking(true)}>{deletion.title}</button>
      <p class="error" role="alert">
        {error}
      </p>
      {isAsking && <Confirm question={deletion} onClose={() => setAsking(false)} />}
    </div>
  );
}
