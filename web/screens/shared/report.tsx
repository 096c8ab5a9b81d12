import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../app/app";
import "./report.css";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Dialog } from "../../ui/dialog";

type Subject = { ref: string } | { set: string };

type Props = { title: string; subject: Subject | undefined; children: ComponentChildren };

function ReportDialog({ title, subject, children, onClose }: Props & { onClose(): void }): VNode {
  const { api } = useApp();
  const [sent, setSent] = useState(false);
  async function send(): Promise<void> {
    if (!subject) throw new Error(t("Choose a name first."));
    await api.callInTurn((routes) => routes.reports.$post({ json: subject }));
    setSent(true);
  }
  return (
    <Dialog label={title} onClose={onClose}>
      <h2>{title}</h2>
      {!sent && children}
      <p role="status">{sent && t("Reported. Nothing changes unless the site's operator acts on it.")}</p>
      <div class="actions">
        <button ref={(button) => void (sent && button?.focus())} onClick={onClose}>
          {sent ? t("Done") : t("Cancel")}
        </button>
        {!sent && <ActionButton work={send}>{t("Send the report")}</ActionButton>}
      </div>
    </Dialog>
  );
}

function Report(props: Props & { onClose?(): void }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="report aside" onClick={() => setOpen(true)}>
        {props.title}
      </button>
      {open && <ReportDialog {...props} onClose={() => (setOpen(false), props.onClose?.())} />}
    </>
  );
}

export const ReportSet = ({ code }: { code: string }): VNode => (
  <Report title={t("Report this set")} subject={{ set: code }}>
    <p>{t("The site's operator will be shown its title, words and hints, but not who reported it.")}</p>
  </Report>
);

export const ReportDaily = ({ code }: { code: string }): VNode => (
  <Report title={t("Report this daily")} subject={{ set: code }}>
    <p>{t("The site's operator will be shown its title and its puzzles so far, but not who reported it.")}</p>
  </Report>
);

type Listed = { ref: string; name: string; isYou: boolean };

/** One button for a whole board, so that its rows stay plain. */
export function ReportName({ entries }: { entries: Listed[] }): VNode | null {
  const [chosen, choose] = useState<string>();
  const others = entries.filter(({ isYou }) => !isYou);
  if (others.length === 0) return null;
  return (
    <Report title={t("Report a name")} subject={chosen ? { ref: chosen } : undefined} onClose={() => choose(undefined)}>
      <fieldset class="choice">
        <legend>{t("Which name?")}</legend>
        <div>
          {others.map(({ ref, name }) => (
            <label key={ref}>
              <input type="radio" name="reported" checked={ref === chosen} onChange={() => choose(ref)} />
              <bdi>{name}</bdi>
            </label>
          ))}
        </div>
      </fieldset>
      <p class="aside">{t("The site's operator will be shown the name, but not who reported it.")}</p>
    </Report>
  );
}
