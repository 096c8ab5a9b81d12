export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const share = (flags) => mean(flags.map(Number));

export const percent = (value) => `${(100 * value).toFixed(1)}%`;
export const times = (value) => `${value.toFixed(2)}×`;
export const ms = (value) => `${value.toFixed(2)} ms`;

export function heading(title) {
  console.log(`\n## ${title}\n\n| Measure | Ours | Baseline | Target | |\n|---|---|---|---|---|`);
}

/** A missed target is reported, and does not fail the run. */
export function row(measure, ours, baseline = "", target = "", met) {
  console.log(
    `| ${measure} | ${ours} | ${baseline} | ${target} | ${met === undefined ? "" : met ? "met" : "MISSED"} |`,
  );
}

export function timeOnce(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * Each workload's slowest case, warm. The workloads take turns and each case counts its median run,
 * so that a slow spell of the machine is not blamed on one of them.
 */
export function slowest(...workloads) {
  const round = () => workloads.map(({ cases, work }) => cases.map((item) => timeOnce(() => work(item))));
  round();
  const rounds = Array.from({ length: 7 }, round);
  return workloads.map(({ cases }, which) =>
    Math.max(...cases.map((_, index) => median(rounds.map((run) => run[which][index])))),
  );
}

export async function timed(request) {
  const start = performance.now();
  const reply = await request();
  return { ...reply, time: performance.now() - start };
}
