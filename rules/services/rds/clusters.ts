import { absentOr, defineRule } from '../../../engine/api';
import { isGiven } from '../support/comparisons';
import { forbidden, ignored, limitedTo, required } from '../support/demands';
import { varying } from '../support/examples';
import { auroraEngine, clusterType, instanceType } from './databases';

export const scalingSuitsEngineMode = defineRule({
  id: 'E3686',
  summary: "A DB cluster's scaling settings must suit its engine mode",
  why: "'ScalingConfiguration' is for Aurora Serverless v1. Serverless v2 runs in the default, provisioned mode.",
  resource: clusterType,
  examples: varying(
    (mode) => `EngineMode: ${mode}\nServerlessV2ScalingConfiguration: { MinCapacity: 0.5, MaxCapacity: 4 }`,
    {
      bad: 'serverless',
      good: 'provisioned',
    },
  ),
  check: (cluster) => [
    ...forbidden(
      cluster.where('EngineMode', 'serverless'),
      'ServerlessV2ScalingConfiguration',
      "when 'EngineMode' is 'serverless'",
    ),
    ...forbidden(
      cluster.where('EngineMode', absentOr('provisioned')),
      'ScalingConfiguration',
      "unless 'EngineMode' is 'serverless'",
    ),
  ],
});

const auroraOnly = [
  'AvailabilityZones',
  'BacktrackWindow',
  'Domain',
  'DomainIAMRoleName',
  'EnableGlobalWriteForwarding',
  'EnableHttpEndpoint',
  'EngineMode',
  'GlobalClusterIdentifier',
  'NetworkType',
  'ScalingConfiguration',
  'ServerlessV2ScalingConfiguration',
  'SourceRegion',
];

export const multiAzClusterIsComplete = defineRule({
  id: 'E3692',
  summary: "A Multi-AZ DB cluster needs its class and storage, and takes none of Aurora's settings",
  why: 'A cluster of the mysql or postgres engine brings its own three instances and their disks.',
  resource: clusterType,
  examples: {
    bad: 'Engine: postgres',
    good: 'Engine: postgres\nDBClusterInstanceClass: db.m6gd.large\nAllocatedStorage: 100\nStorageType: gp3',
  },
  check: (database) => {
    const situation = 'on a Multi-AZ DB cluster';
    const cluster = database.where('Engine', /^(mysql|postgres)$/i);
    const fresh = cluster.lacking('SnapshotIdentifier').lacking('SourceDBClusterIdentifier');
    return [
      ...required(cluster, 'DBClusterInstanceClass', situation),
      ...required(fresh, ['AllocatedStorage', 'StorageType'], situation),
      ...required(fresh.where('StorageType', ['io1', 'io2']), 'Iops', 'for io1 and io2 storage'),
      ...limitedTo(cluster, 'StorageType', ['io1', 'io2', 'gp3'], situation),
      ...forbidden(cluster, auroraOnly, situation),
    ];
  },
});

export const auroraClusterHasNoInstanceSettings = defineRule({
  id: 'E3693',
  summary: 'An Aurora cluster takes none of the settings of a Multi-AZ DB cluster',
  why: 'Aurora grows its own storage, and its instances are resources of their own.',
  resource: clusterType,
  examples: { bad: 'Engine: aurora-mysql\nAllocatedStorage: 100', good: 'Engine: aurora-mysql' },
  check: (database) => {
    const cluster = database.where('Engine', auroraEngine);
    return [
      ...forbidden(
        cluster,
        ['AllocatedStorage', 'DBClusterInstanceClass', 'Iops', 'PubliclyAccessible'],
        'on an Aurora cluster',
      ),
      ...limitedTo(cluster, 'StorageType', ['aurora', 'aurora-iopt1'], 'on an Aurora cluster'),
    ];
  },
});

export const serverlessClusterHasNoInsights = defineRule({
  id: 'W3693',
  summary: 'An Aurora Serverless v1 cluster should not set Performance Insights',
  why: 'The cluster deploys, but without them.',
  resource: clusterType,
  examples: varying((mode) => `Engine: aurora-mysql\nEngineMode: ${mode}\nPerformanceInsightsEnabled: true`, {
    bad: 'serverless',
    good: 'provisioned',
  }),
  check: (cluster) =>
    ignored(
      cluster.where('Engine', auroraEngine).where('EngineMode', 'serverless'),
      ['PerformanceInsightsEnabled', 'PerformanceInsightsKmsKeyId', 'PerformanceInsightsRetentionPeriod'],
      "when 'EngineMode' is 'serverless'",
    ),
});

export const restoredClusterInheritsUser = defineRule({
  id: 'W3688',
  summary: 'A DB cluster restored from a snapshot should not set its master user',
  why: 'The user comes from the snapshot, so the template would say something that is not so.',
  resource: clusterType,
  examples: { bad: 'SnapshotIdentifier: nightly\nMasterUsername: admin', good: 'SnapshotIdentifier: nightly' },
  check: (cluster) =>
    ignored(cluster.where('SnapshotIdentifier', isGiven), 'MasterUsername', "beside 'SnapshotIdentifier'"),
});

export const clonedClusterInheritsSettings = defineRule({
  id: 'W3689',
  summary: 'A DB cluster made from another should not set its master user or encryption',
  why: 'They come from the source, so the template would say something that is not so.',
  resource: clusterType,
  examples: { bad: 'SourceDBClusterIdentifier: live\nMasterUsername: admin', good: 'SourceDBClusterIdentifier: live' },
  check: (cluster) =>
    ignored(
      cluster.where('SourceDBClusterIdentifier', isGiven),
      ['MasterUsername', 'MasterUserPassword', 'StorageEncrypted'],
      "beside 'SourceDBClusterIdentifier'",
    ),
});

export const monitoringHasRoleAndInterval = defineRule({
  id: 'E3689',
  summary: 'Enhanced Monitoring needs both an interval and a role',
  why: 'RDS rejects either one without the other.',
  resource: [clusterType, instanceType],
  examples: {
    bad: 'MonitoringInterval: 60',
    good: 'MonitoringInterval: 60\nMonitoringRoleArn: arn:aws:iam::123456789012:role/monitoring',
  },
  check: (database) => [
    ...required(
      database.where('MonitoringInterval', ({ number = 0 }) => number > 0),
      'MonitoringRoleArn',
      "when 'MonitoringInterval' is above 0",
    ),
    ...database
      .where('MonitoringRoleArn', isGiven)
      .where('MonitoringInterval', absentOr(0))
      .problems("'MonitoringRoleArn' needs a 'MonitoringInterval' above 0."),
  ],
});
