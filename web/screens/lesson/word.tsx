import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useEffect, useRef } from "preact/hooks";
import type { Game, Progress } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useModelOf } from "../../play/game-models";
import { startGame } from "../../play/sources";
import { AnyPlay } from "../../play/typed-play";
import { DOT } from "../../text/lists";
import { langOf } from "../../text/locale";
import { t } from "../../text/t";
import { WordHint } from "../shared/word-hint";
import { overviewPath, wordPath, nextToPlay, nextToPractise } from "./progress";

/** Takes the keyboard's place. It has the focus, so that Enter goes on. */
function Onward({ game, href, label }: { game: Game; href: string; label: string }): VNode {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => link.current!.focus({ preventScroll: true }), []);
  return (
    <div class="panel onward">
      <p id="answer">
        {t("{count, plural, one {The word was} other {The words were}}", { count: 1 })}{" "}
        <b dir="auto" lang={langOf(game.language)} translate={false}>
          {game.spelling}
        </b>
      </p>
      <a
        ref={link}
        class="button primary"
        href={href}
        aria-describedby="answer"
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {label}
      </a>
    </div>
  );
}

/** What a pupil should write: the word with its capitals, but without any alternatives such as "cansado/a". */
const toCopy = ({ word, spelling }: Progress["progress"][number]): string | undefined =>
  spelling?.toLowerCase() === word ? spelling : word;

type Props = { lesson: Progress; index: number; round?: string };

export function WordScreen({ lesson, index, round }: Props): VNode {
  const app = useApp();
  const { route } = useLocation();
  const { code, pupil, name, language, words: total } = lesson;
  const mode = { game: lesson.progress[index]!.game, evil: false };
  const practice = Boolean(round);
  // Two pupils play the same address, so a game is kept under its pupil too.
  const path = `${wordPath(code, index, round)}#${pupil}`;
  const model = useModelOf()({
    path,
    fetch: () => startGame(app, { ...mode, set: code, index, pupil, practice, strict: "off" }),
    prefersSave: practice,
  });
  const game = model.game.value;

  // The overview finds out whether the set was closed or deleted, or the pupil removed, and says so.
  useEffect(() => {
    if (model.fault.peek()) route(overviewPath(code), true);
  }, [model.fault.value]);

  const next = (practice ? nextToPractise : nextToPlay)(lesson, index + 1);
  const place = practice ? t("Practice") : t("Word {number} of {total}", { number: index + 1, total });
  const onward =
    next < 0
      ? { href: overviewPath(code), label: t("See how you did") }
      : { href: wordPath(code, next, round), label: t("Next word") };
  return (
    <AnyPlay
      key={path}
      mode={mode}
      language={language === "other" ? undefined : language}
      model={model}
      known={practice ? toCopy(lesson.progress[index]!) : undefined}
      apart={{ caption: `${place}${DOT}${name}`, ending: game && <Onward game={game} {...onward} /> }}
      lead={
        <a class="button to-overview in-lesson" href={overviewPath(code)}>
          {t("My words")}
        </a>
      }
    >
      <WordHint hint={game?.hint} />
    </AnyPlay>
  );
}
