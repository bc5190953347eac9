import { defineRule, Values } from '../../../engine/api';
import { namingAnother } from '../support/comparisons';
import { required } from '../support/demands';
import { varying } from '../support/examples';

export const instanceHasImage = defineRule({
  id: 'E3673',
  summary: 'An instance needs an image, of its own or from its launch template',
  why: 'EC2 has no default image.',
  resource: 'AWS::EC2::Instance',
  examples: { bad: 'InstanceType: t3.micro', good: 'InstanceType: t3.micro\nImageId: ami-0123456789abcdef0' },
  check: (instance) => {
    const imageless = instance
      .follow('LaunchTemplate.*', 'AWS::EC2::LaunchTemplate')
      .absent('LaunchTemplateData.ImageId');
    return required(
      Values.of(instance.lacking('LaunchTemplate'), instance.given(imageless)),
      'ImageId',
      'unless a launch template sets it',
    );
  },
});

const twoPrimaries =
  "'PrivateIpAddress' and the 'Primary' item of 'PrivateIpAddresses' both set the primary address. Keep one.";

export const primaryAddressIsSetOnce = defineRule({
  id: 'E3674',
  summary: "A network interface's primary address must be set in one place",
  why: 'EC2 rejects an interface with two primary addresses.',
  resource: ['AWS::EC2::NetworkInterface', 'AWS::EC2::Instance'],
  examples: varying(
    (primary) =>
      `PrivateIpAddress: 10.0.0.5\nPrivateIpAddresses: [{ PrivateIpAddress: 10.0.0.6, Primary: ${primary} }]`,
    { bad: 'true', good: 'false' },
  ),
  check: (resource) => {
    const addressed = resource.having('PrivateIpAddress');
    const interfaces = addressed.select('NetworkInterfaces.*');
    return [
      ...Values.of(
        addressed.select('PrivateIpAddresses.*.Primary').matching(true),
        resource.select('NetworkInterfaces.*').where('PrivateIpAddresses.*.Primary', true).select('PrivateIpAddress'),
      ).problems(twoPrimaries),
      ...Values.of(
        interfaces.select('PrivateIpAddress'),
        interfaces.select('PrivateIpAddresses.*.Primary').matching(true),
      ).problems("The instance has a 'PrivateIpAddress' too. Set addresses only under 'NetworkInterfaces'."),
    ];
  },
});

export const launchTemplateKeepsToOneVpc = defineRule({
  id: 'E3714',
  summary: "A launch template's security groups and subnets must be in one VPC",
  why: 'The template deploys, but every launch from it fails.',
  resource: 'AWS::EC2::LaunchTemplate',
  examples: varying(
    (vpc) => `
      Resources:
        Group:
          Type: AWS::EC2::SecurityGroup
          Properties: { VpcId: vpc-11111111 }
        Subnet:
          Type: AWS::EC2::Subnet
          Properties: { VpcId: ${vpc} }
        Template:
          Type: AWS::EC2::LaunchTemplate
          Properties:
            LaunchTemplateData:
              SecurityGroupIds: [!Ref Group]
              NetworkInterfaces: [{ SubnetId: !Ref Subnet }]`,
    { bad: 'vpc-22222222', good: 'vpc-11111111' },
  ),
  check: (launchTemplate) => {
    const data = launchTemplate.select('LaunchTemplateData');
    return namingAnother(
      data.follow('NetworkInterfaces.*.SubnetId', 'AWS::EC2::Subnet').select('VpcId'),
      data.follow('SecurityGroupIds.*', 'AWS::EC2::SecurityGroup').select('VpcId'),
      'AWS::EC2::VPC',
    ).problems(
      `The launch template '${launchTemplate.logicalId}' pairs this subnet with a security group of another VPC.`,
    );
  },
});
