import { expect, test } from "vitest";
import { addDays, isDay, phaseOf, puzzleNumber } from "../../worker/common/days";

test.each([
  ["2026-01-01", 1],
  ["2026-12-25", 359],
  ["2028-03-01", 791],
])("%s is puzzle %i", (day, number) => {
  expect(puzzleNumber(day)).toBe(number);
});

test.each([
  ["2026-12-24T09:59:59Z", "future"],
  ["2026-12-24T10:00:00Z", "live"],
  ["2026-12-26T11:59:59Z", "live"],
  ["2026-12-26T12:00:00Z", "past"],
])("at %s, 25 December is %s", (time, phase) => {
  expect(phaseOf("2026-12-25", Date.parse(time))).toBe(phase);
});

test("only real dates are days", () => {
  expect(["2026-02-29", "2026-13-01", "2026-1-1", "25/12/2026", "2028-02-29"].filter(isDay)).toEqual(["2028-02-29"]);
  expect(addDays("2026-12-31", 1)).toBe("2027-01-01");
});
