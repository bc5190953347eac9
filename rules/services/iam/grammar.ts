import type { Shape } from '../../../engine/api';

const oneOrMany = (item: Shape = {}): Shape => ({
  ...item,
  type: ['string', 'array'],
  items: { ...item, type: ['string'] },
});

const closed = (properties: Shape['properties']): Shape => ({
  type: ['object'],
  properties,
  additionalProperties: false,
});

function conditionShape(): Shape {
  const ordered = ['Equals', 'NotEquals', 'LessThan', 'LessThanEquals', 'GreaterThan', 'GreaterThanEquals'];
  const textual = ['Equals', 'NotEquals', 'Like', 'NotLike'];
  const operators = [
    ...[...textual, 'EqualsIgnoreCase', 'NotEqualsIgnoreCase'].map((test) => `String${test}`),
    ...textual.map((test) => `Arn${test}`),
    ...ordered.flatMap((test) => [`Numeric${test}`, `Date${test}`]),
    ...['Bool', 'BinaryEquals', 'IpAddress', 'NotIpAddress', 'Null'],
  ];
  const anyValues: Shape = { type: ['object'], additionalProperties: oneOrMany() };
  const booleans: Shape = { type: ['object'], additionalProperties: oneOrMany({ enum: [true, false] }) };
  const properties: Record<string, Shape> = {};
  for (const operator of operators) {
    for (const set of ['', 'ForAllValues:', 'ForAnyValue:']) {
      properties[set + operator] = operator === 'Null' ? booleans : anyValues;
      properties[`${set}${operator}IfExists`] = anyValues;
    }
  }
  return closed(properties);
}

const principal: Shape = {
  ...closed({
    AWS: oneOrMany({
      // IAM shows a deleted user or role by its unique id, and still takes that.
      pattern: String.raw`^(\*|\d{12}|A[A-Z0-9]{20}|arn:aws[a-z-]*:(iam|sts)::(\d{12}|cloudfront):.+)$`,
      patternMeaning: "'*', an account id, or the ARN of an account, a role or a user",
    }),
    CanonicalUser: oneOrMany(),
    Federated: oneOrMany(),
    Service: oneOrMany(),
  }),
  type: ['object', 'string'],
  pattern: String.raw`^\*$`,
  patternMeaning: "'*' or a map such as { Service: lambda.amazonaws.com }",
};

const partition = '(aws[a-z-]*|[a-z-]*[*?][a-z*?-]{0,20})';
const account = String.raw`(\d{12}|[\d*?]{0,12}[*?]\d{0,12}|aws|amazon|aws-managed|aws-marketplace|cloudfront)?`;

/** IAM completes an ARN that stops before its account with wildcards. */
export const arnPattern = String.raw`arn:${partition}:[^:]+:[^:]*(:${account}:.+|:\*)?`;

export const arnOrStar = String.raw`^(\*|${arnPattern})$`;

const resourcePattern: Shape = {
  pattern: arnOrStar,
  patternMeaning: "'*' or an ARN such as arn:aws:sqs:us-east-1:123456789012:jobs",
};

export interface Dialect {
  /** IAM's own policies take only unique statement ids, of letters and digits. */
  heldByIam: boolean;
  principal: 'required' | 'forbidden';
  resource: 'required' | 'optional' | 'forbidden';
}

/** The policy language, as one kind of policy speaks it. */
export function policyShape(dialect: Dialect): Shape {
  const pair = (key: string, shape: Shape): Shape['properties'] => ({ [key]: shape, [`Not${key}`]: shape });
  const needed = ['Action'];
  if (dialect.principal === 'required') needed.push('Principal');
  if (dialect.resource === 'required') needed.push('Resource');

  const statement: Shape = {
    ...closed({
      Sid: {
        type: ['string'],
        ...(dialect.heldByIam && { pattern: '^[A-Za-z0-9]*$', patternMeaning: 'letters and digits' }),
      },
      Effect: { type: ['string'], enum: ['Allow', 'Deny'] },
      ...pair('Action', { ...oneOrMany(), minItems: 1 }),
      ...(dialect.principal !== 'forbidden' && pair('Principal', principal)),
      ...(dialect.resource !== 'forbidden' && pair('Resource', oneOrMany(dialect.heldByIam ? resourcePattern : {}))),
      Condition: conditionShape(),
    }),
    required: ['Effect'],
    allOf: needed.map((key) => ({ requiredXor: [key, `Not${key}`] })),
  };
  return {
    ...closed({
      Version: { type: ['string'], enum: ['2012-10-17', '2008-10-17'] },
      Id: { type: ['string'] },
      Statement: { ...statement, type: ['object', 'array'], items: statement },
    }),
    required: ['Statement'],
  };
}
