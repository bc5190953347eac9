import { toResourceSchema } from './link';
import { PackReader } from './pack-reader';
import type { ProviderSchema } from './provider-layout';
import type { ResourceSchema, SchemaSource } from './schema';

/** One of a type's schemas, which several regions may share. */
interface Variant {
  key: string;
  schema: ResourceSchema | undefined;
}

const pack = new PackReader('resources');
const variantsByType = new Map<string, Map<string, Variant>>();
let typeNames: string[] | undefined;

const variantOf = (typeName: string, region: string): Variant | undefined =>
  (variantsByType.get(typeName) ?? readVariants(typeName))?.get(region);

function readVariants(typeName: string): Map<string, Variant> | undefined {
  const groups = pack.read<string[][]>(`regions ${typeName}`);
  if (!groups) return undefined;
  const byRegion = new Map<string, Variant>();
  for (const [index, regions] of groups.entries()) {
    const variant = { key: `${index} ${typeName}`, schema: undefined };
    for (const region of regions) byRegion.set(region, variant);
  }
  variantsByType.set(typeName, byRegion);
  return byRegion;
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
