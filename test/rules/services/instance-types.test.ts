import { at, ifOregon, testProperties, unknown } from './templates';

const named = (...names) => Object.fromEntries(names.map((name) => [name, name]));
const reported = (...names) => Object.fromEntries(names.map((name) => [name, [name]]));
const asInstanceType = (InstanceType) => ({ InstanceType });

testProperties(
  'E3628',
  'EC2::Instance',
  {
    // All but the first are newer than the bundled list, or made up to look so.
    valid: { ...named('t3.micro', 'm10i.large', 'c9a.2xlarge', 'm8g.96xlarge', 't5g.nano', 'qz1.xlarge'), unknown },
    invalid: {
      ...reported(
        't3.mirco',
        't33.micro',
        'tt3.micro',
        't3micro',
        'T3.micro',
        't4.micro',
        'm7g.micro',
        'm5.3xlarge',
        'db.t3.micro',
      ),
      'a suggestion': ['m5.lage', at('InstanceType', { message: "'m5.large'?" })],
    },
  },
  asInstanceType,
);

testProperties(
  'E3667',
  'Redshift::Cluster',
  { valid: named('ra3.xlplus', 'rg.xlarge'), invalid: reported('dc1.large', 'ds2.xlarge') },
  (NodeType) => ({ NodeType }),
);

testProperties(
  'E3653',
  'OpenSearchService::Domain',
  { valid: named('r7g.large.search', 'or2.xlarge.search'), invalid: reported('r7g.large', 'm5.large.elasticsearch') },
  (InstanceType) => ({ ClusterConfig: { InstanceType } }),
);

testProperties(
  'E3672',
  'DAX::Cluster',
  {
    context: { regions: ['us-east-1', 'us-west-2'] },
    invalid: {
      'in each linted region': ['dax.m1.large', { message: "'us-east-1' and 'us-west-2'" }],
      'only where the condition holds': [ifOregon('dax.m1.large', 'dax.r5.large'), { message: "in 'us-west-2'." }],
    },
  },
  (NodeType) => ({ NodeType }),
);

testProperties(
  'E3628',
  'EC2::Instance',
  { valid: { 'in a region that is not linted': ifOregon('t9.none', 't3.micro') } },
  asInstanceType,
);

testProperties(
  'E3620',
  'DocDB::DBInstance',
  { valid: named('db.serverless'), invalid: reported('db.severless') },
  (DBInstanceClass) => ({ DBInstanceClass }),
);
