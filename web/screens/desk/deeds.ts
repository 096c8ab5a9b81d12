// What the operator can do to a player or a set, each with what it will do and what it did.
import type { Sanction } from "../../../worker/api";
import { readKey, type KeyColumns } from "../../../worker/common/leaderboard-key";
import { t } from "../../text/t";
import { isolated, leaderboardName } from "../shared/naming";
import type { Deed } from "./asking";
import { callDesk } from "./session";
import { NO_NAME } from "./wording";

type Subject = { ref: string; name?: string } | { set: string };

export function describe({ kind, label }: Sanction): string {
  const name = isolated(label || NO_NAME);
  return {
    name: label ? t("Name hidden: {name}", { name }) : t("Name hidden, of a player who has since deleted their data"),
    bar: t("Player barred: {name}", { name }),
    void: t("Result voided: {name}", { name }),
    close: t("Set closed: {name}", { name }),
  }[kind];
}

/** The outcome is in the Worker's words, as a player may have changed their name since the list was fetched. */
const imposing = (kind: Sanction["kind"], subject: Subject, action: string, text: string): Deed => ({
  title: action,
  text: `${text} ${t("You can undo this under History.")}`,
  action,
  work: () => callDesk((routes) => routes.operator.sanctions.$post({ json: { kind, ...subject } })).then(describe),
});

export const hideName = (ref: string, name: string, action = t("Hide the name")): Deed =>
  imposing(
    "name",
    { ref, name },
    action,
    t("“{name}” is taken from everyone who has it, and nobody can choose it again. They can choose another name.", {
      name: isolated(name),
    }),
  );

export const barPlayer = (ref: string, name: string): Deed =>
  imposing(
    "bar",
    { ref },
    t("Bar the player"),
    t("{name} is kept off every public board, under any name. They can still play, and stay in their groups.", {
      name: isolated(name),
    }),
  );

export function voidResult(ref: string, player: string, place: KeyColumns): Deed {
  const [name, board] = [isolated(player), leaderboardName(place)];
  const text =
    readKey(place).kind === "ladder"
      ? t("{name} loses the points earned so far on this ladder, and the ranks are recounted: {board}.", {
          name,
          board,
        })
      : t("{name} loses their result on this board, and the ranks are recounted: {board}.", { name, board });
  return imposing("void", { ref }, t("Void the result"), text);
}

export const closeSet = (set: string, title: string, isDaily: boolean): Deed =>
  imposing(
    "close",
    { set },
    isDaily ? t("Close the daily") : t("Close the set"),
    t("Nobody can open “{title}” or begin one of its words. Its maker keeps the results, but cannot reopen it.", {
      title: isolated(title),
    }),
  );

export const dismiss = (subject: Subject, label: string): Deed => ({
  title: t("Dismiss"),
  text: t("The reports of “{name}” are deleted for good. Nothing else changes, and it can be reported again.", {
    name: isolated(label),
  }),
  action: t("Dismiss"),
  work: () =>
    callDesk((routes) => routes.operator.reports.dismiss.$post({ json: subject })).then(() => t("Reports dismissed.")),
});

const UNDOING: Record<Sanction["kind"], string> = {
  name: t("The name can be chosen again, and goes back to those who had it, unless they have had another since."),
  bar: t("The player is listed on the public boards again."),
  void: t("The result counts again, unless they have since done better, and the ranks are recounted."),
  close: t("It opens again, unless its maker has closed it too."),
};

export const undo = (sanction: Sanction): Deed => ({
  title: t("Undo"),
  text: `${describe(sanction)}. ${UNDOING[sanction.kind]}`,
  action: t("Undo"),
  work: () =>
    callDesk((routes) => routes.operator.sanctions[":id{[0-9]+}"].$delete({ param: { id: `${sanction.id}` } })).then(
      () => t("Undone."),
    ),
});
