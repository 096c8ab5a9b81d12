// The screen for a game that is written in a text field. Unlike `Play`, it catches no key and no paste.
import type { ComponentProps, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../app/app";
import type { TypedPart } from "../games/contract";
import { titleOf } from "../games/modes";
import { typedPartOf } from "../games/parts";
import { t } from "../text/t";
import { useTitle } from "../ui/title";
import { Trouble } from "../ui/trouble";
import { standingOf } from "./captions";
import { GameStatus } from "./game-status";
import { isOver, RESIGN, type GameModel } from "./model";
import { Play, useFollowing } from "./play";
import "./typed-play.css";

type PlayProps = ComponentProps<typeof Play>;

type Props = PlayProps & {
  apart: NonNullable<PlayProps["apart"]>;
  /** The word, where the player has been told it already. */
  known?: string;
};

/** One guess at a time, since the next should wait for this one's marks. Whatever is not sent stays in the field. */
function enter({ draft, queue, notice, submit, retry }: GameModel): void {
  const guess = draft.value.normalize().replace(/\s+/g, " ").trim();
  const refuse = (text: string): void => void (notice.value = { kind: "refusal", text });
  if (queue.value.length > 0) return retry();
  if (guess === "") return;
  // So no guess can be taken for RESIGN either.
  if (!/[\p{L}\p{N}]/u.test(guess)) return refuse(t("That has no letters."));
  notice.value = undefined;
  draft.value = "";
  submit(guess);
}

function TypedPlay({ part, mode, model, lead, apart, beside, known, children }: Props & { part: TypedPart }): VNode {
  const { spoken } = useApp();
  const [game, notice, queue] = [model.game.value, model.notice.value, model.queue.value];
  useTitle(titleOf(mode));
  useFollowing(model);

  useEffect(() => {
    if (game?.turns.length) spoken.value = `${part.speak(game)}. ${standingOf(game, part)}.`;
  }, [game?.turns.length]);

  function type(text: string): void {
    model.draft.value = text;
    if (notice?.kind === "refusal" && !model.setAside.value) model.notice.value = undefined;
  }

  if (model.fault.value) return <Trouble title={t("No game here")} message={model.fault.value} />;
  return (
    <div class="typed-play">
      <div class="status">
        <h1 class="unseen">{titleOf(mode)}</h1>
        {lead}
        <GameStatus model={model} part={part} caption={apart.caption} noGivingUp={apart.noGivingUp} />
      </div>
      <div class="sheet">
        <div class="question">{children}</div>
        {game && (
          <part.Sheet
            game={game}
            known={known}
            waiting={queue.filter((move) => move !== RESIGN)}
            draft={model.draft.value}
            setAside={model.setAside.value}
            refused={notice?.kind === "refusal"}
            isWelcoming={false}
            onDraft={type}
            onEnter={() => enter(model)}
          />
        )}
        <div class="notice" role="alert">
          {notice && !isOver(game) && <p key={notice}>{notice.text}</p>}
        </div>
        {isOver(game) && apart.ending}
      </div>
      {beside && <div class="others">{beside}</div>}
    </div>
  );
}

/** The screen for any game of a set or a room. */
export function AnyPlay({ known, ...props }: Props): VNode {
  const part = typedPartOf(props.mode.game);
  return part ? <TypedPlay {...props} part={part} known={known} /> : <Play {...props} />;
}
