/** A score in brief: X for a loss, and a star for a strict game. */
export const scoreText = (
  { won, score, strict }: { won: boolean; score: number; strict: string },
  outOf = "",
): string => `${won ? score : "X"}${outOf}${strict === "off" ? "" : "*"}`;
