import type { GameRecord } from "../match/record";
import type { Services } from "../services/services";
import { copyToKv } from "./kv-copies";
import type { Referee, Ruling } from "./referee";

/** For unranked play. A state's signature is its proof, so every step counts, and its player can rewind, which harms nobody. */
export function signedReferee(services: Services): Referee {
  async function keep(record: GameRecord): Promise<Ruling> {
    copyToKv(services, record);
    return { record };
  }
  return { begin: keep, submit: (_, after) => keep(after), current: async (record) => ({ record }) };
}
