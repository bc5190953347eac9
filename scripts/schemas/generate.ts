import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { version as serviceSpecVersion } from '@aws-cdk/aws-service-spec/package.json';
import { packFolder } from '../../engine/schemas/pack-reader';
import { awsRegions } from '../../engine/schemas/regions';
import { ApiModels } from './api-models';
import { factRecords } from './facts';
import { lambdaRuntimes } from './lambda-runtimes';
import { writePack } from './pack-writer';
import { mainVariant, resourceTypes, type Variant } from './resource-types';
import { SamTypes } from './sam-types';
import { readJson, readProviderSet, readPythonData } from './sources';

const { values: options } = parseArgs({
  options: {
    python: { type: 'string', default: 'python3' },
    providers: { type: 'string' },
    out: { type: 'string', default: packFolder },
  },
});

function* resourceRecords(types: ReadonlyMap<string, Variant[]>): Generator<[string, unknown]> {
  yield ['types', [...types.keys()].sort()];
  for (const [typeName, variants] of types) {
    yield [`regions ${typeName}`, variants.map(({ regions }) => regions)];
    for (const [n, { schema }] of variants.entries()) yield [`${n} ${typeName}`, schema];
  }
}

function policyTemplates(path: string): Record<string, string[]> {
  const { Templates } = readJson<{ Templates: Record<string, { Parameters: object }> }>(path);
  return Object.fromEntries(Object.entries(Templates).map(([name, { Parameters }]) => [name, Object.keys(Parameters)]));
}

const python = readPythonData(options.python);
const api = new ApiModels(python.botocoreData);
const providers = readProviderSet(options.providers ?? join(python.cfnLintData, 'schemas'));
const types = resourceTypes(providers, python, api);
const sam = new SamTypes(python.samSchema, (typeName) => {
  const variants = types.get(typeName);
  return variants && mainVariant(variants).schema;
});
for (const schema of sam.resourceTypes()) types.set(schema.typeName, [{ schema, regions: [...awsRegions] }]);

mkdirSync(options.out, { recursive: true });
writePack(options.out, 'resources', new Map(resourceRecords(types)));
writePack(
  options.out,
  'facts',
  new Map([
    ...factRecords(python, api),
    ['lambda runtimes', lambdaRuntimes(python.cfnLintData)],
    ['sam globals', sam.globals()],
    ['sam policy templates', policyTemplates(python.samPolicyTemplates)],
  ]),
);
const versions = { ...python.versions, '@aws-cdk/aws-service-spec': serviceSpecVersion, providers: providers.digest };
writeFileSync(join(options.out, 'sources.json'), `${JSON.stringify(versions, undefined, 2)}\n`);
console.log(`Wrote ${types.size} resource types to ${options.out}`);
