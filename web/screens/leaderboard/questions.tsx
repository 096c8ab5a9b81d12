import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { NameForm } from "../../app/name-form";
import { t } from "../../text/t";
import { NamesQuestion, type Names } from "./spoilers";

type QuestionsProps = { names: Names; rows?: { isYou: boolean }[]; hasPlace: boolean; onNamed(): void };

/** What a screen asks once, however many boards it has. */
export function Questions({ names, rows = [], hasPlace, onNamed }: QuestionsProps): VNode {
  const { player } = useApp();
  return (
    <>
      {hasPlace && player.name.value === null && <NameForm label={t("Add your name to be listed")} onSaved={onNamed} />}
      {names === "asked" && rows.some(({ isYou }) => !isYou) && <NamesQuestion />}
    </>
  );
}
