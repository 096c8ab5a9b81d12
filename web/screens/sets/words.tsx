import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { tallyWords } from "../../../worker/common/set-table";
import { langOf } from "../../text/locale";
import { t } from "../../text/t";
import { Dialog } from "../../ui/dialog";
import { TextForm } from "../../ui/text-form";
import type { SetWithTable } from "./live-table";
import { Misspellings, useMisspellings } from "./misspellings";
import { MaskNote } from "./preview";

type Props = { results: SetWithTable; onHint(index: number, hint: string): Promise<unknown> };

/** Every word with its hint: the hardest first, and then those that nobody has finished. */
export function Words({ results, onHint }: Props): VNode {
  const { language } = results;
  const { words, hardest } = tallyWords(results.words, results.players);
  const misspellings = useMisspellings(results);
  const [editing, setEditing] = useState<number>();
  const close = (): void => setEditing(undefined);
  return (
    <>
      <h2>{hardest.length > 0 ? t("The hardest words first") : t("Words and hints")}</h2>
      <p class="error" role="alert">
        {misspellings.error && `${t("The misspellings could not be fetched.")} ${misspellings.error.message}`}
      </p>
      <ul class="members set-words">
        {[...new Set([...hardest, ...words.keys()])].map((index) => {
          const { spelling: word, hint, maskedHint, won, lost } = words[index]!;
          return (
            <li key={index}>
              <div>
                <b lang={langOf(language)} translate={false}>
                  <bdi>{word}</bdi>
                </b>
                {won + lost > 0 && <p>{t("Lost: {lost} of {finished}", { lost, finished: won + lost })}</p>}
                <p class="aside" translate={false}>
                  <bdi>{hint}</bdi>
                </p>
                {maskedHint && (
                  <p class="aside">
                    <MaskNote hint={maskedHint} />
                  </p>
                )}
                <Misspellings list={misspellings.data?.[index]} />
              </div>
              <button aria-label={t("Edit the hint for {word}", { word })} onClick={() => setEditing(index)}>
                {t("Edit hint")}
              </button>
            </li>
          );
        })}
      </ul>
      {editing !== undefined && (
        <Dialog label={t("Edit hint")} onClose={close}>
          <h2>{t("Edit hint")}</h2>
          <TextForm
            label={t("Hint for {word}", { word: words[editing]!.spelling })}
            action={t("Save")}
            initial={words[editing]!.hint}
            onSubmit={(hint) => onHint(editing, hint).then(close)}
          />
        </Dialog>
      )}
    </>
  );
}
