import { say } from "../../worker/http/say";

export { say };

/** A refusal with its message as a sentence. */
export const inEnglish = (refusal) => refusal && { ...refusal, message: say(refusal.message) };
