import catalogues from "../../dist/text/messages.js";
import type { Message } from "../common/message";

export const speaks = (language: string): boolean => Object.hasOwn(catalogues, language);

export function say({ id, values = {} }: Message, language = "en"): string {
  const said = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? say(value, language) : value,
  ]);
  return catalogues[language]![id]?.(Object.fromEntries(said)) ?? id;
}
