import { t } from "./t";

/** What index.html says when the catalogue or the code does not come. The build writes it there in every language. */
export const NOT_LOADED = [t("This could not be fetched. Check your connection."), t("Try again")];
