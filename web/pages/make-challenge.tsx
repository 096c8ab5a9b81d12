import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../../worker/api";
import { useApp } from "../state/app";
import { challengePath, TITLES } from "../games/modes";
import { Choice } from "../ui/choice";
import { Page } from "../ui/page";
import { ShareButton } from "../ui/share-button";
import { TextForm } from "../ui/text-form";
import { useQuery } from "../widgets/query";

export default function MakeChallenge(): VNode {
  const { api } = useApp();
  const { query, mode, change } = useQuery();
  const [game, setGame] = useState(mode.game);
  async function create(word: string): Promise<void> {
    change({ made: "" });
    change({
      mode: game,
      made: (await api.call((routes) => routes.challenges.$post({ json: { game, word } }))).challenge,
    });
  }
  return (
    <Page
      title="Challenge a friend"
      lead="Choose any dictionary word. The link gives nothing away, and it has its own board."
    >
      <Choice<GameName>
        legend="Game"
        options={Object.entries(TITLES) as [GameName, string][]}
        value={game}
        onChange={setGame}
      />
      <TextForm label="Your word" action="Make link" onSubmit={create} />
      {query.made && (
        <section class="card">
          <h2>Your {TITLES[mode.game]} challenge</h2>
          <ShareButton
            link
            label="Share the challenge"
            what="Challenge link"
            text={location.origin + challengePath(mode.game, query.made)}
          />
          <a href={`/leaderboard?mode=${mode.game}&challenge=${query.made}`}>See who has solved it</a>
        </section>
      )}
    </Page>
  );
}
