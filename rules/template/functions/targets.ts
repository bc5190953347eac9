import { didYouMean, type Problem, quote, suggestChoice, type Template } from '../../../engine/api';
import { pseudoParameters } from '../../../engine/syntax/intrinsics';
import type { Target } from '../../../engine/template/references';
import type { Reference } from '../../../engine/template/usage';
import { describeTypes } from '../../../engine/validation/types';
import { attributeSchema, resolveTarget, targetSchema } from '../../../engine/values/result-schema';

/** Checks that what a `Ref`, `Fn::GetAtt` or placeholder names exists. */
export function checkReference(template: Template, reference: Reference): Problem | undefined {
  const { argument, name: fn, section } = reference.call;
  const { name, attribute } = resolveTarget(template, reference);
  const namePlace = (fn === 'Fn::GetAtt' && argument.get(0)) || argument;
  if (name === '' && fn === 'Fn::Sub') return undefined;
  if (lacksType(template, name)) return { node: namePlace, message: describeUntyped(name) };
  if (attribute !== undefined && !template.mayHaveResource(name)) {
    return { node: namePlace, message: describeMissingResource(template, name) };
  }
  if (attribute === undefined && !template.mayResolve(name)) {
    return { node: namePlace, message: describeMissingName(template, name, fn === 'Fn::Sub') };
  }
  if ((section === 'Conditions' || section === 'Rules') && isResource(template, name)) {
    return { node: namePlace, message: `${section} are worked out before the resource ${quote(name)} exists.` };
  }
  const message = attribute ? describeMissingAttribute(template, name, attribute) : undefined;
  if (message) return { node: (fn === 'Fn::GetAtt' && argument.get(1)) || namePlace, message };
  return fn === 'Fn::Sub' || (attribute && section === 'Outputs') ? checkYieldsText(template, reference) : undefined;
}

/** A placeholder takes no list, and an output no attribute that is a number or a boolean either. */
function checkYieldsText(template: Template, reference: Reference): Problem | undefined {
  const { argument: node, name: fn, section } = reference.call;
  const types = targetSchema(template, reference)?.type;
  if (!types || types.includes('string')) return undefined;
  if (types.length === 0) {
    return { node, message: `${quote(reference.name)} cannot be used until its 'Type' is mended.` };
  }
  const isScalar = types.some((type) => type !== 'array' && type !== 'object');
  if (isScalar ? section !== 'Outputs' : fn !== 'Fn::Sub') return undefined;
  const advice = types.includes('array') ? ' Join it, or select one item.' : '';
  return {
    node,
    message: `A string is needed here, but ${quote(dotted(reference))} yields ${describeTypes(types)}.${advice}`,
  };
}

/** Whether a name is declared without a `Type`, so that nothing can be made of it. */
export function lacksType({ parameters, resources, expansion }: Template, name: string): boolean {
  const node = (parameters.get(name) ?? resources.get(name))?.node;
  const type = node?.get('Type');
  if (!node || (type?.kind === 'scalar' && typeof type.value === 'string' && type.value !== '')) return false;
  return !expansion.open.has(node) && !expansion.mayRewrite(node);
}

export const describeUntyped = (name: string): string =>
  `${quote(name)} cannot be used until it has a 'Type' that names a type.`;

export const isResource = (template: Template, name: string): boolean =>
  template.resources.has(name) && !template.parameters.has(name);

const dotted = ({ name, attribute }: Target): string => (attribute ? `${name}.${attribute}` : name);

const resourceNames = ({ resources, expansion }: Template): string[] => [
  ...resources.keys(),
  ...expansion.generated.keys(),
];

const referableNames = (template: Template): string[] => [
  ...template.parameters.keys(),
  ...template.derive(resourceNames),
  ...pseudoParameters,
];

function describeMissingResource(template: Template, name: string): string {
  if (template.parameters.has(name)) return `${quote(name)} is a parameter, so it has no attributes. Use Ref.`;
  return `There is no resource ${quote(name)}.${didYouMean(name, template.derive(resourceNames))}`;
}

function describeMissingName(template: Template, name: string, isPlaceholder: boolean): string {
  const [owner = ''] = name.split('.');
  const advice =
    (template.resources.has(owner) ? ' Use Fn::GetAtt for an attribute.' : '') ||
    didYouMean(name, template.derive(referableNames)) ||
    (isPlaceholder ? ' To keep a placeholder as text, start it with ${!.' : '');
  return `There is no parameter or resource ${quote(name)}.${advice}`;
}

function describeMissingAttribute(template: Template, name: string, attribute: string): string | undefined {
  const resource = template.resources.get(name);
  const schema = resource ? resource.schema : template.schemaOf(template.expansion.generated.get(name) ?? '');
  if (!schema || resource?.isModule || attributeSchema(schema, attribute)) return undefined;
  const isNestedStack = attributeSchema(schema, `Outputs.${attribute}`) !== undefined;
  const advice = isNestedStack
    ? ` Name an output, as in ${quote(`Outputs.${attribute.split('.').at(-1)}`)}.`
    : suggestChoice(attribute, Object.keys(schema.attributes)) || ' It has none, so use Ref.';
  return `${schema.typeName} has no attribute ${quote(attribute)}.${advice}`;
}
