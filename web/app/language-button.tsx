import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/t";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import BothLanguages from "./both-languages";

export function LanguageButton(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="tool globe" aria-label={t("Language")} title={t("Language")} onClick={() => setOpen(true)}>
        <Icon name="language" />
      </button>
      {open && (
        <Dialog label={t("Language")} onClose={() => setOpen(false)}>
          <h2>{t("Language")}</h2>
          <BothLanguages />
        </Dialog>
      )}
    </>
  );
}
