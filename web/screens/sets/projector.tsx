import type { ComponentChildren, VNode } from "preact";
import type { OwnSet } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { NotFound } from "../../ui/trouble";
import { Directions } from "../shared/directions";
import { LocalAddressNote, QrCode } from "../shared/qr-code";
import { Redirect } from "./redirect";

/** For the whole class to see, so it shows no word and no name. */
export function Projector({ id }: { id: string }): VNode {
  const { api } = useApp();
  const loaded = useLoad(() => api.call((routes) => routes.sets[":id"].$get({ param: { id } })), [id]);
  if (loaded.data?.isChallenge) return <NotFound />;
  if (loaded.data?.firstDay) return <Redirect to={`/dailies/${id}/link`} />;
  return (
    <Page title={loaded.data?.title ?? t("Word set")}>
      <Loaded from={loaded}>
        {({ code, ...set }) => (
          <>
            <ClosedNote {...set} />
            <Projection code={code} what={t("Link for pupils")}>
              <div class="field">
                <a class="button" href={`/sets/${id}`}>
                  {t("See the results")}
                </a>
                <p class="aside">{t("The results show the words and names, so turn the projector off first.")}</p>
              </div>
            </Projection>
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** A code, its QR code and its link, which `what` names. `children` stand beside the link. */
export function Projection({
  code,
  what,
  children,
}: {
  code: string;
  what: string;
  children: ComponentChildren;
}): VNode {
  const link = `${location.origin}/s/${code}`;
  return (
    <>
      <div class="projector roomy">
        <Directions path="/s" code={code} />
        <QrCode link={link} />
      </div>
      <LocalAddressNote />
      <div class="under-code">
        <ShareButton
          link
          label={t("Share the link")}
          what={what}
          copied={t("Link copied to the clipboard.")}
          text={link}
        />
        {children}
      </div>
    </>
  );
}

export function ClosedNote({
  closed,
  closedByOperator,
  firstDay,
}: Pick<OwnSet, "closed" | "closedByOperator" | "firstDay">): VNode | null {
  if (!closed) return null;
  const [byOperator, byMaker] = firstDay
    ? [
        t("This daily has been closed by the site's operator."),
        t("This daily is closed. Nobody can begin a game of it, and its days still pass."),
      ]
    : [
        t("This set has been closed by the site's operator."),
        t("This set is closed. Nobody can join it or begin a word."),
      ];
  return <p class="place">{closedByOperator ? byOperator : byMaker}</p>;
}
