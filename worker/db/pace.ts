/** A day's arrivals are cleared in this many hourly runs. */
const RUNS = 20;

/**
 * How many things an hourly run clears. `least` keeps a backlog within a fifth of the free plan's writes, and a site
 * where more than that fall due in a day goes as fast as it must, so that nothing piles up.
 */
export const paceFor = (dueTomorrow: number, least: number): number => Math.max(least, Math.ceil(dueTomorrow / RUNS));
