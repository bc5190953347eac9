import type { ResourceSchema, Schema } from '../schemas/schema';
import type { FunctionName } from '../syntax/intrinsics';
import type { CallNode } from '../syntax/nodes';
import type { DeclaredResource } from '../template/declared-resource';
import type { Parameter } from '../template/parameter';
import { splitTarget, type Target, targetOf } from '../template/references';
import type { Template } from '../template/template';
import { isParameterType } from './parameter-types';

const text: Schema = { type: ['string'] };
const textList: Schema = { type: ['array'], items: text };

const fixedResults: Partial<Record<FunctionName, Schema>> = {
  'Fn::Base64': text,
  'Fn::Cidr': textList,
  'Fn::FindInMap': { type: ['string', 'array'] },
  'Fn::GetAZs': textList,
  'Fn::GetStackOutput': text,
  'Fn::ImportValue': text,
  'Fn::Join': text,
  'Fn::Length': { type: ['integer'] },
  'Fn::Split': textList,
  'Fn::Sub': text,
  'Fn::ToJsonString': text,
};

/** The shape of what a call yields, as far as that is known without its value. */
export function resultSchema(template: Template, call: CallNode): Schema | undefined {
  if (call.fn !== 'Ref' && call.fn !== 'Fn::GetAtt') return fixedResults[call.fn];
  const target = targetOf(call);
  return target && targetSchema(template, target);
}

/** SAM names some of what it generates with a dot, so `Worker.Alias` may be a resource and not an attribute. */
export function resolveTarget({ expansion }: Template, target: Target): Target {
  if (expansion.generated.size === 0 || !target.attribute) return target;
  const { name: part, attribute } = splitTarget(target.attribute);
  const name = `${target.name}.${part}`;
  return expansion.generated.has(name) ? { name, attribute } : target;
}

export function targetSchema(template: Template, target: Target): Schema | undefined {
  const { name, attribute } = resolveTarget(template, target);
  const resource = template.resources.get(name);
  if (attribute === null) return undefined;
  if (attribute !== undefined) {
    return resource?.schema && !resource.isCustom ? attributeSchema(resource.schema, attribute) : undefined;
  }
  const parameter = template.parameters.get(name);
  // A module's parameters take whatever its user passes.
  if (parameter) return template.context.module ? undefined : parameterSchema(parameter);
  if (resource) return resource.isModule ? undefined : { type: text.type, format: refFormat(resource) };
  if (name === 'AWS::NotificationARNs') return textList;
  return name.startsWith('AWS::') && name !== 'AWS::NoValue' ? text : undefined;
}

/** A type that does not exist yields nothing which fits anywhere. */
function parameterSchema({ type, isList }: Parameter): Schema | undefined {
  if (type === '') return undefined;
  return isParameterType(type) ? (isList ? textList : text) : { type: [] };
}

function refFormat({ type, node, schema }: DeclaredResource): string | undefined {
  if (type !== 'AWS::EC2::SecurityGroup') return schema?.ref.format;
  // A group that names no VPC goes by its name.
  return node.get('Properties')?.get('VpcId') ? 'AWS::EC2::SecurityGroup.Id' : 'AWS::EC2::SecurityGroup.Name';
}

export function attributeSchema(
  { attributes, attributePatterns = {} }: ResourceSchema,
  name: string,
): Schema | undefined {
  if (Object.hasOwn(attributes, name)) return attributes[name];
  return Object.entries(attributePatterns).find(([pattern]) => new RegExp(pattern, 'u').test(name))?.[1];
}
