// Lets a test that is written in English drive the page in another language.
import MessageFormat from "@messageformat/core";
import { readCatalogue } from "../../cli/text/catalogue";

/** These stand for a value that the test did not mention: one for each plural form, of which Russian has three. */
const ANY = [77, 73, 1];

const messagesOf = (language) =>
  Object.values(readCatalogue(language))
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid);

/** Gives a pattern for the translation of any message whose English has the text, or `exactly` is the text. */
export function translator(language) {
  const [english, other] = [new MessageFormat("en"), new MessageFormat(language)];
  const pairs = messagesOf(language).map(({ msgid, msgstr }) => [english.compile(msgid), other.compile(msgstr[0])]);
  return (text, exactly) => {
    if (!/\p{L}/u.test(text)) return text;
    const mentioned = /\d+/.exec(text)?.[0];
    const pieces = (mentioned ? [Number(mentioned)] : ANY)
      .flatMap((number) => {
        const values = new Proxy({}, { get: () => number });
        const gaps = new RegExp(mentioned ? "</?[ab]>" : `${number}|</?[ab]>`);
        return pairs
          .filter(([source]) => (exactly ? source(values) === text : source(values).includes(text)))
          .map(([, translation]) => translation(values).split(gaps));
      })
      .map((parts) => parts.find((part) => /\p{L}{2}/u.test(part))?.trim() ?? text)
      .map((piece) => piece.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\s/g, "\\s"));
    return pieces.length === 0 ? text : new RegExp(exactly ? `^(${pieces.join("|")})$` : pieces.join("|"));
  };
}

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

const withoutSyntax = (message) => message.replace(/\{\w+(\}|, \w+)|(one|few|many|other|hard|(un)?lucky) \{/g, " ");

/** The names of the months and of the days of the week. Dutch shares some of the English ones. */
const calendarOf = (language) =>
  Array.from({ length: 12 }, (_, month) => new Date(2026, month, 1)).flatMap((date) =>
    [{ month: "long" }, { weekday: "long" }].map((part) => date.toLocaleDateString(language, part)),
  );

/** It is random, and may be "#ADD7". */
const PUPIL_TAG = /#[\dA-F]{4}/g;

/** Gives a way to list the English words that a page shows or speaks. The words that are played do not count. */
export function englishFinder(language) {
  const vocabulary = (code) =>
    wordsIn([...messagesOf(code).map(({ msgstr }) => withoutSyntax(msgstr[0])), ...calendarOf(code)].join(" "));
  const own = new Set([...vocabulary(language), "word"]);
  const english = new Set(vocabulary("en").filter((word) => !own.has(word)));
  return async (page) => {
    const text = await page.evaluate(() => {
      const body = document.body.cloneNode(true);
      const labels = [...body.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
      for (const played of body.querySelectorAll("[translate=no], bdi, textarea, .definitions, noscript"))
        played.remove();
      for (const element of body.querySelectorAll("*")) element.after(" ");
      return [document.title, body.textContent, ...labels].join(" ");
    });
    return [...new Set(wordsIn(text.replace(PUPIL_TAG, " ")))].filter((word) => english.has(word));
  };
}
