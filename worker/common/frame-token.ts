/** A game in another site's page has no cookie. Its requests carry this header, and so does a reply that changes it. */
export const FRAME_TOKEN = "Frame-Token";

/** The header's value while the frame has no player. */
export const NO_TOKEN = "none";
