import { absentOr, defineRule, type Problem, type Resource, type Rule, Values } from '../../../engine/api';
import { groupRules, groupTypes } from '../../resources/security-groups';
import { isEveryAddress, isEveryPort, type Opening, openings } from './traffic';

type Services = Readonly<Record<number, string>>;

const ssh: Services = { 22: 'SSH' };
const desktops: Services = { 3389: 'Remote Desktop', 5900: 'VNC', 5985: 'WinRM', 5986: 'WinRM' };
const dataStores: Services = {
  1433: 'SQL Server',
  1521: 'Oracle',
  2049: 'NFS',
  3306: 'MySQL',
  5432: 'PostgreSQL',
  5439: 'Redshift',
  5984: 'CouchDB',
  6379: 'Redis',
  8182: 'Neptune',
  9042: 'Cassandra',
  9092: 'Kafka',
  9200: 'OpenSearch',
  11211: 'Memcached',
  27017: 'MongoDB',
};
const trustingServices: Services = {
  21: 'FTP',
  23: 'Telnet',
  135: 'RPC',
  139: 'NetBIOS',
  161: 'SNMP',
  389: 'LDAP',
  445: 'SMB',
  2181: 'ZooKeeper',
  2375: 'Docker',
  2379: 'etcd',
  10250: 'kubelet',
};
const reportedElsewhere: Services = { ...ssh, ...desktops, ...dataStores, ...trustingServices };
const plainWeb: Services = { 80: 'HTTP' };

const served = ({ from, to }: Opening, services: Services): string[] =>
  Object.keys(services)
    .map(Number)
    .filter((port) => from <= port && port <= to)
    .map((port) => `${services[port]} (port ${port})`);

/** Opening every port is one finding of its own, and not one for each service. */
const partialOpenings = (group: Resource): Opening[] =>
  openings(group, 'Ingress').filter((opening) => !isEveryPort(opening));

const reportOpen =
  (services: Services) =>
  (group: Resource): Problem[] =>
    partialOpenings(group).flatMap((opening) => {
      const names = served(opening, services);
      return names.length > 0
        ? opening.range.problem(
            `The whole internet can reach ${names.join(', ')}. Admit only the addresses that need it.`,
          )
        : [];
    });

const admitting = (port: number, range: string): string =>
  `SecurityGroupIngress: [{ IpProtocol: tcp, FromPort: ${port}, ToPort: ${port}, CidrIp: ${range} }]`;
const closing = (port: number): Rule['examples'] => ({
  bad: admitting(port, '0.0.0.0/0'),
  good: admitting(port, '10.0.0.0/16'),
});

export const sshIsNotOpen = defineRule({
  id: 'SEC010',
  severity: 'high',
  summary: 'SSH must not be open to the internet',
  why: 'Scanners find an open SSH port within minutes, and one weak key or unpatched server gives them a shell.',
  remedy: 'Use Session Manager, which needs no open port, or admit only your own addresses.',
  aliases: ['CKV_AWS_24', 'W2', 'AwsSolutions-EC23', 'EC2.13', 'EC2.19'],
  resource: groupTypes('Ingress'),
  check: reportOpen(ssh),
  examples: closing(22),
});

export const remoteDesktopIsNotOpen = defineRule({
  id: 'SEC011',
  severity: 'high',
  summary: 'Remote desktop and Windows management ports must not be open to the internet',
  why: 'They take passwords, and guessing them is a common start of a ransomware attack.',
  remedy: 'Use Fleet Manager or a VPN, or admit only your own addresses.',
  aliases: ['CKV_AWS_25', 'W2', 'AwsSolutions-EC23', 'EC2.19'],
  resource: groupTypes('Ingress'),
  check: reportOpen(desktops),
  examples: closing(3389),
});

export const dataPortsAreNotOpen = defineRule({
  id: 'SEC012',
  severity: 'high',
  summary: 'The ports of databases, caches and file shares must not be open to the internet',
  why: 'Several of them need no password by default, and the rest let anyone guess at one.',
  remedy: 'Admit the security group of the application instead.',
  aliases: ['W2', 'AwsSolutions-EC23', 'EC2.19'],
  resource: groupTypes('Ingress'),
  check: reportOpen(dataStores),
  examples: closing(5432),
});

export const trustingPortsAreNotOpen = defineRule({
  id: 'SEC013',
  severity: 'high',
  summary: 'Services made for trusted networks must not be open to the internet',
  why: 'Telnet, SMB, the Docker API and their like send passwords in clear or ask for none.',
  remedy: 'Admit only private addresses.',
  aliases: ['W2', 'AwsSolutions-EC23', 'EC2.19'],
  resource: groupTypes('Ingress'),
  check: reportOpen(trustingServices),
  examples: closing(445),
});

