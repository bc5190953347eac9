import { defineRule } from '../../../engine/api';
import { isGiven, isOff, unlike } from '../support/comparisons';
import { bounded, forbidden, ignored, limitedTo } from '../support/demands';
import { varying } from '../support/examples';
import { auroraEngine, instanceType } from './databases';

export const backupRetentionIsAllowed = defineRule({
  id: 'E3719',
  summary: 'A DB instance keeps backups for at most 35 days, and a cluster member keeps none of its own',
  why: "RDS rejects a longer period, and a cluster's backups are set on the cluster.",
  resource: instanceType,
  examples: varying((days) => `Engine: postgres\nBackupRetentionPeriod: ${days}`, { bad: '90', good: '35' }),
  check: (instance) => [
    ...forbidden(
      instance.where('DBClusterIdentifier', isGiven),
      'BackupRetentionPeriod',
      "beside 'DBClusterIdentifier'",
    ),
    ...bounded(
      instance
        .lacking('DBClusterIdentifier')
        .lacking('SourceDBInstanceIdentifier')
        .unless(instance.where('Engine', auroraEngine)),
      'BackupRetentionPeriod',
      [0, 35],
      'on a DB instance',
    ),
  ],
});

/** A replica or a restored instance inherits its encryption from one of these. */
const sources = [
  'DBClusterSnapshotIdentifier',
  'DBSnapshotIdentifier',
  'SourceDBClusterIdentifier',
  'SourceDBInstanceAutomatedBackupsArn',
  'SourceDBInstanceIdentifier',
  'SourceDbiResourceId',
];

export const keyNeedsEncryption = defineRule({
  id: 'E3720',
  summary: 'A DB instance with a KMS key must turn on storage encryption',
  why: 'RDS rejects a key for storage that is not encrypted.',
  resource: instanceType,
  examples: varying((more) => `Engine: postgres\nKmsKeyId: alias/database\n${more}`, {
    bad: '',
    good: 'StorageEncrypted: true',
  }),
  check: (instance) =>
    instance
      .where('KmsKeyId', isGiven)
      .where('Engine', unlike(/^custom-/i))
      .flatMap((keyed) => sources.reduce((fresh, source) => fresh.lacking(source), keyed.select('')))
      .at('StorageEncrypted')
      .filter(isOff)
      .problems("'StorageEncrypted' must be true when 'KmsKeyId' is set."),
});

const enginesWithReplicaModes = /^(oracle|custom-oracle|db2)/i;

export const replicaModeIsKnown = defineRule({
  id: 'E3721',
  summary: "An Oracle or Db2 replica's mode must be mounted or open-read-only",
  why: 'RDS has no other mode.',
  resource: instanceType,
  examples: varying((mode) => `Engine: oracle-ee\nReplicaMode: ${mode}`, { bad: 'read-only', good: 'open-read-only' }),
  check: (instance) =>
    limitedTo(
      instance.where('Engine', enginesWithReplicaModes),
      'ReplicaMode',
      ['mounted', 'open-read-only'],
      'for this engine',
    ),
});

export const replicaModeIsNotIgnored = defineRule({
  id: 'W3699',
  summary: 'Only an Oracle or Db2 instance should set a replica mode',
  why: 'The other engines ignore it.',
  resource: instanceType,
  examples: varying((engine) => `Engine: ${engine}\nReplicaMode: mounted`, { bad: 'postgres', good: 'oracle-ee' }),
  check: (instance) =>
    ignored(instance.where('Engine', unlike(enginesWithReplicaModes)), 'ReplicaMode', 'for this engine'),
});
