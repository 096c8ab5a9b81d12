import type { VNode } from "preact";
import type { Room } from "../../../worker/api";
import { t } from "../../text/t";
import { SayButton, useVoice } from "../../ui/speech";

/** Says the round's word to the room. It goes to the voice alone: no text or attribute may hold it. */
export function Dictation({ room: { dictation, language } }: { room: Room }): VNode | null {
  const voice = useVoice(language);
  if (!dictation) return null;
  if (!voice) return <p>{t("This device has no voice for these words.")}</p>;
  return <SayButton voice={voice} word={dictation} label={t("Say it again")} saysAtOnce />;
}