export const notEveryPortIsOpen = defineRule({
  id: 'SEC014',
  severity: 'high',
  summary: 'A security group must not open every port to the internet',
  why: 'Whatever listens on the host, now or later, is then public.',
  remedy: 'Open only the ports that the service needs.',
  aliases: ['CKV_AWS_24', 'CKV_AWS_25', 'W2', 'W27', 'W42', 'AwsSolutions-EC23', 'EC2.18', 'EC2.19'],
  resource: groupTypes('Ingress'),
  check: (group) =>
    openings(group, 'Ingress')
      .filter(isEveryPort)
      .map(({ range }) =>
        range.problem('The whole internet can reach every port. Open only those that the service needs.'),
      ),
  examples: { bad: 'SecurityGroupIngress: [{ IpProtocol: -1, CidrIp: 0.0.0.0/0 }]', good: admitting(443, '0.0.0.0/0') },
});

export const plainWebIsNotOpen = defineRule({
  id: 'SEC015',
  severity: 'low',
  summary: 'Port 80 should be open to the internet only to redirect',
  why: 'Whatever is served on it can be read and changed on the way.',
  remedy: 'Serve on 443, and close port 80 or use it only for a redirect.',
  aliases: ['CKV_AWS_260', 'W2', 'AwsSolutions-EC23'],
  resource: groupTypes('Ingress'),
  check: reportOpen(plainWeb),
  examples: closing(80),
});

export const onlyWebPortsAreOpen = defineRule({
  id: 'SEC016',
  severity: 'medium',
  summary: 'Only web ports should be open to the internet',
  why: 'Other ports tend to serve consoles and back ends that were not built to face everyone.',
  remedy: 'Put the service behind a load balancer on 443, or admit only the addresses that need it.',
  aliases: ['W2', 'AwsSolutions-EC23', 'EC2.18'],
  resource: groupTypes('Ingress'),
  check(group) {
    return partialOpenings(group)
      .filter(({ from, to }) => from !== to || (from !== 80 && from !== 443))
      .filter((opening) => served(opening, reportedElsewhere).length === 0)
      .map(({ range, from, to }) =>
        range.problem(`The whole internet can reach ${from === to ? `port ${from}` : `ports ${from} to ${to}`}.`),
      );
  },
  examples: closing(8080),
});

export const egressIsLimited = defineRule({
  id: 'SEC017',
  severity: 'low',
  summary: 'An egress rule should not allow every port to every address',
  why: 'It lets a compromised host send data anywhere, by any protocol.',
  remedy: 'Allow the ports that the workload calls, which is often only 443.',
  aliases: ['W5', 'W29', 'W40'],
  resource: groupTypes('Egress'),
  check: (group) =>
    openings(group, 'Egress')
      .filter(isEveryPort)
      .map(({ range }) =>
        range.problem('The group may send to every port of every address. Allow only what it calls.'),
      ),
  examples: {
    bad: 'SecurityGroupEgress: [{ IpProtocol: -1, CidrIp: 0.0.0.0/0 }]',
    good: 'SecurityGroupEgress: [{ IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0 }]',
  },
});

export const groupRulesAreDescribed = defineRule({
  id: 'SEC018',
  severity: 'low',
  summary: 'A security group rule should say what it is for',
  why: 'Nobody dares to remove a rule whose purpose is unknown, so openings outlive their need.',
  remedy: 'Give each rule a Description.',
  aliases: ['CKV_AWS_23', 'W36'],
  resource: groupTypes('Ingress', 'Egress'),
  check: (group) =>
    groupRules(group, 'Ingress', 'Egress')
      .absent('Description')
      .problems("Say what the rule is for in a 'Description'."),
  examples: {
    bad: admitting(443, '10.0.0.0/16'),
    good: 'SecurityGroupIngress: [{ IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 10.0.0.0/16, Description: Office }]',
  },
});

export const networkAclDoesNotOpenAdministration = defineRule({
  id: 'SEC019',
  severity: 'low',
  summary: 'A network ACL should not single out SSH or Remote Desktop for the whole internet',
  why: 'The ACL is the second line of defence when a security group is opened by mistake.',
  remedy: 'Allow these ports only from your own addresses.',
  aliases: ['EC2.21'],
  resource: 'AWS::EC2::NetworkAclEntry',
  check: (entry) =>
    entry
      .where('RuleAction', 'allow')
      .where('Egress', absentOr(false))
      .where('PortRange.From', [22, 3389])
      .flatMap((open) => Values.of(open.select('CidrBlock'), open.select('Ipv6CidrBlock')))
      .filter(isEveryAddress)
      .problems('The entry lets the whole internet reach an administration port. Allow only your own addresses.'),
  examples: {
    bad: '{ RuleAction: allow, Protocol: 6, PortRange: { From: 22, To: 22 }, CidrBlock: 0.0.0.0/0 }',
    good: '{ RuleAction: allow, Protocol: 6, PortRange: { From: 22, To: 22 }, CidrBlock: 10.0.0.0/8 }',
  },
});
