// Times uploads through the built local pipeline: npx tsx bench/uploads.ts [COUNT] [TEMPLATE_FOLDER]
// It needs `npm run build`. The templates are the examples, unless a folder of others is given.
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import type { Connection } from '../cli/remote/connection';
import { mapConcurrently } from '../pipeline/concurrency';
import { median } from './linter/measure';
import { countTargets, millisecondsToResult, millisecondsUntil, put, withServer } from './local/server';

const singleUploads = 21;
const manyFindings = 10_000;

async function uploadsPerSecond(connection: Connection, templates: string[]): Promise<number> {
  const start = performance.now();
  await mapConcurrently([...templates.entries()], ([at, body]) => put(connection, `batch/${at}.yaml`, body), 8);
  const milliseconds = await millisecondsUntil(
    start,
    async () => (await countTargets(connection)) === templates.length,
  );
  return templates.length / (milliseconds / 1000);
}

/** 500 topics, each with properties that do not exist. */
function withManyFindings(): string {
  const Properties = Object.fromEntries(Array.from({ length: manyFindings / 500 }, (_, at) => [`Unknown${at}`, at]));
  const topics = Array.from({ length: 500 }, (_, at) => [`Topic${at}`, { Type: 'AWS::SNS::Topic', Properties }]);
  return JSON.stringify({ Resources: Object.fromEntries(topics) }, null, 2);
}

async function measure(connection: Connection, count: number, samples: string[]): Promise<Record<string, string>> {
  const templates = Array.from({ length: count }, (_, at) => samples[at % samples.length] as string);
  const rate = await uploadsPerSecond(connection, templates);
  const singles: number[] = [];
  for (const [at, body] of templates.slice(0, singleUploads).entries()) {
    singles.push(await millisecondsToResult(connection, `single/${at}.yaml`, body));
  }
  const many = await millisecondsToResult(connection, 'many.json', withManyFindings());
  return {
    [`${count} uploads`]: `${rate.toFixed(1)} a second`,
    'One upload to its result (median)': `${Math.round(median(singles))} ms`,
    [`A template with ${manyFindings} findings`]: `${Math.round(many)} ms`,
  };
}

async function main(count: number, folder: string): Promise<void> {
  const samples = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  console.table((await withServer((connection) => measure(connection, count, samples))).result);
}

main(Number(process.argv[2] ?? 1000), process.argv[3] ?? join(__dirname, '../examples/templates'));
