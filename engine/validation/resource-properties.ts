import { groupBy } from '../groups';
import type { ResourceSchema } from '../schemas/schema';
import { standIn } from '../syntax/copy';
import { MapNode } from '../syntax/nodes';
import type { DeclaredResource } from '../template/declared-resource';
import type { Template } from '../template/template';
import { listOf } from '../text/wording';
import type { Keyword, Violation } from './shape';
import { Walk } from './walk';

/** The one walk of every resource's properties beside its schema, by keyword. */
export const propertyViolations = (template: Template): ReadonlyMap<Keyword, Violation[]> =>
  template.derive(walkUsually);

export const breaksSchemas = (template: Template): boolean => propertyViolations(template).size > 0;

/** The scalars that CloudFormation would have to convert. It takes a second walk. */
export const propertyCoercions = (template: Template): readonly Violation[] =>
  walkResources(template, 'strict').get('coercion') ?? [];

const walkUsually = (template: Template): Map<Keyword, Violation[]> => walkResources(template, 'usual');

function walkResources(template: Template, mode: Walk['mode']): Map<Keyword, Violation[]> {
  const violations = [...template.resources.values()].flatMap((resource) => walkResource(template, resource, mode));
  return groupBy(violations, ({ keyword }) => keyword);
}

function walkResource(template: Template, resource: DeclaredResource, mode: Walk['mode']): Violation[] {
  const { node, when } = resource;
  const written = node.get('Properties');
  if (!when || (written ? written.kind !== 'map' : template.expansion.open.has(node))) return [];
  const properties = written ?? standIn(new MapNode(node.source, node.start, node.end), node);

  const { regions, schemas } = template.context;
  const type = resource.isCustom ? 'AWS::CloudFormation::CustomResource' : resource.type;
  const violationsOf = (schema: ResourceSchema | undefined): Violation[] => {
    const walk = new Walk(template, mode);
    if (schema) walk.check(properties, schema.properties, when);
    return walk.violations;
  };
  if (regions.length === 1) return violationsOf(schemas.schemaOf(type, regions[0]));

  const regionsBySchema = groupBy(regions, (region) => schemas.schemaOf(type, region));
  regionsBySchema.delete(undefined);
  const found = [...regionsBySchema].flatMap(([schema, inRegions]) =>
    violationsOf(schema).map((violation) => ({ violation, inRegions })),
  );
  return regionsBySchema.size > 1
    ? mergeRegions(found, [...regionsBySchema.values()].flat().length)
    : found.map(({ violation }) => violation);
}

interface RegionalViolation {
  violation: Violation;
  inRegions: string[];
}

/** Reports each violation once, and names its regions unless it holds in all. */
function mergeRegions(found: RegionalViolation[], regionCount: number): Violation[] {
  const alike = groupBy(found, ({ violation }) =>
    [violation.keyword, violation.node.path, violation.missing, violation.when.describe()].join(),
  );
  return [...alike.values()].map((group) => {
    const { violation } = group[0] as RegionalViolation;
    const regions = new Set(group.flatMap(({ inRegions }) => inRegions));
    if (regions.size === regionCount) return violation;
    return { ...violation, message: `${violation.message} This holds in ${listOf(regions, 'and')}.` };
  });
}
