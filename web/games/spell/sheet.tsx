// Where a pupil writes. The field is the browser's own, so input methods, dead keys and every script work as they do elsewhere.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { langOf } from "../../text/locale";
import { t } from "../../text/t";
import { SayButton, useVoice } from "../../ui/speech";
import type { GameOf, SheetProps } from "../contract";
import { Board, keepFocus } from "./board";
import { accentKeys } from "./letters";

type Props = SheetProps<GameOf<"spell">>;

/** Whatever would spell the word for the pupil. Preact sets properties, and `autocorrect` is true for any string. */
const UNAIDED = {
  autocomplete: "off",
  autocapitalize: "none",
  spellcheck: false,
  writingsuggestions: "false",
  "data-gramm": "false",
} as const;

function Writing({ game, onDraft, onEnter, children, ...board }: Props & { children: VNode | false }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const isOn = game.status === "playing";
  const keys = accentKeys(game);

  useLayoutEffect(() => {
    field.current?.setAttribute("autocorrect", "off");
    field.current?.focus();
  }, []);

  // Each try pushes the field down, perhaps under a phone's keyboard.
  useLayoutEffect(() => {
    if (document.activeElement === field.current) field.current!.scrollIntoView({ block: "nearest" });
  }, [game.turns.length]);

  function insert(letter: string): void {
    const input = field.current!;
    input.focus();
    input.setRangeText(letter, input.selectionStart!, input.selectionEnd!, "end");
    onDraft(input.value);
  }

  function enter(event: Event): void {
    event.preventDefault();
    field.current!.focus();
    onEnter();
  }

  return (
    <>
      <Board {...board} game={game} onLetter={insert} />
      {isOn && (
        <form class="spell writing" onSubmit={enter}>
          <div class={board.refused ? "line refused" : "line"}>
            <input
              {...UNAIDED}
              ref={field}
              dir="auto"
              lang={langOf(game.language)}
              enterKeyHint="go"
              aria-label={t("Your spelling")}
              placeholder={
                game.turns.length > 0
                  ? t("Try again", { context: "placeholder after a wrong spelling" })
                  : t("Type the word")
              }
              value={board.draft}
              onInput={({ currentTarget }) => onDraft(currentTarget.value)}
            />
            <button class="primary" onMouseDown={keepFocus}>
              {t("Check", { context: "a spelling" })}
            </button>
          </div>
          {keys.length > 0 && (
            <div class="accents" role="group" aria-label={t("Accented letters")} translate={false}>
              {keys.map((letter) => (
                <button key={letter} type="button" onMouseDown={keepFocus} onClick={() => insert(letter)}>
                  {letter}
                </button>
              ))}
            </div>
          )}
          {children}
        </form>
      )}
    </>
  );
}

/** A word that is `known` is practised: look, listen, cover, write, check. */
export function Sheet(props: Props): VNode {
  const { game, known, draft, waiting } = props;
  const voice = useVoice(game.language);
  const [isCovered, setCovered] = useState(game.turns.length > 0 || waiting.length > 0 || draft !== "");
  const cover = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => cover.current?.focus(), []);
  const listen = known !== undefined && voice !== undefined && (
    <SayButton voice={voice} word={known} label={t("Listen")} />
  );

  if (known === undefined || isCovered || game.status !== "playing") return <Writing {...props}>{listen}</Writing>;
  return (
    <div class="spell study">
      <p>{voice ? t("Look, listen, cover, write, check") : t("Look, say, cover, write, check")}</p>
      <b dir="auto" lang={langOf(game.language)} translate={false}>
        {known}
      </b>
      <div class="actions">
        {listen}
        <button
          ref={cover}
          class="primary"
          onKeyDown={(event) => event.repeat && event.preventDefault()}
          onClick={() => setCovered(true)}
        >
          {t("Cover it and write")}
        </button>
      </div>
    </div>
  );
}
