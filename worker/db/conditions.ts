// What many statements ask about a player, a sanction or a word.
import { sql, type Sql } from "./sql";

/** A guard for every insert on a player's behalf, so that a deleted player gains no rows. */
export const isActive = (player: string): Sql =>
  sql`NOT EXISTS (SELECT 1 FROM players WHERE id = ${player} AND retired)`;

export const isNamed = (player: string | Sql): Sql =>
  sql`EXISTS (SELECT 1 FROM players WHERE id = ${player} AND name IS NOT NULL)`;

export const isSanctioned = (kind: "name" | "bar" | "close", target: string | Sql): Sql =>
  sql`EXISTS (SELECT 1 FROM sanctions WHERE kind = ${kind} AND target = ${target})`;

/** Whether the operator has accepted a word as a guess. */
export const isAccepted = (language: string, word: string): Sql =>
  sql`EXISTS (SELECT 1 FROM accepted_words WHERE language = ${language} AND word = ${word})`;

/** Whether public boards list a player. */
export const isShown = (player: string | Sql): Sql => sql`(${isNamed(player)} AND NOT ${isSanctioned("bar", player)})`;

/** Whether a player has anything to lose. */
export const hasHistory = (player: string | Sql): Sql =>
  sql`(EXISTS (SELECT 1 FROM players WHERE id = ${player} AND (name IS NOT NULL OR brought IS NOT NULL))
       OR EXISTS (SELECT 1 FROM results WHERE player = ${player})
       OR EXISTS (SELECT 1 FROM games WHERE player = ${player} AND turn > 0)
       OR EXISTS (SELECT 1 FROM archive_games WHERE player = ${player} AND moves > 0)
       OR EXISTS (SELECT 1 FROM members WHERE player = ${player})
       OR EXISTS (SELECT 1 FROM sets WHERE maker = ${player})
       OR EXISTS (SELECT 1 FROM pupils WHERE player = ${player} AND name IS NOT NULL))`;
