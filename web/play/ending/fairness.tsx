// Not Web Crypto, which browsers withhold over plain http.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { Icon } from "../../ui/icon";

/** Checks the answer against the commitment that this browser saw first. */
export function Fairness({ game, commitment }: { game: Game; commitment: string | undefined }): VNode {
  if (game.evil)
    return <p class="aside">Evil mode seals no word. It kept changing its mind, but every clue is true of this one.</p>;
  if (!commitment) return <p class="aside">This game was played elsewhere, so this browser has no seal to check.</p>;
  const fair = bytesToHex(sha256(utf8ToBytes(`${game.salt}:${game.answer}`))) === commitment;
  return (
    <p class="fairness aside" data-status={fair ? "won" : "lost"}>
      <Icon name={fair ? "won" : "lost"} />
      <span>
        <b>{fair ? "Fair play checked." : "The fairness check failed."}</b> The word{" "}
        {fair ? "matches" : "does not match"} the seal that your browser was given before the end.
      </span>
    </p>
  );
}
