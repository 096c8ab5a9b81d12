import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { DOT } from "../../text/lists";
import { t } from "../../text/t";

/** The sets that pupils have joined on this device, the latest first, so that nobody needs a code twice. */
export function JoinedSets(): VNode | null {
  const { api } = useApp();
  const { data, error } = useLoad(() => api.call((routes) => routes.me.pupils.$get()), []);
  if (error) return <p class="aside">{t("The sets that you have joined could not be listed just now.")}</p>;
  const joined = data?.pupils.flatMap(({ code, ...pupil }) => (code ? { ...pupil, code } : [])) ?? [];
  if (joined.length === 0) return null;
  const sets = new Map(joined.map(({ code, title }) => [code, title]));
  const namesIn = (set: string): string => joined.flatMap(({ code, name }) => (code === set ? name : [])).join(DOT);
  return (
    <>
      <h2>{t("Sets that you have joined")}</h2>
      <nav class="links" aria-label={t("Sets that you have joined")}>
        {Array.from(sets, ([code, title]) => (
          <a key={code} aria-label={`${title} ${namesIn(code)}`} translate={false} href={`/s/${code}`}>
            <div>
              <b dir="auto">{title}</b> <p class="aside">{namesIn(code)}</p>
            </div>
          </a>
        ))}
      </nav>
    </>
  );
}
