import { loadForTab, storeForTab } from "../../ui/storage";

const KEY = "last-room";

/** The code of the room that this tab was last in, or nothing. */
export const lastRoom = (): string => loadForTab(KEY);

export const noteRoom = (code: string): void => storeForTab(KEY, code);
