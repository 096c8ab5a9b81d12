import type { Message } from "./message";

export const STATUS_OF = {
  bad_request: 400,
  unauthorized: 401,
  desk_closed: 403,
  bad_state: 403,
  forbidden: 403,
  not_found: 404,
  stale: 409,
  game_over: 409,
  not_over: 409,
  group_full: 409,
  too_many_groups: 409,
  has_history: 409,
  player_deleted: 409,
  set_closed: 409,
  set_full: 409,
  room_full: 409,
  room_locked: 409,
  too_many_sets: 409,
  expired_link: 410,
  too_large: 413,
  wrong_length: 422,
  not_letters: 422,
  not_a_word: 422,
  already_guessed: 422,
  strict_mode: 422,
  future_day: 422,
  live_day: 422,
  bad_name: 422,
  bad_list: 422,
  bad_stats: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type FailureCode = keyof typeof STATUS_OF;

const USUAL_WAITS: Partial<Record<FailureCode, number>> = { rate_limited: 60, unavailable: 2 };

/** Ends a request with a reason that the player can act on. `beside` joins `error` in the reply. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly reason: Message,
    readonly beside: object = {},
    readonly retryAfterSeconds = USUAL_WAITS[code],
  ) {
    super(reason.id);
  }
}
