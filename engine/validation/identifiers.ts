import type { CallNode } from '../syntax/nodes';
import { targetOf } from '../template/references';
import type { Template } from '../template/template';
import { targetSchema } from '../values/result-schema';
import { formats } from './formats';

/**
 * The kinds of identifier for which a source that the schemas do not mark is taken to be something else, unless it is
 * an attribute whose name has the given word in it.
 */
const wellMarked: ReadonlyMap<string, RegExp> = new Map([
  ['AWS::EC2::Image.Id', /Image|Ami/],
  ['AWS::EC2::SecurityGroup.Id', /Group/],
  ['AWS::EC2::SecurityGroup.Name', /Group/],
  ['AWS::EC2::Subnet.Id', /Subnet/],
  ['AWS::EC2::VPC.Id', /Vpc/i],
  ['AWS::IAM::Role.Arn', /Role(?!Id)/],
  ['AWS::Logs::LogGroup.Name', /LogGroup/],
]);

/** Types whose attributes may hold anything. */
const passesValuesOn =
  /^AWS::(CloudFormation::|SSM::Parameter$|ServiceCatalog::CloudFormationProvisionedProduct$|Serverless::Application$)/;

/** Whether a `Ref` or `Fn::GetAtt` yields another kind of identifier than `wanted`, such as a name for an ARN. */
export function isWrongIdentifier(template: Template, call: CallNode, wanted: string): boolean {
  const target = call.fn === 'Fn::Sub' || !wanted.startsWith('AWS::') ? undefined : targetOf(call);
  const source = target && template.resources.get(target.name);
  if (!target || !source?.schema || !formats.has(wanted)) return false;
  if (!source.type.startsWith('AWS::') || passesValuesOn.test(source.type)) return false;

  const result = targetSchema(template, target);
  const found = [result, ...(result?.anyOf ?? [])].flatMap((schema) => schema?.format ?? []);
  // A bucket or a log group may be named after anything that has a name.
  const takesAnyName = /(Bucket|LogGroup)\.Name$/.test(wanted);
  if (found.length > 0) return !found.some((format) => format === wanted || (takesAnyName && format.endsWith('.Name')));
  return result !== undefined && wellMarked.get(wanted)?.test(target.attribute ?? '') === false;
}
