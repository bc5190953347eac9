import { checkShape, type Shape, type Template } from '../../../engine/api';
import type { Violation } from '../../../engine/validation/shape';
import { closedMap, flag, listOfShape, mapOfShape, text, wholeNumber } from '../shapes';

const texts = listOfShape(text);
const textOrList: Shape = { type: ['string', 'array'] };

const service = closedMap({
  commands: texts,
  enabled: flag,
  ensureRunning: flag,
  files: texts,
  packages: mapOfShape(texts),
  sources: texts,
});

const command = closedMap(
  {
    command: textOrList,
    cwd: text,
    env: mapOfShape(text),
    ignoreErrors: flag,
    test: textOrList,
    waitAfterCompletion: text,
  },
  ['command'],
);

const file = closedMap({
  authentication: text,
  content: { type: ['string', 'object'] },
  context: { type: ['object'] },
  encoding: { ...text, enum: ['plain', 'base64'] },
  group: text,
  mode: { ...text, pattern: '^[0-7]{6}$', patternMeaning: "six octal digits, such as '000644'" },
  owner: text,
  source: text,
});

const each = (keys: string[], shape: Shape): Shape => closedMap(Object.fromEntries(keys.map((key) => [key, shape])));

const config: Shape = {
  type: ['object'],
  properties: {
    commands: mapOfShape(command),
    files: mapOfShape(file),
    groups: mapOfShape(closedMap({ gid: text })),
    packages: each(['apt', 'msi', 'python', 'rpm', 'rubygems', 'yum', 'zypper'], mapOfShape(textOrList)),
    services: each(['systemd', 'sysvinit', 'windows'], mapOfShape(service)),
    sources: mapOfShape(text),
    users: mapOfShape(closedMap({ groups: texts, homeDir: text, uid: text })),
  },
};

const init: Shape = { ...mapOfShape(config), properties: { configSets: mapOfShape({ type: ['array', 'string'] }) } };

const resourceSignal = closedMap({
  Count: wholeNumber(0),
  Timeout: { ...text, pattern: '^PT(?=.)(\\d+H)?(\\d+M)?(\\d+S)?$', patternMeaning: 'a duration such as PT15M' },
});

const signalled = closedMap({
  ResourceSignal: resourceSignal,
  AutoScalingCreationPolicy: closedMap({ MinSuccessfulInstancesPercent: wholeNumber(0, 100) }),
});

const creationPolicies: Readonly<Record<string, Shape>> = {
  'AWS::AppStream::Fleet': closedMap({ StartFleet: { type: ['boolean', 'object'] } }),
  'AWS::AutoScaling::AutoScalingGroup': signalled,
  'AWS::CloudFormation::WaitCondition': signalled,
  'AWS::EC2::Instance': signalled,
};

type AttributeViolations = Record<'init' | 'creationPolicy' | 'exportName', Violation[]>;

/** How the values beside the resources' properties fall short of their shapes. */
export const attributeViolations = (template: Template): AttributeViolations => template.derive(walkAttributes);

function walkAttributes(template: Template): AttributeViolations {
  const found: AttributeViolations = { init: [], creationPolicy: [], exportName: [] };
  for (const { node, type, when } of template.resources.values()) {
    if (!when) continue;
    found.init.push(...checkShape(template, node.get('Metadata')?.get('AWS::CloudFormation::Init'), init, when));
    const policy = Object.hasOwn(creationPolicies, type) ? creationPolicies[type] : undefined;
    found.creationPolicy.push(
      ...checkShape(template, node.get('CreationPolicy'), policy ?? { type: ['object'] }, when),
    );
  }
  for (const output of template.section('Outputs').values()) {
    const when = template.conditions.whenCreated(output);
    found.exportName.push(...checkShape(template, output.get('Export')?.get('Name'), text, when));
  }
  return found;
}
