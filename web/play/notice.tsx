import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LanguageCode } from "../../worker/api";
import { useApp } from "../app/app";
import { t } from "../text/t";
import { useAction } from "../ui/action";
import type { Notice } from "./model";

/** A refusal with a button stays long enough to reach it. */
const SHOWN_MS = { plain: 4000, withButton: 10_000 };

function Suggestible({ text, word, language }: { text: string; word: string; language: LanguageCode }): VNode {
  const { api } = useApp();
  const { busy, error, run } = useAction();
  const [isSent, setSent] = useState(false);
  const suggest = (): Promise<void> =>
    api.call(({ suggestions }) => suggestions.$post({ json: { word, language } })).then(() => setSent(true));
  if (isSent) return <p class="suggestible">{t("Thank you. Your suggestion was sent.")}</p>;
  return (
    <p class="suggestible">
      {error || text}{" "}
      <button aria-busy={busy} onClick={() => run(suggest)}>
        {t("Suggest it")}
      </button>
    </p>
  );
}

export function NoticeLine({ from, language }: { from: Signal<Notice | undefined>; language: LanguageCode }): VNode {
  const notice = from.value;
  useEffect(() => {
    if (notice?.kind !== "refusal") return;
    const timer = setTimeout(() => (from.value = undefined), SHOWN_MS[notice.unknownWord ? "withButton" : "plain"]);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class={notice?.kind === "refusal" ? "notice brief" : "notice"} role="alert">
      {notice?.unknownWord ? (
        <Suggestible key={notice} text={notice.text} word={notice.unknownWord} language={language} />
      ) : (
        notice && <p key={notice}>{notice.text}</p>
      )}
    </div>
  );
}
