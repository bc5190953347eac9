import { type Problem, type Query, quote, type Value } from '../../../engine/api';
import { writtenAt } from '../../../engine/syntax/nodes';
import { namedResources, policyHolders, policyStatements } from '../../iam/documents';
import { arnOrStar } from './grammar';

const holders = policyHolders('identity');
const arn = new RegExp(arnOrStar, 's');
const fieldsBeforeResource = 5;

const advice = 'Write arn:PARTITION:SERVICE:REGION:ACCOUNT:RESOURCE, where the account has 12 digits or is empty.';

const samples = new Map([
  ['AWS::Partition', 'aws'],
  ['AWS::Region', 'us-east-1'],
  ['AWS::AccountId', '123456789012'],
]);

/** Whether it is no ARN, whatever its unknown parts come to. */
function isMalformed({ sketch, template }: Value): boolean {
  const sampleOf = (placeholder: string, name: string): string =>
    samples.get(name) ?? (template.resources.get(name)?.type === 'AWS::S3::Bucket' ? 'bucket' : placeholder);
  const text = sketch.replace(/\$\{([\w:]+)\}/g, sampleOf);
  const unknownAt = text.indexOf('${');
  const isLaidOut = unknownAt < 0 || text.slice(0, unknownAt).split(':').length > fieldsBeforeResource;
  return isLaidOut && !text.includes('{{resolve:') && !arn.test(text);
}

/** The resources of identity policies that `Fn::Sub` or `Fn::Join` builds into something other than an ARN. */
export function malformedBuiltArns(query: Query): Problem[] {
  const statements = query.resources(...holders).flatMap((holder) => policyStatements(holder, 'identity'));
  return namedResources(statements)
    .filter((resource) => /^Fn::(Sub|Join)$/.test(writtenAt(resource.node)?.fn ?? '') && isMalformed(resource))
    .problems(({ sketch }) => `${quote(sketch)} is no ARN. ${advice}`);
}
