import { BlockList } from 'node:net';
import fc from 'fast-check';
import { prefixOf } from '../../../rules/services/ec2/cidr';
import { arnOf, at, ifProd, noValue, ref, resource, testProperties, testStack, unknown } from './templates';

const ingress = ([IpProtocol, FromPort, ToPort]) => ({ SecurityGroupIngress: [{ IpProtocol, FromPort, ToPort }] });

testProperties(
  'E3687',
  'EC2::SecurityGroup',
  {
    valid: {
      ICMPv6: ['icmpv6'],
      unknown: [unknown],
      'ports only for TCP': [ifProd('tcp', -1), ifProd(1, noValue), ifProd(1, noValue)],
    },
    invalid: { 'a protocol number': [[6, 22], at('SecurityGroupIngress.0.ToPort')] },
  },
  ingress,
);

testProperties(
  'E3688',
  'EC2::SecurityGroup',
  {
    valid: {
      'every code of one ICMP type': ['icmp', 8, -1],
      'ports that are ignored': [-1, -1, 80],
      unknown: ['tcp', -1, unknown],
    },
    invalid: { 'a TCP range that ends in -1': [['tcp', 80, '-1'], at('SecurityGroupIngress.0.FromPort')] },
  },
  ingress,
);

testStack(
  'E3673',
  (ImageId) => ({
    Template: resource('EC2::LaunchTemplate', { LaunchTemplateData: { ImageId } }),
    Subject: resource('EC2::Instance', { LaunchTemplate: { LaunchTemplateId: ref('Template'), Version: '1' } }),
  }),
  {
    valid: { 'from the launch template': unknown },
    invalid: { 'only sometimes from it': [ifProd('ami-11111111', noValue), { when: 'Prod is false' }] },
  },
);

const PrivateIpAddress = '10.0.0.5';

testProperties('E3674', 'EC2::Instance', {
  valid: { 'only on the interface': { NetworkInterfaces: [{ PrivateIpAddress }] } },
  invalid: {
    'on the instance and on its interface': [
      { PrivateIpAddress, NetworkInterfaces: [{ PrivateIpAddress }] },
      at('NetworkInterfaces.0.PrivateIpAddress'),
    ],
    "on the instance and in its interface's list": [
      { PrivateIpAddress, NetworkInterfaces: [{ PrivateIpAddresses: [{ PrivateIpAddress, Primary: true }] }] },
      at('NetworkInterfaces.0.PrivateIpAddresses.0.Primary'),
    ],
  },
});

const subnet = (CidrBlock, condition?, VpcId = ref('Vpc')) => resource('EC2::Subnet', { VpcId, CidrBlock }, condition);
const extraRange = (properties, condition?) =>
  resource('EC2::VPCCidrBlock', { VpcId: ref('Vpc'), ...properties }, condition);
const inVpc = (others) => ({ Vpc: resource('EC2::VPC', { CidrBlock: '10.0.0.0/16' }), ...others });
const ipv6Subnet = resource('EC2::Subnet', { VpcId: ref('Vpc'), Ipv6CidrBlock: '2001:db8::/64' });

testStack('E3059', inVpc, {
  valid: {
    'a second range': { Extra: extraRange({ CidrBlock: '10.1.0.0/16' }), Subject: subnet('10.1.0.0/24') },
    'a range from a pool': { Extra: extraRange({ Ipv4IpamPoolId: 'ipam-pool-1' }), Subject: subnet('10.1.0.0/24') },
    "Amazon's IPv6 range": { Extra: extraRange({ AmazonProvidedIpv6CidrBlock: true }), Subject: ipv6Subnet },
  },
  invalid: {
    'larger than the VPC': [{ Subject: subnet('10.0.0.0/8') }, at('CidrBlock')],
    'a second range that is not always there': [
      { Extra: extraRange({ CidrBlock: '10.1.0.0/16' }, 'Prod'), Subject: subnet('10.1.0.0/24') },
      { when: 'Prod is false' },
    ],
    'IPv6 in a VPC without it': [{ Subject: ipv6Subnet }],
  },
});

testStack('E3060', inVpc, {
  valid: {
    'subnets that exclude each other': { A: subnet('10.0.0.0/24', 'Prod'), B: subnet('10.0.0.0/24', 'Dev') },
    'other VPCs': { A: subnet('10.0.0.0/24'), B: subnet('10.0.0.0/24', undefined, ref('Stage')) },
  },
  invalid: {
    'the later one holds the earlier': [
      { A: subnet('10.0.1.0/24'), Subject: subnet('10.0.0.0/20') },
      at('', { message: "'A'" }),
    ],
    'two within one': [
      { A: subnet('10.0.0.0/20'), B: subnet('10.0.1.0/24'), C: subnet('10.0.2.0/24'), D: subnet('10.0.16.0/24') },
      {},
      {},
    ],
  },
});

const association = (condition?) => resource('EC2::SubnetRouteTableAssociation', { SubnetId: ref('Stage') }, condition);

testStack('E3022', ([first, second]) => ({ First: association(first), Subject: association(second) }), {
  valid: { 'associations that exclude each other': ['Prod', 'Dev'] },
  invalid: { 'both always': [[], {}, {}], 'one sometimes': [[undefined, 'Prod'], at('SubnetId')] },
});

const endpoint = (PrivateDnsEnabled) =>
  resource('EC2::VPCEndpoint', {
    VpcId: ref('Stage'),
    ServiceName: 'sqs',
    VpcEndpointType: 'Interface',
    PrivateDnsEnabled,
  });

testStack('E3064', ([first, second]) => ({ First: endpoint(first), Subject: endpoint(second) }), {
  valid: { 'private DNS by turns': [ifProd(true, false), ifProd(false, true)] },
  invalid: { 'the later one': [[true, 'true'], at('ServiceName')] },
});

testStack(
  'E3714',
  ([groupVpc, subnetVpc]) =>
    inVpc({
      Group: resource('EC2::SecurityGroup', { VpcId: groupVpc }),
      Subject: subnet('10.0.0.0/24', undefined, subnetVpc),
      Template: resource('EC2::LaunchTemplate', {
        LaunchTemplateData: { SecurityGroupIds: [ref('Group')], NetworkInterfaces: [{ SubnetId: ref('Subject') }] },
      }),
    }),
  {
    valid: {
      'one VPC named in two ways': [ref('Vpc'), arnOf('Vpc', 'VpcId')],
      'two parameters': [ref('Stage'), ref('Optional')],
    },
    invalid: { "the stack's VPC and a given one": [[ref('Vpc'), ref('Stage')], at('VpcId')] },
  },
);

test.each([
  ['ipv4', fc.ipV4(), 32],
  ['ipv6', fc.ipV6(), 128],
])('an %s prefix holds the addresses that Node says it does', (family, addresses, bits) => {
  const agrees = (network, address, length) => {
    const range = new BlockList();
    range.addSubnet(network, length, family);
    return prefixOf(`${address}/${bits}`).startsWith(prefixOf(`${network}/${length}`)) === range.check(address, family);
  };
  fc.assert(fc.property(addresses, addresses, fc.nat(6), agrees), { seed: 1, numRuns: 500 });
});

test('an IPv6 prefix is the same however the address is shortened', () => {
  expect(prefixOf('2001:db8::1:0:0:0/80')).toBe(prefixOf('2001:0db8:0:0:1::/80'));
  expect(prefixOf('2001:db8::1:0:0:0/80')).toHaveLength(80);
});
