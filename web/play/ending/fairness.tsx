// Not Web Crypto, which browsers withhold over plain http.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { Icon } from "../../ui/icon";

/** Checks the answers against the commitment that this browser saw first. */
export function Fairness({ game, commitment }: { game: Game; commitment: string | undefined }): VNode {
  if (game.evil)
    return (
      <p class="aside">
        {t("Evil mode seals no word. It kept changing its mind, but every clue is true of this one.")}
      </p>
    );
  if (!commitment)
    return <p class="aside">{t("This game was played elsewhere, so this browser has no seal to check.")}</p>;
  const { salt, answers = [] } = game;
  const count = answers.length;
  const fair = bytesToHex(sha256(utf8ToBytes(`${salt}:${answers.join(",")}`))) === commitment;
  return (
    <p class="fairness aside" data-status={fair ? "won" : "lost"}>
      <Icon name={fair ? "won" : "lost"} />
      <span>
        <Rich
          text={
            fair
              ? t(
                  "<b>Fair play checked.</b> {count, plural, one {The word matches} other {The words match}} the seal that your browser was given before the end.",
                  { count },
                )
              : t(
                  "<b>The fairness check failed.</b> {count, plural, one {The word does} other {The words do}} not match the seal that your browser was given before the end.",
                  { count },
                )
          }
        />
      </span>
    </p>
  );
}
