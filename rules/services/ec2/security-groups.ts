import { defineRule, type Resource, type Value, Values } from '../../../engine/api';
import { groupRules } from '../../resources/security-groups';
import { unlike } from '../support/comparisons';
import { required } from '../support/demands';
import { varying } from '../support/examples';

const ruleHolders = ['AWS::EC2::SecurityGroupIngress', 'AWS::EC2::SecurityGroupEgress', 'AWS::EC2::SecurityGroup'];
const rulesOf = (holder: Resource): Values => groupRules(holder, 'Ingress', 'Egress').filter(({ isSet }) => isSet);

const needingPorts = /^(tcp|udp|icmp|6|17|1)$/i;
const takingPorts = /^(tcp|udp|icmp|icmpv6|6|17|1|58)$/i;
const icmp = /^(icmp|icmpv6|1|58)$/i;

const ignoresPorts = unlike(takingPorts);

export const protocolHasPorts = defineRule({
  id: 'E3687',
  summary: 'A TCP, UDP or ICMP security group rule needs both ports',
  why: 'EC2 rejects the rule otherwise. For ICMP the two hold the type and the code, and -1 means all.',
  resource: ruleHolders,
  examples: { bad: 'IpProtocol: tcp\nFromPort: 443', good: 'IpProtocol: tcp\nFromPort: 443\nToPort: 443' },
  check: (resource) =>
    required(rulesOf(resource).where('IpProtocol', needingPorts), ['FromPort', 'ToPort'], 'for TCP, UDP and ICMP'),
});

const isOtherThanAll = (port: Value): boolean => port.isAbsent || port.differsFrom(-1);

export const allPortsIsSaidTwice = defineRule({
  id: 'E3688',
  summary: 'If one port of a security group rule is -1, the other must be too',
  why: '-1 stands for all, which cannot be one end of a range. ICMP may pair one type with all codes.',
  resource: ruleHolders,
  examples: varying((port) => `IpProtocol: icmp\nFromPort: -1\nToPort: ${port}`, { bad: '0', good: '-1' }),
  check: (resource) => {
    const rules = rulesOf(resource).where('IpProtocol', (protocol) => !ignoresPorts(protocol));
    return Values.of(
      rules.where('FromPort', -1).at('ToPort'),
      rules.where('ToPort', -1).where('IpProtocol', unlike(icmp)).at('FromPort'),
    )
      .filter(isOtherThanAll)
      .problems(({ name, shown }) => `${name} is ${shown}. It must be -1, as the other port is.`);
  },
});

export const portsAreNotIgnored = defineRule({
  id: 'W3687',
  summary: 'A security group rule should not give ports for a protocol that has none',
  why: 'For any protocol but TCP, UDP and ICMP the rule opens every port, whatever range it gives.',
  resource: ruleHolders,
  examples: varying((protocol) => `IpProtocol: ${protocol}\nFromPort: 443\nToPort: 443`, { bad: '-1', good: 'tcp' }),
  check: (resource) => {
    const rules = rulesOf(resource).where('IpProtocol', ignoresPorts);
    return Values.of(rules.select('FromPort'), rules.lacking('FromPort').select('ToPort')).problems(
      "'FromPort' and 'ToPort' have no effect with this 'IpProtocol': the rule covers every port.",
    );
  },
});
