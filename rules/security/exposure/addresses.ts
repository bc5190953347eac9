import { is, isNot, isSet } from '../../../engine/api';
import { defineSafeguardRule, possibly } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';
import { isEveryAddress } from './traffic';

const publicRanges = 'ResourcesVpcConfig.PublicAccessCidrs.*';

export const instanceHasNoPublicAddress = defineSettingRule({
  id: 'SEC020',
  severity: 'medium',
  summary: 'An instance should not ask for a public address',
  why: 'With one, a single mistake in a security group puts the host on the internet.',
  remedy: 'Keep instances in private subnets, behind a load balancer or a NAT gateway.',
  aliases: ['CKV_AWS_88', 'EC2.9', 'EC2.25', 'Autoscaling.5'],
  properties: {
    'AWS::EC2::Instance': 'NetworkInterfaces.*.AssociatePublicIpAddress',
    'AWS::EC2::LaunchTemplate': 'LaunchTemplateData.NetworkInterfaces.*.AssociatePublicIpAddress',
    'AWS::AutoScaling::LaunchConfiguration': 'AssociatePublicIpAddress',
  },
  expect: isNot(true),
  examples: {
    bad: 'NetworkInterfaces: [{ DeviceIndex: 0, AssociatePublicIpAddress: true }]',
    good: 'NetworkInterfaces: [{ DeviceIndex: 0, AssociatePublicIpAddress: false }]',
  },
});

export const subnetGivesNoPublicAddresses = defineSettingRule({
  id: 'SEC021',
  severity: 'low',
  summary: 'A subnet should not give a public address to everything launched in it',
  why: 'Hosts become reachable without anyone having asked for that.',
  remedy: 'Set MapPublicIpOnLaunch to false. Load balancers and NAT gateways do not need it.',
  aliases: ['W33', 'EC2.15'],
  resource: 'AWS::EC2::Subnet',
  property: 'MapPublicIpOnLaunch',
  expect: isNot(true),
  examples: { bad: 'MapPublicIpOnLaunch: true', good: 'MapPublicIpOnLaunch: false' },
});

export const taskHasNoPublicAddress = defineSettingRule({
  id: 'SEC022',
  severity: 'medium',
  summary: 'The tasks of an ECS service should not have public addresses',
  why: 'Callers can then go around the load balancer, with its TLS and its firewall.',
  remedy: 'Set AssignPublicIp to DISABLED, and reach registries through VPC endpoints or a NAT gateway.',
  aliases: ['ECS.2', 'ECS.16'],
  properties: {
    'AWS::ECS::Service': 'NetworkConfiguration.AwsvpcConfiguration.AssignPublicIp',
    'AWS::ECS::TaskSet': 'NetworkConfiguration.AwsVpcConfiguration.AssignPublicIp',
  },
  expect: isNot('ENABLED'),
  examples: {
    bad: 'NetworkConfiguration: { AwsvpcConfiguration: { AssignPublicIp: ENABLED } }',
    good: 'NetworkConfiguration: { AwsvpcConfiguration: { AssignPublicIp: DISABLED } }',
  },
});

export const kubernetesApiIsNotOpen = defineSafeguardRule({
  id: 'SEC023',
  severity: 'medium',
  summary: 'The Kubernetes API of an EKS cluster should not be open to every address',
  why: 'It is by default, so a stolen token or a flaw in the API server can be used from anywhere.',
  remedy: 'Set EndpointPublicAccess to false, or list your addresses in PublicAccessCidrs.',
  aliases: ['AwsSolutions-EKS1', 'EKS.1'],
  resource: 'AWS::EKS::Cluster',
  safeguards: (cluster) => [
    possibly(cluster, 'ResourcesVpcConfig.EndpointPublicAccess', false),
    possibly(cluster, publicRanges).unless(cluster.select(publicRanges).filter(isEveryAddress)),
  ],
  at: 'ResourcesVpcConfig',
  message: "The Kubernetes API is open to every address. Set 'EndpointPublicAccess' or 'PublicAccessCidrs'.",
  examples: {
    bad: 'ResourcesVpcConfig: { EndpointPublicAccess: true }',
    good: 'ResourcesVpcConfig: { EndpointPublicAccess: false, EndpointPrivateAccess: true }',
  },
});

