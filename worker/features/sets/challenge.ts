import { capitals } from "../../common/alphabet";
import { Failure } from "../../common/failure";
import { isFarLonger, letterFault, played } from "../../common/folding";
import { msg } from "../../common/message";
import { GAME_NAMES, RULES, type GameName } from "../../engine/games";
import { type Variant } from "../../engine/games/variant";
import { LONGEST_WORD, TIER } from "../../engine/search/pool";
import type { Lexicon } from "../../engine/words/lexicon";
import { challengeWord, sealChallenge } from "../../match/challenge-token";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES } from "../../words/languages";
import { insertSet } from "./store";
import { requireChosenWords, requirePlayableLength } from "./words";

function checkWord(lexicon: Lexicon, game: GameName, word: string): void {
  const fault = letterFault(lexicon.language, word);
  if (fault) throw new Failure("not_letters", fault);
  requirePlayableLength(game, word);
  const tier = lexicon.tier(word);
  if (tier === undefined)
    throw new Failure(
      "not_a_word",
      msg("{word} is not in the word list.", { word: capitals(word, lexicon.language.alphabet) }),
    );
  if (tier === TIER.offensive)
    throw new Failure("not_a_word", msg("That word may offend, so it cannot be a challenge. Choose another."));
}

/** `id` supplies the nonce, so it must differ for different words. */
export async function createChallenge(
  services: Services,
  maker: string,
  variant: Variant,
  typed: string,
  id: string,
): Promise<string> {
  const { game, language = DEFAULT_LANGUAGE } = variant;
  requireChosenWords(game);
  const lexicon = await services.lexicon(variant.language);
  if (isFarLonger(typed.trim(), LONGEST_WORD)) requirePlayableLength(game, typed);
  const word = played(lexicon.language, typed);
  checkWord(lexicon, variant.game, word);
  const challenge = await sealChallenge(services.newestKeys, variant, word, id);

  const words = [{ word: lexicon.spell(word), spelling: lexicon.spell(word), hint: "" }];
  const set = { id, maker, isChallenge: true, title: "", game, language, anyGuess: false, words };
  await insertSet(await services.database(), set, [challenge], services.now);
  return challenge;
}

/** A challenge's word, variant and key. Only its own unseal it, so the link need not name them. */
export async function openChallenge(
  services: Services,
  challenge: string,
  games = GAME_NAMES.filter((game) => RULES[game].challenges),
): Promise<Variant & { word: string; keyId: string }> {
  const variants = LANGUAGE_CODES.flatMap((language) => games.map((game) => ({ game, evil: false, language })));
  for (const keys of (await services.installation()).keyring) {
    for (const variant of variants) {
      const word = await challengeWord(keys, variant, challenge);
      if (word) return { ...variant, word, keyId: keys.id };
    }
  }
  throw new Failure(
    "not_found",
    msg("This challenge link is incomplete, or was made for another game or site. Ask for it again."),
  );
}
