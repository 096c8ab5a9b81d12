/** A reason and its values. It becomes a sentence only on the way out, in the reader's language. */
export type Message = { id: string; values?: Record<string, string | number | Message> };

/** `id` is the message's English in ICU MessageFormat, under which the catalogues in web/text list it. */
export const msg = (id: string, values?: Message["values"]): Message => ({ id, values });
