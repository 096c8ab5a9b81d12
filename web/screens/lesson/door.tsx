import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useLayoutEffect, useState } from "preact/hooks";
import type { OpenedSet } from "../../../worker/api";
import { nameKey } from "../../../worker/common/folding";
import { withLabels } from "../../../worker/common/set-table";
import { useApp } from "../../app/app";
import { Loaded, type Load } from "../../app/load";
import { boardPartOf } from "../../games/parts";
import { isSetDaily } from "../../play/set-daily";
import { HowToPlay } from "../../play/welcome";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Dialog } from "../../ui/dialog";
import { Page } from "../../ui/page";
import { TextForm } from "../../ui/text-form";
import { NoCover, SetDailyScreen, useCover } from "../set-daily";
import { CodeBox } from "../shared/code-box";
import { ReportSet } from "../shared/report";
import { overviewPath, wordPath } from "./progress";
import { takeSeat } from "./seat";

/** A code alone does not say whether its set is a daily. */
export function Entrance({ typed }: { typed: string }): VNode {
  const { spoken } = useApp();
  const loaded = useCover(typed);
  const { data, error } = loaded;
  useLayoutEffect(() => {
    takeSeat(typed);
    // A screen reader could still find the last pupil's answer there.
    spoken.value = "";
  }, []);
  if (data) return isSetDaily(data) ? <SetDailyScreen daily={data} /> : <Door typed={typed} loaded={loaded} />;
  if (error?.code !== "not_found") return <NoCover {...loaded} />;
  return (
    <Page title={t("No game here")}>
      <p class="error" role="alert">
        {error.message}
      </p>
      <CodeBox />
    </Page>
  );
}

/** Asks who is playing, every time: the device may have changed hands. */
function Door({ typed, loaded }: { typed: string; loaded: Load<OpenedSet> }): VNode {
  const { api, settings } = useApp();
  const { route } = useLocation();
  const data = loaded.data!;
  const pupils = withLabels(data.pupils, ({ name }) => name ?? "");
  /** A name that was typed, and that somebody on this device has already. */
  const [taken, setTaken] = useState<string>();
  const namesakesOf = (name: string): typeof pupils =>
    pupils.filter((pupil) => nameKey(pupil.name ?? "") === nameKey(name));

  function enter(code: string, pupil: string, path: string): void {
    // The welcome asks for a name for the public boards, which is not to be asked of a pupil.
    settings.welcomed.value = true;
    takeSeat(code, pupil);
    route(path);
  }

  async function join(name: string, another?: true): Promise<void> {
    const { code, pupil, progress, closed } = await api.callInTurn((routes) =>
      routes.sets.join.$post({ json: { code: typed, name, another } }),
    );
    const isNew = !closed && progress.every(({ status }) => status === "new");
    enter(code, pupil, isNew ? wordPath(code, 0) : overviewPath(code));
  }

  const carryOn = (code: string, listed: typeof pupils): VNode[] =>
    listed.map(({ id, label }) => (
      <button key={id} onClick={() => enter(code, id, overviewPath(code))}>
        {t("Carry on as {name}", { name: label })}
      </button>
    ));

  return (
    <Page title={data.title} lead={t("{count, plural, one {# word} other {# words}}", { count: data.words })}>
      <Loaded from={loaded}>
        {({ code, game, closed }) => (
          <>
            <section class="card in-lesson">
              <h2>{t("Who is playing?")}</h2>
              {carryOn(code, pupils)}
              {closed ? (
                <p role="alert">{t("This set has been closed by its maker.")}</p>
              ) : (
                <>
                  <TextForm
                    label={pupils.length > 0 ? t("Someone else? Type your name") : t("Your name")}
                    action={t("Play")}
                    onSubmit={async (name) => (namesakesOf(name).length > 0 ? setTaken(name.trim()) : join(name))}
                  />
                  <p class="aside">{t("Only the set's maker sees your name and your guesses.")}</p>
                </>
              )}
            </section>
            {!closed && (
              <section class="card">
                <h2>{t("How to play")}</h2>
                <HowToPlay game={game} part={boardPartOf(game)} />
              </section>
            )}
            <ReportSet code={code} />
            {taken && (
              <Dialog label={t("Is this you?")} onClose={() => setTaken(undefined)}>
                {/* It takes the focus, so that a second Enter chooses nobody. */}
                <h2 tabIndex={-1} autofocus>
                  {t("Is this you?")}
                </h2>
                <p>{t("Someone called {name} has already joined on this device.", { name: taken })}</p>
                <div class="namesakes">
                  {carryOn(code, namesakesOf(taken))}
                  <ActionButton work={() => join(taken, true)}>
                    {t("I am a different {name}", { name: taken })}
                  </ActionButton>
                </div>
              </Dialog>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
