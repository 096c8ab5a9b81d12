import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../../worker/api";
import { entryOf, GAME_NAMES } from "../games";
import { challengePath } from "../games/modes";
import { useApp } from "../state/app";
import { t } from "../text/t";
import { Choice } from "../ui/choice";
import { Page } from "../ui/page";
import { ShareButton } from "../ui/share-button";
import { TextForm } from "../ui/text-form";
import { LanguageNote } from "../widgets/language-note";
import { useQuery } from "../widgets/query";

const OFFERED = GAME_NAMES.filter((game) => entryOf(game).challenges);

export default function MakeChallenge(): VNode {
  const { api } = useApp();
  const { query, mode, language, change } = useQuery();
  const [game, setGame] = useState(OFFERED.includes(mode.game) ? mode.game : OFFERED[0]!);
  async function create(word: string): Promise<void> {
    change({ made: "" });
    change({
      mode: game,
      made: (await api.call((routes) => routes.challenges.$post({ json: { game, language, word } }))).challenge,
    });
  }
  return (
    <Page
      title={t("Challenge a friend")}
      lead={t("Choose any dictionary word. The link gives nothing away, and it has its own board.")}
    >
      <Choice<GameName>
        legend={t("Game")}
        options={OFFERED.map((each) => [each, entryOf(each).title])}
        value={game}
        onChange={setGame}
      />
      <LanguageNote />
      <TextForm label={t("Your word")} action={t("Make link")} onSubmit={create} />
      {query.made && (
        <section class="card">
          <h2>{t("Your {game} challenge", { game: entryOf(mode.game).title })}</h2>
          <ShareButton
            link
            label={t("Share the challenge")}
            what={t("Challenge link")}
            copied={t("Challenge link copied to the clipboard.")}
            text={location.origin + challengePath(mode.game, query.made)}
          />
          <a href={`/leaderboard?mode=${mode.game}&challenge=${query.made}`}>{t("See who has solved it")}</a>
        </section>
      )}
    </Page>
  );
}
