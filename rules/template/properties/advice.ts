import { defineRule, defineTemplateRule, type Node, type Problem, type Shape } from '../../../engine/api';
import { isCall } from '../../../engine/syntax/nodes';
import { nameOf } from '../../../engine/values/naming';
import { resource } from '../examples';
import { isFromCdk } from '../generated';
import { isLocalPath, packagedProperties } from './packaging';

export const localPathsNeedPackaging = defineRule({
  id: 'W3002',
  summary: 'A local path works only if the template is packaged before it is deployed',
  why: "CloudFormation cannot read your disk. 'aws cloudformation package' uploads the file and rewrites the property.",
  resource: Object.keys(packagedProperties),
  examples: {
    bad: resource('AWS::Lambda::Function', 'Code: ./src'),
    good: resource('AWS::Lambda::Function', 'Code: { S3Bucket: builds, S3Key: worker.zip }'),
  },
  // SAM's tools always package.
  check: (subject, { template }) =>
    (template.isServerless ? [] : (packagedProperties[subject.type] ?? [])).flatMap((path) =>
      subject
        .select(path)
        .filter(({ text }) => isLocalPath(text))
        .problems(({ name }) => `${name} is a local path, so the template must be packaged before it is deployed.`),
    ),
});

const zoneProperties: Readonly<Record<string, string>> = {
  'AWS::AutoScaling::AutoScalingGroup': 'AvailabilityZones',
  'AWS::DAX::Cluster': 'AvailabilityZones',
  'AWS::DMS::ReplicationInstance': 'AvailabilityZone',
  'AWS::DocDB::DBCluster': 'AvailabilityZones',
  'AWS::DocDB::DBInstance': 'AvailabilityZone',
  'AWS::EC2::Host': 'AvailabilityZone',
  'AWS::EC2::Instance': 'AvailabilityZone',
  'AWS::EC2::LaunchTemplate': 'LaunchTemplateData.Placement.AvailabilityZone',
  'AWS::EC2::SpotFleet': 'SpotFleetRequestConfigData.LaunchSpecifications.*.Placement.AvailabilityZone',
  'AWS::EC2::Subnet': 'AvailabilityZone',
  'AWS::EC2::Volume': 'AvailabilityZone',
  'AWS::ElasticLoadBalancing::LoadBalancer': 'AvailabilityZones',
  'AWS::ElasticLoadBalancingV2::TargetGroup': 'Targets.*.AvailabilityZone',
  'AWS::EMR::Cluster': 'Instances.Placement.AvailabilityZone',
  'AWS::Glue::Connection': 'ConnectionInput.PhysicalConnectionRequirements.AvailabilityZone',
  'AWS::OpsWorks::Instance': 'AvailabilityZone',
  'AWS::RDS::DBCluster': 'AvailabilityZones',
  'AWS::RDS::DBInstance': 'AvailabilityZone',
};

/** What a function computes stands in for the call, and so is not the child of its parent. */
const isWrittenOut = (node: Node): boolean =>
  !node.parent || (node.parent.get(node.key ?? '') === node && isWrittenOut(node.parent));

export const zonesAreNotWrittenOut = defineRule({
  id: 'W3010',
  summary: 'An availability zone should not be written out',
  why: 'It ties the template to one region, and the same name is a different zone in each account.',
  resource: Object.keys(zoneProperties),
  examples: {
    bad: resource('AWS::EC2::Subnet', 'AvailabilityZone: us-east-1a'),
    good: resource('AWS::EC2::Subnet', 'AvailabilityZone: !Select [0, !GetAZs ""]'),
  },
  check: (subject, { template }) =>
    subject
      .each(zoneProperties[subject.type])
      .filter((zone) => !isFromCdk(template) && zone.differsFrom('all') && isWrittenOut(zone.node))
      .problems(({ shown }) => `Pick the zone from Fn::GetAZs or a parameter, in place of ${shown}.`),
});

/** Lists in which a repeat means something. */
const sequenceKey = /^(Command|EntryPoint|Args|Arguments)$/;

function findRepeats(node: Node, shape: Shape | undefined, problems: Problem[]): void {
  if (!shape || node.kind === 'scalar' || isCall(node) || sequenceKey.test(String(node.key))) return;
  if (node.kind === 'map') {
    for (const child of node.entries.values()) {
      if (child.kind !== 'scalar' && !child.fn) findRepeats(child, shape.properties?.[String(child.key)], problems);
    }
    return;
  }
  for (const item of node.items) findRepeats(item, shape.items, problems);
  const plain = node.items.filter((item) => item.kind === 'scalar').map(({ text }) => text);
  if (shape.type?.includes('array') && !shape.uniqueItems && new Set(plain).size < plain.length) {
    problems.push({ node, message: `${nameOf(node)} holds the same item twice. Remove one.` });
  }
}

export const listsHaveNoRepeats = defineTemplateRule({
  id: 'I3037',
  summary: 'A list of plain values should not repeat one, even where the service allows it',
  why: 'A repeat is often a copied line that was meant to be changed.',
  examples: {
    bad: resource('AWS::EC2::Instance', 'SecurityGroups: [web, web]'),
    good: resource('AWS::EC2::Instance', 'SecurityGroups: [web, admin]'),
  },
  check(template) {
    const problems: Problem[] = [];
    for (const { node, schema } of template.resources.values()) {
      const properties = node.get('Properties');
      if (properties) findRepeats(properties, schema?.properties, problems);
    }
    return problems;
  },
});
