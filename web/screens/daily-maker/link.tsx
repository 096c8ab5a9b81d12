import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { Loaded } from "../../app/load";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { ClosedNote, Projection } from "../sets/projector";
import { snippetFor } from "../shared/snippet";
import { useCalendar } from "./requests";

/** It may be projected, so it shows no word. */
export function Link({ id }: { id: string }): VNode {
  const loaded = useCalendar(id);
  const today = useApp().clock.today.value;
  const { title = t("Your own daily"), firstDay = today } = loaded.data ?? {};
  const opening = t("The first puzzle is {day}.", { day: formatDay(firstDay, { dateStyle: "long" }) });
  return (
    <Page title={title} lead={firstDay > today ? opening : undefined}>
      <Loaded from={loaded}>
        {({ code, ...daily }) => (
          <>
            <ClosedNote {...daily} />
            <Projection code={code} what={t("Link for players")}>
              <ShareButton
                link
                secret
                quiet
                label={t("Copy the HTML for your site")}
                what={t("HTML to embed")}
                copied={t("Copied. Paste it into your page's HTML.")}
                text={snippetFor(location.origin, code, title)}
              />
              <div class="field">
                <a class="button" href={`/dailies/${id}`}>
                  {t("See the calendar")}
                </a>
                <p class="aside">{t("The calendar shows the words that are still to come.")}</p>
              </div>
            </Projection>
          </>
        )}
      </Loaded>
    </Page>
  );
}
