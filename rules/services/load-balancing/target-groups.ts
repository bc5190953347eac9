import { absentOr, defineRule } from '../../../engine/api';
import { forbidden, limitedTo, required } from '../support/demands';
import { varying } from '../support/examples';

const groupType = 'AWS::ElasticLoadBalancingV2::TargetGroup';
const webProtocols = ['HTTP', 'HTTPS'];
const networkSettings = ['Port', 'Protocol', 'VpcId'];

export const settingsSuitTargetType = defineRule({
  id: 'E3681',
  summary: 'A target group needs a port, a protocol and a VPC, unless its target is a function, which takes none',
  why: 'A function is invoked, while every other target is reached over the network.',
  resource: groupType,
  examples: { bad: 'TargetType: lambda\nPort: 443', good: 'TargetType: lambda' },
  check: (group) => [
    ...forbidden(
      group.where('TargetType', 'lambda'),
      [...networkSettings, 'ProtocolVersion', 'HealthCheckPort', 'HealthCheckProtocol'],
      "when 'TargetType' is 'lambda'",
    ),
    ...required(
      group.where('TargetType', absentOr('instance', 'ip', 'alb')),
      networkSettings,
      "unless 'TargetType' is 'lambda'",
    ),
  ],
});

export const settingsSuitProtocol = defineRule({
  id: 'E3683',
  summary: "A target group's port and health checks must suit its protocol",
  why: 'GENEVE runs only on port 6081, and an HTTP or HTTPS group is checked only over HTTP or HTTPS.',
  resource: groupType,
  examples: varying((port) => `Protocol: GENEVE\nPort: ${port}`, { bad: '80', good: '6081' }),
  check: (group) => [
    ...limitedTo(group.where('Protocol', 'GENEVE'), 'Port', [6081], 'for GENEVE'),
    ...limitedTo(
      group.where('Protocol', webProtocols),
      'HealthCheckProtocol',
      webProtocols,
      'in an HTTP or HTTPS group',
    ),
  ],
});

export const settingsSuitHealthCheckProtocol = defineRule({
  id: 'E3684',
  summary: 'A health check that is not over HTTP or HTTPS takes no HTTP settings',
  why: 'A TCP check only opens a connection, so it has no path and no status code.',
  resource: groupType,
  examples: varying((protocol) => `HealthCheckProtocol: ${protocol}\nMatcher: { HttpCode: '200' }`, {
    bad: 'TCP',
    good: 'HTTP',
  }),
  check: (group) =>
    forbidden(
      group.where('HealthCheckProtocol', ['TCP', 'TLS', 'UDP', 'TCP_UDP', 'GENEVE']),
      ['Matcher', 'HealthCheckPath', 'ProtocolVersion'],
      "unless 'HealthCheckProtocol' is 'HTTP' or 'HTTPS'",
    ),
});

export const listenerRuleAvoidsGeneve = defineRule({
  id: 'E3711',
  summary: 'A listener rule cannot forward to a GENEVE target group',
  why: 'GENEVE is for Gateway Load Balancers, whose listeners have no rules.',
  resource: 'AWS::ElasticLoadBalancingV2::ListenerRule',
  examples: varying(
    (protocol) => `
      Resources:
        Group:
          Type: AWS::ElasticLoadBalancingV2::TargetGroup
          Properties: { Protocol: ${protocol} }
        Rule:
          Type: AWS::ElasticLoadBalancingV2::ListenerRule
          Properties:
            Actions: [{ Type: forward, TargetGroupArn: !Ref Group }]`,
    { bad: 'GENEVE', good: 'HTTP' },
  ),
  check: (rule) =>
    rule
      .follow('Actions.*.TargetGroupArn', groupType)
      .select('Protocol')
      .matching('GENEVE')
      .problems(`The listener rule '${rule.logicalId}' forwards to this group, so it cannot use GENEVE.`),
});
