import { t } from "./t";

/** What index.html says when the catalogue or the code does not come, or a frame has no storage. The build writes it there in every language. */
export const NOT_LOADED = [
  t("This could not be fetched. Check your connection."),
  t("Try again"),
  t("This browser does not let the game keep your progress inside another page."),
  t("Play in a new tab"),
];
