import type { Value } from '../../../engine/api';

/** By type, its service and the attribute that yields its ARN. */
const arnAttributes = new Map<string, readonly [service: string, attribute: string]>([
  ['AWS::DynamoDB::GlobalTable', ['dynamodb', 'StreamArn']],
  ['AWS::DynamoDB::Table', ['dynamodb', 'StreamArn']],
  ['AWS::Kinesis::Stream', ['kinesis', 'Arn']],
  ['AWS::Kinesis::StreamConsumer', ['kinesis', 'ConsumerARN']],
  ['AWS::Lambda::Function', ['lambda', 'Arn']],
  ['AWS::S3::Bucket', ['s3', 'Arn']],
  ['AWS::Serverless::Function', ['lambda', 'Arn']],
  ['AWS::SQS::Queue', ['sqs', 'Arn']],
]);

const notAnArn = 'none';

/** The service whose ARN a value is, `notAnArn` if it surely is none, or undefined if that cannot be told. */
export function serviceOfArn(value: Value): string | undefined {
  const { target, template } = value;
  const [service, attribute] = arnAttributes.get(template.resources.get(target?.name ?? '')?.type ?? '') ?? [];
  if (target && service) return target.attribute === attribute ? service : target.attribute ? undefined : notAnArn;
  const written = /^arn:(?:\$\{[^}]*\}|[\w-]+):([\w-]+):/.exec(value.text ?? value.sketch)?.[1];
  return written ?? (value.text === undefined ? undefined : notAnArn);
}

/** A test for the ARNs of some services. */
export const isArnOf =
  (...services: readonly string[]) =>
  (value: Value): boolean =>
    services.includes(serviceOfArn(value) ?? '');
