import { defineTemplateRule, type Node, type Problem, quote, suggestChoice, type Template } from '../../../engine/api';
import { isSubText } from '../../../engine/template/substitutions';
import type { Text } from '../../../engine/template/usage';
import { resource, topicNamed, withSections } from '../examples';
import { takesSecureString } from '../parameters/secret-properties';
import { keyOf, propertyOf } from '../places';

const services = ['ssm', 'ssm-secure', 'secretsmanager'];

/** The description of the template, a parameter or an output, which may show a reference as an example. */
const isProse = (node: Node): boolean =>
  (node.key === 'Description' || node.key === 'ConstraintDescription') && node.path.length <= 3;

const findBracedStrings = ({ strings }: Template): Text[] =>
  strings.filter(({ text, node }) => text.includes('{{') && !isProse(node));

const findDynamicStrings = (template: Template): Text[] =>
  template.derive(findBracedStrings).filter(({ text }) => text.includes('{{resolve:'));

const hasDoubleBraces = (template: Template): boolean => template.derive(findBracedStrings).length > 0;

/** The strings that use a service. A mapping's value is judged where it is used. */
const usesOf = (template: Template, service: string): Text[] =>
  template
    .derive(findDynamicStrings)
    .filter(({ text, section }) => text.includes(`{{resolve:${service}:`) && section !== 'Mappings');

const problemsAt = (uses: readonly Text[], message: string): Problem[] => uses.map(({ node }) => ({ node, message }));

const isInProperties = ({ node, section }: Text): boolean =>
  section === 'Globals' || section === 'Parameters' || (section === 'Resources' && node.path[2] === 'Properties');

const filled = '\u0000';

function describeFault(reference: string): string | undefined {
  const [service = '', ...fields] = reference.split(':');
  if (service.includes(filled)) return undefined;
  if (!services.includes(service)) return `There is no service ${quote(service)}.${suggestChoice(service, services)}`;
  const isSecret = service === 'secretsmanager';
  const nameLength = fields[0] === 'arn' && !reference.includes(filled) ? (isSecret ? 7 : 6) : 1;
  if (!fields[nameLength - 1]) return `It must name a ${isSecret ? 'secret' : 'parameter'} after '${service}:'.`;
  // A placeholder may stand for any number of an ARN's fields.
  if (fields[0] === 'arn' && nameLength === 1) return undefined;
  const [first = '', ...rest] = fields.slice(nameLength);
  if (first.includes(filled)) return undefined;
  if (!isSecret) {
    return /^\d*$/.test(first) && rest.length === 0 ? undefined : 'Only a version number may follow the name.';
  }
  if (first !== '' && first !== 'SecretString') return "The field after the secret must be 'SecretString' or empty.";
  return rest.length > 3 ? "Only a key, a stage and a version id may follow 'SecretString'." : undefined;
}

function referencesIn(node: Node, text: string): string[] {
  const plain = isSubText(node) ? text.replace(/\$\{[^${}]*\}/g, filled) : text;
  return [...plain.matchAll(/\{\{resolve:([^{}]*)\}\}/g)].map(([, reference = '']) => reference);
}

export const dynamicReferencesAreWellFormed = defineTemplateRule({
  id: 'E1050',
  summary: 'A dynamic reference must have the form that its service takes',
  why: 'CloudFormation rejects an unknown service, and fields in the wrong place.',
  examples: { bad: topicNamed('"{{resolve:ssm:title:latest}}"'), good: topicNamed('"{{resolve:ssm:title:3}}"') },
  precondition: hasDoubleBraces,
  *check(template) {
    for (const { node, text } of template.derive(findDynamicStrings)) {
      for (const fault of referencesIn(node, text).flatMap((reference) => describeFault(reference) ?? [])) {
        yield { node, message: `The dynamic reference is malformed. ${fault}` };
      }
    }
  },
});

