import { sValidator } from "@hono/standard-validator";
import type { Context } from "hono";
import * as v from "valibot";
import { Failure } from "./failure";
import { dayAt, isDay } from "./days";
import { GAME_NAMES } from "../games/contract";
import type { AppEnv } from "../players/identity";

const LONGEST_STATE = 4096;

export const Text = v.string("must be text");
/** Part of a link, which may have been pasted with spaces around it. */
export const Pasted = v.pipe(Text, v.trim());
export const Flag = v.boolean("must be true or false");
export const Whole = v.pipe(v.number("must be a whole number"), v.integer("must be a whole number"));
export const Day = v.pipe(Text, v.check(isDay, "must be a date such as 2026-01-31"));
export const State = v.pipe(Text, v.maxLength(LONGEST_STATE, `must have ${LONGEST_STATE} characters at most`));

export const choice = <const Options extends readonly string[]>(options: Options) =>
  v.picklist(options, `must be one of: ${options.join(", ")}`);

export const GameField = choice(GAME_NAMES);

/** A field that may be left out. Null, and an empty query parameter, mean the same. */
export const omissible = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.custom<v.InferInput<Schema> | null>(() => true),
      v.transform((value) => (value === null || value === "" ? undefined : value)),
      v.optional(schema),
    ),
  );

/** The query parameters that name one of the four ways to play. */
export const MODE_QUERY = { game: omissible(GameField), evil: omissible(choice(["true", "false", "1", "0"])) };

export const modeFrom = ({ game = "tiles", evil }: v.InferOutput<v.ObjectSchema<typeof MODE_QUERY, undefined>>) => ({
  game,
  evil: evil === "true" || evil === "1",
});

export const todayOr = (c: Context<AppEnv>, day: string | undefined): string => day ?? dayAt(c.var.services.now);

const validated =
  <Target extends "json" | "query">(target: Target) =>
  <Entries extends v.ObjectEntries>(entries: Entries) =>
    sValidator(target, v.object(entries, "is missing"), (result, c) => {
      if (target === "json" && !/^application\/json\b/i.test(c.req.header("Content-Type") ?? "")) {
        throw new Failure("bad_request", "Send the body as JSON, with Content-Type: application/json.");
      }
      if (result.success) return;
      const issue = result.error[0] as v.BaseIssue<unknown>;
      const field = v.getDotPath(issue);
      throw new Failure("bad_request", field ? `"${field}" ${issue.message}.` : "The body must be a JSON object.");
    });

export const body = validated("json");
export const query = validated("query");