export const nodeGroupLimitsSsh = defineSettingRule({
  id: 'SEC024',
  severity: 'high',
  summary: 'An EKS node group with an SSH key must name who may connect',
  why: 'Given a key and no source groups, EKS opens port 22 of the nodes to every address.',
  remedy: 'List SourceSecurityGroups, or remove RemoteAccess and use Session Manager.',
  aliases: ['CKV_AWS_100'],
  resource: 'AWS::EKS::Nodegroup',
  only: (group) => group.having('RemoteAccess.Ec2SshKey'),
  property: 'RemoteAccess.SourceSecurityGroups',
  expect: isSet(),
  examples: {
    bad: 'RemoteAccess: { Ec2SshKey: operators }',
    good: 'RemoteAccess: { Ec2SshKey: operators, SourceSecurityGroups: [sg-0123456789abcdef0] }',
  },
});

export const transferServerIsInVpc = defineSettingRule({
  id: 'SEC025',
  severity: 'medium',
  summary: 'A Transfer Family server should be inside a VPC',
  why: 'A public endpoint, which is the default, takes no security group and so cannot limit who connects.',
  remedy: 'Set EndpointType to VPC. It can still face the internet, behind a security group.',
  aliases: ['CKV_AWS_164'],
  resource: 'AWS::Transfer::Server',
  property: 'EndpointType',
  expect: is('VPC', 'VPC_ENDPOINT'),
  examples: { bad: 'EndpointType: PUBLIC', good: 'EndpointType: VPC' },
});

export const notebookHasNoDirectInternet = defineSettingRule({
  id: 'SEC026',
  severity: 'medium',
  summary: 'A SageMaker notebook should reach the internet only through your VPC',
  why: 'Direct access, which is the default, takes training data past every network control that you have.',
  remedy: 'Set DirectInternetAccess to Disabled, and give the notebook a subnet.',
  aliases: ['AwsSolutions-SM1', 'AwsSolutions-SM3', 'SageMaker.1', 'SageMaker.2'],
  resource: 'AWS::SageMaker::NotebookInstance',
  property: 'DirectInternetAccess',
  expect: is('Disabled'),
  examples: {
    bad: 'InstanceType: ml.t3.medium',
    good: '{ DirectInternetAccess: Disabled, SubnetId: subnet-0123456789abcdef0 }',
  },
});

export const studioUsesVpc = defineSettingRule({
  id: 'SEC027',
  severity: 'low',
  summary: 'A SageMaker domain should send its traffic through your VPC',
  why: 'By default its apps reach the internet from a network that you can neither filter nor log.',
  remedy: 'Set AppNetworkAccessType to VpcOnly.',
  resource: 'AWS::SageMaker::Domain',
  property: 'AppNetworkAccessType',
  expect: is('VpcOnly'),
  examples: { bad: 'AppNetworkAccessType: PublicInternetOnly', good: 'AppNetworkAccessType: VpcOnly' },
});

export const airflowIsPrivate = defineSettingRule({
  id: 'SEC028',
  severity: 'medium',
  summary: 'The web server of an Airflow environment should not be on the internet',
  why: 'Whoever gets into it can run code with the role of the environment.',
  remedy: 'Set WebserverAccessMode to PRIVATE_ONLY.',
  aliases: ['CKV2_AWS_66'],
  resource: 'AWS::MWAA::Environment',
  property: 'WebserverAccessMode',
  expect: isNot('PUBLIC_ONLY', 'PUBLIC_AND_PRIVATE'),
  examples: { bad: 'WebserverAccessMode: PUBLIC_ONLY', good: 'WebserverAccessMode: PRIVATE_ONLY' },
});

export const cloud9NeedsNoIngress = defineSettingRule({
  id: 'SEC029',
  severity: 'low',
  summary: 'A Cloud9 environment should connect through Systems Manager',
  why: 'The default connection opens an SSH port on an instance with a public address.',
  remedy: 'Set ConnectionType to CONNECT_SSM.',
  aliases: ['AwsSolutions-C91'],
  resource: 'AWS::Cloud9::EnvironmentEC2',
  property: 'ConnectionType',
  expect: is('CONNECT_SSM'),
  examples: { bad: 'ConnectionType: CONNECT_SSH', good: 'ConnectionType: CONNECT_SSM' },
});

export const warehouseRoutesThroughVpc = defineSettingRule({
  id: 'SEC030',
  severity: 'low',
  summary: 'Redshift should load and unload data through your VPC',
  why: 'Otherwise COPY and UNLOAD go around endpoint policies and flow logs, to any bucket.',
  remedy: 'Set EnhancedVpcRouting to true.',
  aliases: ['Redshift.7', 'RedshiftServerless.1'],
  resource: ['AWS::Redshift::Cluster', 'AWS::RedshiftServerless::Workgroup'],
  property: 'EnhancedVpcRouting',
  expect: is(true),
  examples: { bad: 'EnhancedVpcRouting: false', good: 'EnhancedVpcRouting: true' },
});
