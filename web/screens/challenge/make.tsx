import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useQuery } from "../../app/query";
import { definitionOf } from "../../games";
import { challengePath } from "../../play/links";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { TextForm } from "../../ui/text-form";
import { LanguageNote } from "../shared/mode-choice";
import { CHOSEN_WORD_GAMES, CHOSEN_WORD_OPTIONS } from "../shared/options";

export default function MakeChallenge(): VNode {
  const { api } = useApp();
  const { query, mode, language, change } = useQuery();
  const [game, setGame] = useState(CHOSEN_WORD_GAMES.includes(mode.game) ? mode.game : CHOSEN_WORD_GAMES[0]!);
  async function create(word: string): Promise<void> {
    change({ made: "" });
    const { id, challenge } = await api.callInTurn((routes) =>
      routes.challenges.$post({ json: { game, language, word } }),
    );
    change({ mode: game, made: challenge, id });
  }
  return (
    <Page
      title={t("Challenge a friend")}
      lead={t("Choose any dictionary word. The link gives nothing away, and it has its own board.")}
    >
      <section class="card">
        <Choice<GameName> legend={t("Game")} options={CHOSEN_WORD_OPTIONS} value={game} onChange={setGame} />
        <LanguageNote />
        <TextForm label={t("Your word")} action={t("Make link")} onSubmit={create} />
      </section>
      {query.made && (
        <section class="card">
          <h2>{t("Your {game} challenge", { game: definitionOf(mode.game).title })}</h2>
          <ShareButton
            link
            label={t("Share the challenge")}
            what={t("Challenge link")}
            copied={t("Challenge link copied to the clipboard.")}
            text={location.origin + challengePath(mode.game, query.made)}
          />
          <p class="aside">{t("You can play it too, but your own game is not ranked.")}</p>
          <div class="actions">
            {query.id && (
              <a class="button" href={`/sets/${query.id}`}>
                {t("See every attempt")}
              </a>
            )}
            <a class="button" href={`/leaderboard?mode=${mode.game}&challenge=${query.made}`}>
              {t("See who has solved it")}
            </a>
          </div>
        </section>
      )}
      <a class="aside" href="/sets">
        {t("Sets and challenges")}
      </a>
    </Page>
  );
}
