import type { D1Database, DurableObjectNamespace, KVNamespace, RateLimit } from "@cloudflare/workers-types";

export type Bindings = {
  GAMES: KVNamespace;
  DB: D1Database;
  ROOMS: DurableObjectNamespace;
  ASSETS: { fetch: typeof fetch };
  ADDRESS_LIMIT?: RateLimit;
  PLAYER_LIMIT?: RateLimit;
  GAME_SECRET?: string;
  OLD_GAME_SECRETS?: string;
  OPERATOR_KEY?: string;
  OXFORD_APP_ID?: string;
  OXFORD_APP_KEY?: string;
  OXFORD_BASE_URL?: string;
};
