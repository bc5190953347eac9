import { groupBy } from '../groups';
import { expanded, nodesOf, type ProviderSchema, pathOf, type SchemaNode } from './provider-layout';
import type { ResourceSchema, Schema } from './schema';

/** Replaces each `$ref` by its target's keywords, in place. */
export function linkReferences(root: SchemaNode): void {
  for (const node of nodesOf(root)) {
    if (node.$ref === undefined) continue;
    Object.assign(node, expanded(root, node));
    delete node.$ref;
  }
}

/** Turns a normalised provider schema, which it consumes, into the form that the engine walks. */
export function toResourceSchema(provider: ProviderSchema): ResourceSchema {
  linkReferences(provider);
  const {
    typeName,
    primaryIdentifier = [],
    readOnlyProperties = [],
    createOnlyProperties = [],
    writeOnlyProperties: _writeOnly,
    definitions: _definitions,
    tagging,
    attributes = {},
    attributePatterns,
    ref = { type: ['string'] },
    stateful,
    lifecycle,
    ...shape
  } = provider;
  const isGenerated = primaryIdentifier.some((pointer) => readOnlyProperties.includes(pointer));
  return {
    typeName,
    properties: withReadOnly({ type: ['object'], ...shape }, readOnlyProperties.map(pathOf)) as Schema,
    attributes: attributes as Record<string, Schema>,
    attributePatterns: attributePatterns as Record<string, Schema> | undefined,
    ref: ref as Schema,
    primaryIdentifier: isGenerated ? [] : primaryIdentifier.map(dotted),
    createOnly: createOnlyProperties.map(dotted),
    tagProperty: tagging?.tagProperty && dotted(tagging.tagProperty),
    stateful,
    lifecycle,
  };
}

/** Copies each node on the paths, since other properties may share its definition and be settable. */
function withReadOnly(node: SchemaNode, paths: readonly string[][]): SchemaNode {
  const marked: SchemaNode = { ...node };
  if (paths.length > 0 && node.properties) marked.properties = { ...node.properties };
  for (const [step, alike] of groupBy(paths, (path) => path[0])) {
    const rests = alike.map((path) => path.slice(1));
    const property = step === undefined ? undefined : marked.properties?.[step];
    if (step === undefined) marked.readOnly = true;
    else if (step === '*' && node.items) marked.items = withReadOnly(node.items, rests);
    else if (property && marked.properties) marked.properties[step] = withReadOnly(property, rests);
  }
  return marked;
}

function dotted(pointer: string): string {
  return pathOf(pointer).join('.');
}
