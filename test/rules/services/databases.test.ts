import { at, ifProd, noValue, ref, resource, testProperties, testStack, unknown } from './templates';

const engine = ([Engine, EngineVersion]) => ({ Engine, EngineVersion });

testProperties(
  'E3691',
  'RDS::DBInstance',
  {
    valid: {
      'a major version': ['MySQL', '8.0'],
      'a newer minor version': ['postgres', '17.12'],
      'a newer major version': ['postgres', '19.1'],
      'a newer Aurora release': ['aurora-mysql', '8.0.mysql_aurora.3.14.0'],
      'a custom version': ['custom-sqlserver-ee', '15.00.4249.2.mine'],
      'versions that follow the engine': [ifProd('mysql', 'postgres'), ifProd('8.4', '17')],
      'an unknown engine': [unknown, 'any'],
    },
    invalid: {
      'a misspelt engine': [['postgress', '17'], at('Engine', { message: "'postgres'?" })],
      'a major version that has ended': [['mysql', '5.5'], at('EngineVersion')],
      "another engine's version": [['mysql', '17.4']],
      'a doubled digit': [['postgres', '17.77']],
      'a version that was skipped': [['mysql', '8.1']],
    },
  },
  engine,
);

testProperties(
  'W3691',
  'RDS::DBInstance',
  { valid: { 'a major version with current releases': ['postgres', '16'] } },
  engine,
);

testProperties(
  'E3695',
  'ElastiCache::CacheCluster',
  {
    valid: { 'the latest of Redis 6': ['redis', '6.x'], newer: ['valkey', '9.0'] },
    invalid: { engine: [['reddis'], at('Engine')] },
  },
  engine,
);

const oracle = { Engine: 'oracle-se2', DBInstanceClass: 'db.x1e.xlarge' };

testProperties('E3025', 'RDS::DBInstance', {
  valid: {
    'under the licence that offers it': { ...oracle, LicenseModel: 'bring-your-own-license' },
    'under an unknown licence': { ...oracle, LicenseModel: unknown },
    serverless: { Engine: 'aurora-postgresql', DBInstanceClass: 'db.serverless' },
  },
  invalid: { 'under another licence': [{ ...oracle, LicenseModel: 'license-included' }, at('DBInstanceClass')] },
});

testProperties('E3689', 'RDS::DBInstance', {
  valid: {
    'both by one condition': { MonitoringInterval: ifProd(60, 0), MonitoringRoleArn: ifProd(unknown, noValue) },
  },
  invalid: {
    'a role without an interval': [
      { MonitoringInterval: ifProd(60, 0), MonitoringRoleArn: unknown },
      { when: 'Prod is false' },
    ],
  },
});

testProperties('W3688', 'RDS::DBCluster', {
  valid: { 'a snapshot that is empty by default': { SnapshotIdentifier: ref('Optional'), MasterUsername: 'admin' } },
});

testProperties('E3720', 'RDS::DBInstance', {
  valid: {
    replica: { Engine: 'mysql', KmsKeyId: 'a', SourceDBInstanceIdentifier: 'b' },
    'restored to a point in time': { Engine: 'mysql', KmsKeyId: 'a', SourceDbiResourceId: 'b' },
    'restored from a replicated backup': { Engine: 'mysql', KmsKeyId: 'a', SourceDBInstanceAutomatedBackupsArn: 'b' },
  },
  invalid: {
    'restored only sometimes': [
      { Engine: 'mysql', KmsKeyId: 'a', DBSnapshotIdentifier: ifProd('b', noValue) },
      { when: 'Prod is false' },
    ],
  },
});

testStack(
  'E3709',
  (cluster) => ({
    Cluster: resource('RDS::DBCluster', cluster),
    Subject: resource('RDS::DBInstance', { DBClusterIdentifier: ref('Cluster'), StorageEncrypted: true }),
  }),
  {
    valid: { 'a restored cluster': { SnapshotIdentifier: 'a' }, unknown: { StorageEncrypted: unknown } },
    invalid: { "the cluster's default": [{}, at('StorageEncrypted')] },
  },
);

const attribute = (name) => (name['Fn::If'] ? name : { AttributeName: name });
const table = ([defined, keys, indexKey]) => ({
  AttributeDefinitions: defined.map(attribute),
  KeySchema: keys.map(attribute),
  GlobalSecondaryIndexes: indexKey && [ifProd({ KeySchema: [attribute(indexKey)] }, noValue)],
});

testProperties(
  'E3039',
  'DynamoDB::Table',
  {
    valid: {
      'an index and its attribute under one condition': [['id', ifProd(attribute('date'), noValue)], ['id'], 'date'],
      'an unknown name': [[unknown], ['id']],
    },
    invalid: {
      'an attribute that outlives its index': [[['id', 'date'], ['id'], 'date'], at('', { when: 'Prod is false' })],
      'an undefined key': [[['id'], ['id', 'date']], { message: "'date' is a key" }],
    },
  },
  table,
);

const throughput = (units) => ({ ProvisionedThroughput: { ReadCapacityUnits: units, WriteCapacityUnits: units } });

testProperties('E3638', 'DynamoDB::Table', {
  valid: { zeroes: { BillingMode: 'PAY_PER_REQUEST', ...throughput(0) } },
  invalid: { 'on an index': [{ BillingMode: 'PAY_PER_REQUEST', GlobalSecondaryIndexes: [throughput(1)] }] },
});

testProperties('E3639', 'DynamoDB::Table', {
  valid: { 'an unknown mode': { BillingMode: unknown } },
  invalid: { 'the default mode': [{ TableName: 'orders' }, at('ProvisionedThroughput')] },
});
