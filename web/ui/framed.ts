/** What follows /embed/ in the address: a mode, or a daily's code. */
export const EMBEDDED = /^\/embed\/([^/]*)/.exec(location.pathname)?.[1]!.toLowerCase();

/** Whether this is the page for other sites to frame. Whatever else got into a frame would have no cookie either. */
export const IS_FRAME = EMBEDDED !== undefined || self !== top;

/** A frame leaves the focus alone while its player is in the page around it. */
export const mayTakeFocus = (): boolean => !IS_FRAME || document.hasFocus();
