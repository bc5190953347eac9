import { toResourceSchema } from './link';
import { PackReader } from './pack-reader';
import type { ProviderSchema } from './provider-layout';
import type { ResourceSchema, SchemaSource } from './schema';

/** One of a type's schemas, and the regions that have it. */
interface Variant {
  regions: ReadonlySet<string>;
  key: string;
  schema?: ResourceSchema;
}

const pack = new PackReader('resources');
const variantsByType = new Map<string, Variant[]>();
let typeNames: string[] | undefined;

function variantOf(typeName: string, region: string): Variant | undefined {
  let variants = variantsByType.get(typeName);
  if (variants === undefined) {
    variants = pack
      .read<string[][]>(`regions ${typeName}`)
      ?.map((regions, n) => ({ regions: new Set(regions), key: `${n} ${typeName}` }));
    if (variants) variantsByType.set(typeName, variants);
  }
  return variants?.find(({ regions }) => regions.has(region));
}

/** A fresh copy of a type's schema in the provider layout, to patch and hand to `fromProviderSchema`. */
export function providerSchemaOf(typeName: string, region: string): ProviderSchema | undefined {
  const variant = variantOf(typeName, region);
  return variant && pack.read(variant.key);
}

/** AWS's resource types and SAM's, read from the pack one at a time. */
export const awsSchemas: SchemaSource = {
  schemaOf(typeName: string, region: string): ResourceSchema | undefined {
    const variant = variantOf(typeName, region);
    if (variant) variant.schema ??= toResourceSchema(pack.read(variant.key) as ProviderSchema);
    return variant?.schema;
  },

  typeNames(): readonly string[] {
    typeNames ??= pack.read('types') as string[];
    return typeNames;
  },
};
