import { absentOr, definePropertyRule, defineRule, type Shape, satisfies } from '../../engine/api';
import { misshapen } from './support/demands';
import { varying } from './support/examples';

/** The other types, such as calendars and AppConfig's, have formats of their own. */
const versionedTypes = ['Command', 'Automation', 'Automation.ChangeTemplate', 'Package', 'Policy', 'Session'];

const documentShape: Shape = {
  required: ['schemaVersion'],
  properties: {
    schemaVersion: { type: ['string'], enum: ['0.3', '1.0', '1.2', '2.0', '2.2'] },
    description: { type: ['string'] },
    parameters: { type: ['object'] },
    mainSteps: { type: ['array'], items: { type: ['object'], required: ['action', 'name'] } },
  },
};

export const documentIsWellFormed = defineRule({
  id: 'E3051',
  summary: 'An SSM document needs a known schema version, and steps with an action and a name',
  why: 'CloudFormation passes the content on unread, so Systems Manager rejects it only during the deployment.',
  resource: 'AWS::SSM::Document',
  examples: varying(
    (version) => `
      Content:
        schemaVersion: '${version}'
        mainSteps:
          - { action: 'aws:runShellScript', name: greet, inputs: { runCommand: [echo hello] } }`,
    { bad: '2.1', good: '2.2' },
  ),
  check: (document) => {
    const content = document.where('DocumentType', absentOr(...versionedTypes)).json('Content');
    return [
      ...misshapen(content, documentShape),
      ...content
        .select('schemaVersion')
        .filter(({ node }) => node.kind === 'scalar' && typeof node.value === 'number')
        .problems(({ text }) => `'schemaVersion' must be a string. Write '${text}' in quotes.`),
    ];
  },
});

export const parameterNameIsAllowed = definePropertyRule({
  id: 'W3701',
  summary: "An SSM parameter's name should be one word, or a path from the root, outside AWS's own prefixes",
  why: 'Parameter Store reserves names that begin with aws or ssm, and a name with a slash must begin with one.',
  resource: 'AWS::SSM::Parameter',
  property: 'Name',
  expect: satisfies(
    "be a word or a path like /app/setting, of letters, digits, '_', '.' and '-', and not begin with 'aws' or 'ssm'",
    /^(?!\/?(aws|ssm))([\w.-]+|(\/[\w.-]+)+)$/i,
  ),
  examples: { bad: 'Name: app/database/host', good: 'Name: /app/database/host' },
});
