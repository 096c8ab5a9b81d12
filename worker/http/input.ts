import { sValidator } from "@hono/standard-validator";
import type { Context } from "hono";
import * as v from "valibot";
import { dayAt, isDay } from "../common/days";
import { Failure } from "../common/failure";
import { msg } from "../common/message";
import { DEALT_GAMES, GAME_NAMES, type GameName } from "../engine/games";
import type { Variant } from "../engine/games/variant";
import { LANGUAGE_CODES, OTHER_LANGUAGE } from "../words/languages";
import type { AppEnv } from "./context";

const LONGEST_STATE = 8192;

// A schema keeps only a message's id. `validated` gives it its values.
export const Text = v.string(msg("must be text").id);
export const Texts = v.array(Text, msg("must be a list").id);
/** Part of a link, which may have been pasted with spaces around it. */
export const Pasted = v.pipe(Text, v.trim());
export const Flag = v.boolean(msg("must be true or false").id);
const NOT_WHOLE = msg("must be a whole number").id;
export const Whole = v.pipe(v.number(NOT_WHOLE), v.integer(NOT_WHOLE));
/** In a query. */
export const Count = v.pipe(Text, v.regex(/^\d{1,9}$/, NOT_WHOLE), v.transform(Number));
export const Day = v.pipe(Text, v.check(isDay, msg("must be a date such as 2026-01-31").id));
export const Month = v.pipe(
  Text,
  v.check((month) => isDay(`${month}-01`), msg("must be a month such as 2026-01").id),
);
export const Colour = v.pipe(
  Pasted,
  v.toLowerCase(),
  v.regex(/^#[\da-f]{6}$/, msg("must be a colour such as #2e7d32").id),
);
export const State = v.pipe(
  Text,
  v.maxLength(LONGEST_STATE, msg("must have {most} characters at most", { most: 0 }).id),
);

export const choice = <const Options extends readonly string[]>(options: Options) =>
  v.picklist(options, msg("must be one of: {options}", { options: "" }).id);

/** For where a set may be played. */
export const AnyGameField = choice(GAME_NAMES);

const SETS_ONLY: unknown[] = GAME_NAMES.filter((game) => !DEALT_GAMES.includes(game));

export const GameField = v.pipe(
  v.custom<GameName>((game) => !SETS_ONLY.includes(game), msg("names a game that is played only with a word set").id),
  choice(DEALT_GAMES),
);

/** A field that may be left out. Null, and an empty query parameter, mean the same. */
export const omissible = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.custom<v.InferInput<Schema> | null>(() => true),
      v.transform((value) => (value === null || value === "" ? undefined : value)),
      v.optional(schema),
    ),
  );

/** A place in a paged reply, which is sent back as it came. */
export const cursorLike = (pattern: RegExp) =>
  omissible(v.pipe(Text, v.regex(pattern, msg("must be a cursor from an earlier reply").id)));

export const LanguageField = omissible(choice(LANGUAGE_CODES));

export const SetLanguageField = omissible(choice([...LANGUAGE_CODES, OTHER_LANGUAGE]));

/** The query parameters that name a variant. */
export const VARIANT_QUERY = {
  game: omissible(GameField),
  evil: omissible(choice(["true", "false", "1", "0"])),
  language: LanguageField,
};

export const variantFrom = ({
  game = DEALT_GAMES[0]!,
  evil,
  language,
}: v.InferOutput<v.ObjectSchema<typeof VARIANT_QUERY, undefined>>): Variant => ({
  game,
  evil: evil === "true" || evil === "1",
  language,
});

export const todayOr = (c: Context<AppEnv>, day: string | undefined): string => day ?? dayAt(c.var.services.now);

const validated =
  <Target extends "json" | "query">(target: Target) =>
  <Entries extends v.ObjectEntries>(entries: Entries) =>
    sValidator(target, v.object(entries, msg("is missing").id), (result, c) => {
      if (target === "json" && !/^application\/json\b/i.test(c.req.header("Content-Type") ?? "")) {
        throw new Failure("bad_request", msg("Send the body as JSON, with Content-Type: application/json."));
      }
      if (result.success) return;
      const issue = result.error[0] as v.BaseIssue<unknown>;
      const field = v.getDotPath(issue);
      if (!field) throw new Failure("bad_request", msg("The body must be a JSON object."));
      const options = issue.expected?.match(/\w+/g)?.join(", ") ?? "";
      const problem = { id: issue.message, values: { options, most: Number(issue.requirement) } };
      throw new Failure("bad_request", msg('"{field}" {problem}.', { field, problem }));
    });

export const body = validated("json");
export const query = validated("query");