export const secureStringsAreSupported = defineTemplateRule({
  id: 'E1027',
  summary: 'An ssm-secure reference may stand only in the few password properties that support it',
  why: 'CloudFormation rejects it anywhere else.',
  remedy: 'Use a secretsmanager reference, which works in any property.',
  examples: {
    bad: topicNamed('"{{resolve:ssm-secure:title}}"'),
    good: resource('AWS::IAM::User', 'LoginProfile: { Password: "{{resolve:ssm-secure:first-password}}" }'),
  },
  precondition: hasDoubleBraces,
  check: (template) =>
    problemsAt(
      usesOf(template, 'ssm-secure').filter(
        ({ node, section }) => section !== 'Globals' && !takesSecureString(propertyOf(template, node)),
      ),
      'CloudFormation does not look up ssm-secure references here. Use Secrets Manager, or read the parameter at run time.',
    ),
});

export const secretsAreInProperties = defineTemplateRule({
  id: 'E1051',
  summary: "A secretsmanager reference may stand only in a resource's properties",
  why: 'Anywhere else it is not looked up, since the secret would be shown.',
  examples: {
    bad: withSections('Outputs:\n  Password:\n    Value: "{{resolve:secretsmanager:db}}"'),
    good: resource('AWS::IAM::User', 'LoginProfile: { Password: "{{resolve:secretsmanager:db}}" }'),
  },
  precondition: hasDoubleBraces,
  check: (template) =>
    problemsAt(
      usesOf(template, 'secretsmanager').filter((use) => !isInProperties(use)),
      "CloudFormation looks up a secret only in a resource's properties. Pass the secret's ARN instead.",
    ),
});

export const parametersAreLookedUpInTime = defineTemplateRule({
  id: 'E1052',
  summary: "An ssm reference may stand only in properties, a resource's metadata, a parameter or an output's value",
  why: 'Conditions and the other parts are worked out before dynamic references are looked up.',
  remedy: 'Use a parameter of the type AWS::SSM::Parameter::Value<String>.',
  examples: {
    bad: withSections('Conditions:\n  IsProd: !Equals ["{{resolve:ssm:stage}}", prod]'),
    good: topicNamed('"{{resolve:ssm:stage}}"'),
  },
  precondition: hasDoubleBraces,
  check: (template) =>
    problemsAt(
      usesOf(template, 'ssm').filter(
        (use) => !isInProperties(use) && !['Metadata', 'Value'].includes(String(use.node.path[2])),
      ),
      'CloudFormation does not look up ssm references here. Use a parameter of type AWS::SSM::Parameter::Value<String>.',
    ),
});

export const secretArnsAreNotLookedUp = defineTemplateRule({
  id: 'W1051',
  summary: "A property that takes a secret's ARN should not be given the secret's value",
  why: 'The reference yields the secret itself, which is no ARN and may then show in logs.',
  examples: {
    bad: resource('AWS::RDS::DBProxy', 'Auth: [{ SecretArn: "{{resolve:secretsmanager:db}}" }]'),
    good: resource('AWS::RDS::DBProxy', 'Auth: [{ SecretArn: !ImportValue db-secret-arn }]'),
  },
  precondition: hasDoubleBraces,
  check: (template) =>
    problemsAt(
      usesOf(template, 'secretsmanager').filter(({ node }) =>
        /secret(sManager)?(Secret)?Arn$|^SecretsManager\w*SecretId$/i.test(
          String(keyOf(node.key === 'Fn::Sub' && node.parent ? node.parent : node)),
        ),
      ),
      "This property takes a secret's ARN, and the reference yields the secret's value.",
    ),
});

export const dynamicReferencesHaveNoGap = defineTemplateRule({
  id: 'W1053',
  summary: "A dynamic reference should have no space between '{{' and 'resolve'",
  why: 'With a space it is plain text, and is deployed as written.',
  examples: { bad: topicNamed('"{{ resolve:ssm:title }}"'), good: topicNamed('"{{resolve:ssm:title}}"') },
  precondition: hasDoubleBraces,
  check: (template) =>
    problemsAt(
      template
        .derive(findBracedStrings)
        .filter(({ text }) => /\{\{\s+resolve:(ssm|ssm-secure|secretsmanager):/.test(text)),
      "Remove the space after '{{', or this is not looked up.",
    ),
});
