import { defineRule, Expectation, is, isNot } from '../../../engine/api';
import { beanstalkOptions, setting } from '../support/pairs';
import { defineSafeguardRule, possibly } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';

/** `latest`, or no tag. A last part that a substitution or a dynamic reference fills in may bring one. */
const movingTag = (image: string): boolean =>
  image.endsWith(':latest') || /^[^:@$}]+$/.test(image.slice(image.lastIndexOf('/') + 1));

export const imageTagsAreImmutable = defineSettingRule({
  id: 'SEC730',
  severity: 'low',
  summary: 'The tags of an ECR repository should be immutable',
  why: 'Otherwise whoever may push can swap the image behind a tag that was already reviewed.',
  remedy: 'Set ImageTagMutability to IMMUTABLE.',
  aliases: ['CKV_AWS_51', 'ECR.2'],
  resource: 'AWS::ECR::Repository',
  property: 'ImageTagMutability',
  expect: is('IMMUTABLE', 'IMMUTABLE_WITH_EXCLUSION'),
  examples: { bad: 'ImageTagMutability: MUTABLE', good: 'ImageTagMutability: IMMUTABLE' },
});

export const imagesAreScanned = defineSafeguardRule({
  id: 'SEC731',
  severity: 'low',
  summary: 'The images of an ECR repository should be scanned',
  why: 'Known flaws in their packages otherwise go unseen.',
  remedy: 'Set ScanOnPush to true, or configure scanning for the whole registry.',
  aliases: ['CKV_AWS_163', 'W79', 'ECR.1'],
  resource: 'AWS::ECR::Repository',
  safeguards: (repository) => [
    possibly(repository, 'ImageScanningConfiguration.ScanOnPush', true),
    repository.query.resources('AWS::ECR::RegistryScanningConfiguration'),
  ],
  at: 'ImageScanningConfiguration.ScanOnPush',
  message: "Nothing in this template scans the images. Set 'ScanOnPush' to true.",
  examples: { bad: 'RepositoryName: orders', good: 'ImageScanningConfiguration: { ScanOnPush: true }' },
});

export const imageIsPinned = defineSettingRule({
  id: 'SEC732',
  severity: 'low',
  summary: 'A container should name the version of its image',
  why: 'With latest, each new task runs whatever was pushed last, unreviewed.',
  remedy: 'Name a version tag or a digest.',
  properties: {
    'AWS::ECS::TaskDefinition': 'ContainerDefinitions.*.Image',
    'AWS::Batch::JobDefinition': 'ContainerProperties.Image',
  },
  expect: new Expectation('name a version or a digest', ({ sketch }) => movingTag(sketch)),
  message: 'The image follows the latest push. Name a version or a digest.',
  examples: {
    bad: "ContainerDefinitions: [{ Name: web, Image: 'nginx:latest' }]",
    good: "ContainerDefinitions: [{ Name: web, Image: 'nginx:1.27.3' }]",
  },
});

export const signaturesAreEnforced = defineSettingRule({
  id: 'SEC733',
  severity: 'low',
  summary: 'A code signing configuration should refuse unsigned code',
  why: 'By default it only logs a warning, and the code is deployed anyway.',
  remedy: 'Set UntrustedArtifactOnDeployment to Enforce.',
  resource: 'AWS::Lambda::CodeSigningConfig',
  property: 'CodeSigningPolicies.UntrustedArtifactOnDeployment',
  expect: is('Enforce'),
  examples: {
    bad: 'CodeSigningPolicies: { UntrustedArtifactOnDeployment: Warn }',
    good: 'CodeSigningPolicies: { UntrustedArtifactOnDeployment: Enforce }',
  },
});

export const enginesArePatched = defineSettingRule({
  id: 'SEC734',
  severity: 'low',
  summary: 'A managed engine should not turn off automatic patches',
  why: 'Its security fixes come as minor versions, and then wait until someone remembers.',
  remedy: 'Remove the setting, or set it to true.',
  aliases: ['AwsSolutions-N2', 'AwsSolutions-RS9', 'RDS.13', 'RDS.35', 'DMS.6', 'ElastiCache.2', 'MQ.3', 'Redshift.6'],
  resource: [
    'AWS::RDS::DBInstance',
    'AWS::RDS::DBCluster',
    'AWS::Neptune::DBInstance',
    'AWS::DMS::ReplicationInstance',
    'AWS::ElastiCache::ReplicationGroup',
    'AWS::ElastiCache::CacheCluster',
    'AWS::AmazonMQ::Broker',
    'AWS::Redshift::Cluster',
  ],
  property: ['AutoMinorVersionUpgrade', 'AllowVersionUpgrade'],
  expect: isNot(false),
  examples: { bad: 'AutoMinorVersionUpgrade: false', good: 'AutoMinorVersionUpgrade: true' },
});

export const platformIsPatched = defineRule({
  id: 'SEC735',
  severity: 'low',
  summary: 'An Elastic Beanstalk environment should not turn off managed updates',
  why: 'Its operating system and runtime then keep their known flaws.',
  remedy: 'Set the option ManagedActionsEnabled to true.',
  aliases: ['AwsSolutions-EB3', 'ElasticBeanstalk.2'],
  resource: ['AWS::ElasticBeanstalk::Environment', 'AWS::ElasticBeanstalk::ConfigurationTemplate'],
  check: (environment) =>
    setting(environment, beanstalkOptions, 'ManagedActionsEnabled')
      .matching(false)
      .problems("The platform is never patched. Set 'ManagedActionsEnabled' to true."),
  examples: {
    bad: "OptionSettings: [{ OptionName: ManagedActionsEnabled, Value: 'false' }]",
    good: "OptionSettings: [{ OptionName: ManagedActionsEnabled, Value: 'true' }]",
  },
});

export const fargateIsCurrent = defineSettingRule({
  id: 'SEC736',
  severity: 'low',
  summary: 'A Fargate service should not be pinned to an old platform',
  why: 'Platforms before 1.4.0 do not encrypt task storage, and are being retired.',
  remedy: 'Remove PlatformVersion, or set it to LATEST.',
  aliases: ['ECS.10'],
  resource: 'AWS::ECS::Service',
  property: 'PlatformVersion',
  expect: isNot('1.1.0', '1.2.0', '1.3.0'),
  examples: { bad: 'PlatformVersion: 1.3.0', good: 'PlatformVersion: LATEST' },
});
