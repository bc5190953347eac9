// biome-ignore lint/suspicious/noExplicitAny: any part of a template
export type Json = any;

export interface TemplateJson {
  Resources: Record<string, { Type: string; Properties?: Json; Metadata?: Json; [attribute: string]: Json }>;
  [section: string]: Json;
}

/** What `Ref` gives, by logical id or pseudo parameter. */
export type Refs = Record<string, string>;

export const resourcesOf = (template: TemplateJson, type: string): [string, Json][] =>
  Object.entries(template.Resources)
    .filter(([, { Type }]) => Type === type)
    .map(([logicalId, { Properties }]) => [logicalId, Properties]);

/** The properties of the function that runs functions/ENTRY.ts. */
export function functionOf(template: TemplateJson, entry: string): Json {
  const found = resourcesOf(template, 'AWS::Lambda::Function').find(
    ([, { Environment }]) => Environment?.Variables.POWERTOOLS_SERVICE_NAME === `cfn-scan-${entry}`,
  );
  if (!found) throw new Error(`The template has no function for functions/${entry}.ts`);
  return found[1];
}

const arnsBy: Record<string, (ref: string) => string> = {
  'AWS::S3::Bucket': (name) => `arn:aws:s3:::${name}`,
  'AWS::DynamoDB::Table': (name) => `arn:aws:dynamodb:*:*:table/${name}`,
  'AWS::SQS::Queue': (url) => `arn:aws:sqs:*:*:${url.split('/').at(-1)}`,
};

/** Evaluates the functions that CDK writes. A reference that `refs` lacks becomes its own name. */
export function resolve(template: TemplateJson, refs: Refs, value: Json): Json {
  const inner = (part: Json): Json => resolve(template, refs, part);
  if (Array.isArray(value)) return value.map(inner);
  if (typeof value !== 'object' || value === null) return value;
  if (value.Ref) return refs[value.Ref] ?? value.Ref;
  if (value['Fn::Join']) return inner(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
  if (value['Fn::Equals']) return new Set(inner(value['Fn::Equals'])).size === 1;
  if (value['Fn::Or']) return inner(value['Fn::Or']).includes(true);
  if (value['Fn::If']) {
    const [condition, whenTrue, whenFalse] = value['Fn::If'];
    return inner(inner(template.Conditions[condition]) ? whenTrue : whenFalse);
  }
  if (value['Fn::GetAtt']) {
    const [logicalId, attribute] = value['Fn::GetAtt'];
    const arnOf = attribute === 'Arn' && arnsBy[template.Resources[logicalId]?.Type as string];
    return arnOf ? arnOf(inner({ Ref: logicalId })) : `${logicalId}.${attribute}`;
  }
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
}
