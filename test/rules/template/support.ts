import * as templateRules from '../../../rules/template';
import { type RuleCases, testRule } from '../../../rules/testing';

export const ruleWithId = (id: string) => {
  const rule = Object.values(templateRules).find((candidate) => candidate.id === id);
  if (!rule) throw new Error(`No rule has the id ${id}`);
  return rule;
};

/** Cases for one rule, whose inputs are the pieces of YAML that `build` puts into a template. */
export const cases = (id: string, build: (input: string) => string, table: RuleCases<string>) =>
  testRule(ruleWithId(id), build, table);

const declarations = `
Parameters:
  Stage: { Type: String, AllowedValues: [dev, prod] }
  Name: { Type: String }
  Names: { Type: CommaDelimitedList }
  Hidden: { Type: String, NoEcho: true }
Mappings:
  Tiers:
    dev: { Label: small, Delay: 5 }
    gold: { Label: large, Delay: 5000 }
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
  IsDev: !Equals [!Ref Stage, dev]`;

/** `It` is the resource under test, beside a queue and a queue that exists only in production. */
export const entry = (definition: string, sections = '') => `${declarations}
${sections}
Resources:
  Inbox: { Type: AWS::SQS::Queue }
  ProdInbox: { Type: AWS::SQS::Queue, Condition: IsProd }
  It: { ${definition} }`;

export const propertiesOf = (type: string, sections?: string) => (properties: string) =>
  entry(`Type: ${type}, Properties: { ${properties} }`, sections);

export const queue = propertiesOf('AWS::SQS::Queue');

export const text = (value: string) => propertiesOf('AWS::SNS::Topic')(`DisplayName: ${value}`);

export const beside = (keys: string) => entry(`Type: AWS::SNS::Topic, ${keys}`);

export const output = (settings: string) => entry('Type: AWS::SNS::Topic', `Outputs:\n  Out: { ${settings} }`);

export const sections = (yaml: string) => `${yaml}\nResources:\n  Inbox: { Type: AWS::SQS::Queue }`;

export const whole = (yaml: string) => yaml;

export const extended = (value: string) =>
  propertiesOf('AWS::SNS::Topic', 'Transform: AWS::LanguageExtensions')(`DisplayName: ${value}`);

export const fromCdk = (build: (input: string) => string) => (input: string) =>
  `${build(input)}\n  CDKMetadata: { Type: AWS::CDK::Metadata }`;
