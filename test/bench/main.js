import { cpus } from "node:os";

const SECTIONS = [
  "strength",
  "speed",
  "review",
  "server",
  "cpu",
  "scale",
  "cron",
  "rooms",
  "lesson",
  "page",
  "languages",
  "memory",
];

const asked = process.argv.slice(2);
if (asked.some((name) => !SECTIONS.includes(name))) {
  console.error(`Usage: npm run bench -- [${SECTIONS.join("] [")}]`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : SECTIONS) await (await import(`./${name}.js`)).default();
