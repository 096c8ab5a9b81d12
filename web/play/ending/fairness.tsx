// Not Web Crypto, which browsers withhold over plain http.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { Icon } from "../../ui/icon";

type Verdict = "fair" | "failed" | "evil" | "unseen";

/** Checks the answers against the commitment that this browser saw first. */
export function verdictOn({ evil, salt, answers = [] }: Game, commitment: string | undefined): Verdict {
  if (evil) return "evil";
  if (!commitment) return "unseen";
  return bytesToHex(sha256(utf8ToBytes(`${salt}:${answers.join(",")}`))) === commitment ? "fair" : "failed";
}

export function FairnessAlarm({ count }: { count: number }): VNode {
  return (
    <p class="alarm" role="alert">
      <Rich
        text={t(
          "<b>The fairness check failed.</b> {count, plural, one {The word does} other {The words do}} not match the seal that your browser was given before the end.",
          { count },
        )}
      />
    </p>
  );
}

/** A small mark, which explains itself on a tap. */
export function FairnessMark({ verdict, count }: { verdict: Exclude<Verdict, "failed">; count: number }): VNode {
  const [isOpen, setOpen] = useState(false);
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // It opens at the foot of a result that may fill the screen.
    if (isOpen) note.current!.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const [label, explanation] = {
    fair: [
      t("Fair play checked"),
      t(
        "{count, plural, one {The word matches} other {The words match}} the seal that your browser was given before the end, so nothing was swapped while you played.",
        { count },
      ),
    ],
    evil: [
      t("Every clue was true"),
      t("Evil mode seals no word. It kept changing its mind, but every clue is true of this one."),
    ],
    unseen: [t("Not checked"), t("This game was played elsewhere, so this browser has no seal to check.")],
  }[verdict];
  return (
    <>
      <button class="fairness" data-verdict={verdict} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name={verdict === "fair" ? "won" : "help"} />
        {label}
      </button>
      <p ref={note} class="aside" hidden={!isOpen}>
        {explanation}
      </p>
    </>
  );
}
