import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Group } from "../../../worker/api";
import { useApp } from "../../app/app";
import { MODES, slugOf, titleOf } from "../../games/modes";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Choice } from "../../ui/choice";
import { Dialog } from "../../ui/dialog";
import { LANGUAGE_OPTIONS } from "../shared/options";

type Props = { group: Group; onSaved(): void; onClose(): void };

/** The owner's choice of what the group plays. */
export function Programme({ group, onSaved, onClose }: Props): VNode {
  const { api } = useApp();
  const [language, setLanguage] = useState(group.language);
  const [chosen, setChosen] = useState(group.dailies.map(slugOf));
  const toggle = (slug: string): void =>
    setChosen((slugs) => (slugs.includes(slug) ? slugs.filter((other) => other !== slug) : [...slugs, slug]));

  async function save(): Promise<void> {
    const json = { language, dailies: MODES.filter((mode) => chosen.includes(slugOf(mode))) };
    await api.call((routes) => routes.groups[":id"].$patch({ param: { id: group.id }, json }));
    onSaved();
    onClose();
  }

  return (
    <Dialog label={t("What we play")} onClose={onClose}>
      <h2>{t("What we play")}</h2>
      <div class="programme">
        <Choice
          legend={t("Language")}
          options={LANGUAGE_OPTIONS}
          value={language}
          onChange={(code) => setLanguage(code)}
        />
        <fieldset class="choice">
          <legend>{t("Dailies that count")}</legend>
          <div>
            {MODES.map((mode) => (
              <label key={slugOf(mode)}>
                <input type="checkbox" checked={chosen.includes(slugOf(mode))} onChange={() => toggle(slugOf(mode))} />
                {titleOf(mode)}
              </label>
            ))}
          </div>
        </fieldset>
        <p class="aside">
          {t("This month is counted again from the members' results. Winners who have been named stay.")}
        </p>
        <ActionButton work={save}>{t("Save")}</ActionButton>
      </div>
    </Dialog>
  );
}
