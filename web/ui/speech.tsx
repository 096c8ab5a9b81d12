// Says a word with one of the device's own voices. A voice on a server would be sent the teacher's words.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../text/t";
import "./speech.css";

/** A little slower than talk, so that each sound can be heard. */
const RATE = 0.85;

const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-").toLowerCase();

/** The accent of the device's own region comes first. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language,
  );
  const regional = navigator.languages.flatMap((wanted) =>
    voices.filter((voice) => tagOf(voice) === wanted.toLowerCase()),
  );
  const best = regional.length > 0 ? regional : voices;
  return best.find((voice) => voice.default) ?? best[0];
}

/** Undefined while there is none. A browser may list its voices some time after it is first asked. */
export function useVoice(language: string): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState(() => voiceFor(language));
  useEffect(() => {
    const look = (): void => setVoice(voiceFor(language));
    look();
    window.speechSynthesis?.addEventListener("voiceschanged", look);
    return () => window.speechSynthesis?.removeEventListener("voiceschanged", look);
  }, [language]);
  return voice;
}

type Props = { voice: SpeechSynthesisVoice; word: string; label: string; saysAtOnce?: boolean };

export function SayButton({ voice, word, label, saysAtOnce }: Props): VNode {
  const [hasFailed, setFailed] = useState(false);

  function say(): void {
    const utterance = Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: RATE });
    // A second tap cuts the first short, and a page that has not been touched may not speak. Neither is a failure.
    utterance.addEventListener("error", ({ error }) =>
      setFailed(!["interrupted", "canceled", "not-allowed"].includes(error)),
    );
    setFailed(false);
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  useEffect(() => {
    if (saysAtOnce) say();
    return () => speechSynthesis.cancel();
  }, [word]);

  return (
    <>
      {/* A field that is being typed in keeps the focus, and so a phone keeps its keyboard. */}
      <button type="button" class="speech" onMouseDown={(event) => event.preventDefault()} onClick={say}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12" />
        </svg>
        {label}
      </button>
      <p class="error" role="alert">
        {hasFailed && t("This device could not say the word.")}
      </p>
    </>
  );
}
