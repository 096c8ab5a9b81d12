// A list from its paste to its checked words: the box, the doubts, the reading and the rows.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { t } from "../../text/t";
import { Confirm, type Question } from "../../ui/confirm";
import { type Listing, type ListProps, type ListSettings, useSettled } from "./draft";
import { Paste, readList, type Reading } from "./paste";
import { Preview } from "./preview";
import { Doubts, ReadingTable } from "./reading";

/** `children` follows the words, and is drawn only while they are those of the text on screen. */
type Props = ListProps & ListSettings & { held?: string[]; children(listing: Listing): VNode };

export function ListEditor({ list, onChange, held, children, ...given }: Props): VNode {
  const { api } = useApp();
  const [question, setQuestion] = useState<Question>();
  const { text, edited, choices } = list;
  const settled = useSettled(text);
  const settings = { ...given, ...choices };
  const read = useLoad(async () => (settled.trim() ? readList(api, settled, settings) : null), [settled, settings]);
  // A preview of older text must not become the set.
  const pasted = settled === text ? read : { reload: read.reload };
  const listing = edited ?? pasted.data;
  // The last reading stays while a choice is tried, so that the choices keep their place and can be taken back.
  const last = useRef<{ text: string; reading: Reading }>(undefined);
  if (pasted.data) last.current = { text, reading: pasted.data };
  const reading = !edited && last.current?.text === text ? last.current.reading : undefined;
  const doubts = (edited ?? reading)?.doubts ?? [];

  const startAgain: Question = {
    title: t("Paste another list"),
    text: t("Your changes to these words will be lost."),
    action: t("Discard"),
    work: async () => onChange({ edited: undefined }),
  };

  return (
    <>
      <div class="field">
        {edited ? (
          <button onClick={() => setQuestion(startAgain)}>{startAgain.title}</button>
        ) : (
          <Paste list={list} onChange={onChange} {...given} />
        )}
        {!listing &&
          text.trim() &&
          (!reading || pasted.error) &&
          (pasted.error?.temporary === false ? (
            <p class="error" role="alert">
              {pasted.error.message}
            </p>
          ) : (
            <Loaded from={pasted}>{() => null}</Loaded>
          ))}
        {!listing && !reading && pasted.error && choices && (
          <button onClick={() => onChange({ choices: undefined })}>{t("Undo my choices")}</button>
        )}
      </div>
      <Doubts doubts={doubts} isEdited={Boolean(edited)} />
      {(listing || reading) && (
        <div class="preview">
          {reading && reading.rows.length > 0 && <ReadingTable list={list} onChange={onChange} reading={reading} />}
          {listing ? (
            <>
              <Preview onEdit={(next) => onChange({ edited: next })} listing={listing} held={held} {...given} />
              {children(listing)}
            </>
          ) : (
            !pasted.error && <Loaded from={pasted}>{() => null}</Loaded>
          )}
        </div>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}
