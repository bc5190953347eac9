import { defineRule, type Rule } from '../../../engine/api';
import { type InstanceService, instanceTypes } from '../../../engine/schemas/facts';
import { unofferedInRegions } from './unoffered';

/** By resource type, the paths that hold an instance type. */
type Paths = Readonly<Record<string, readonly string[]>>;

/** YAML that holds a value at a path. */
function nested(path: string, value: string): string {
  const [outermost, ...keys] = path.split('.');
  const inner = keys.reduceRight((held, key) => (key === '*' ? `[${held}]` : `{ ${key}: ${held} }`), value);
  return `${outermost}: ${inner}`;
}

function defineOfferedRule(id: string, provider: string, service: InstanceService, sample: string, paths: Paths): Rule {
  const [[examplePath = ''] = []] = Object.values(paths);
  return defineRule({
    id,
    summary: `An instance type for ${provider} must be one that the region offers`,
    why: 'A misspelt or retired type fails the deployment. A name that looks newer than the bundled list passes.',
    resource: Object.keys(paths),
    examples: { bad: nested(examplePath, sample.replace('large', 'lrage')), good: nested(examplePath, sample) },
    check: (resource) =>
      (paths[resource.type] ?? [])
        .flatMap((path) => resource.select(path).all)
        // DocumentDB's list comes from prices by the hour, and this class has none.
        .filter((type) => !(service === 'docdb' && type.is('db.serverless')))
        .flatMap((type) => unofferedInRegions(type, provider, (region) => instanceTypes(service, region))),
  });
}

export const ec2TypeIsOffered = defineOfferedRule('E3628', 'EC2', 'ec2', 'm7i.large', {
  'AWS::EC2::Instance': ['InstanceType'],
  'AWS::EC2::LaunchTemplate': ['LaunchTemplateData.InstanceType'],
  'AWS::AutoScaling::LaunchConfiguration': ['InstanceType'],
});

export const blockchainTypeIsOffered = defineOfferedRule(
  'E3617',
  'Managed Blockchain',
  'managedblockchain',
  'bc.m5.large',
  {
    'AWS::ManagedBlockchain::Node': ['NodeConfiguration.InstanceType'],
  },
);

export const documentDbTypeIsOffered = defineOfferedRule('E3620', 'DocumentDB', 'docdb', 'db.r6g.large', {
  'AWS::DocDB::DBInstance': ['DBInstanceClass'],
});

export const appStreamTypeIsOffered = defineOfferedRule('E3621', 'AppStream', 'appstream', 'stream.standard.large', {
  'AWS::AppStream::Fleet': ['InstanceType'],
});

export const neptuneTypeIsOffered = defineOfferedRule('E3635', 'Neptune', 'neptune', 'db.r6g.large', {
  'AWS::Neptune::DBInstance': ['DBInstanceClass'],
});

export const gameLiftTypeIsOffered = defineOfferedRule('E3641', 'GameLift', 'gamelift', 'c6i.large', {
  'AWS::GameLift::Fleet': ['EC2InstanceType'],
});

export const elastiCacheTypeIsOffered = defineOfferedRule('E3647', 'ElastiCache', 'elasticache', 'cache.m7g.large', {
  'AWS::ElastiCache::CacheCluster': ['CacheNodeType'],
  'AWS::ElastiCache::ReplicationGroup': ['CacheNodeType'],
});

export const elasticsearchTypeIsOffered = defineOfferedRule(
  'E3652',
  'Elasticsearch Service',
  'elasticsearch',
  'm5.large.elasticsearch',
  {
    'AWS::Elasticsearch::Domain': ['ElasticsearchClusterConfig.InstanceType'],
  },
);

export const openSearchTypeIsOffered = defineOfferedRule(
  'E3653',
  'OpenSearch Service',
  'opensearch',
  'm6g.large.search',
  {
    'AWS::OpenSearchService::Domain': ['ClusterConfig.InstanceType'],
  },
);

export const redshiftTypeIsOffered = defineOfferedRule('E3667', 'Redshift', 'redshift', 'ra3.large', {
  'AWS::Redshift::Cluster': ['NodeType'],
});

export const brokerTypeIsOffered = defineOfferedRule('E3670', 'Amazon MQ', 'amazonmq', 'mq.m5.large', {
  'AWS::AmazonMQ::Broker': ['HostInstanceType'],
});

export const daxTypeIsOffered = defineOfferedRule('E3672', 'DAX', 'dax', 'dax.r5.large', {
  'AWS::DAX::Cluster': ['NodeType'],
});

export const emrTypeIsOffered = defineOfferedRule('E3675', 'EMR', 'emr', 'm7g.xlarge', {
  'AWS::EMR::InstanceGroupConfig': ['InstanceType'],
  'AWS::EMR::InstanceFleetConfig': ['InstanceTypeConfigs.*.InstanceType'],
  'AWS::EMR::Cluster': [
    'Instances.*.InstanceType',
    'Instances.*.InstanceTypeConfigs.*.InstanceType',
    'Instances.TaskInstanceGroups.*.InstanceType',
    'Instances.TaskInstanceFleets.*.InstanceTypeConfigs.*.InstanceType',
  ],
});

const jobCluster = 'JobResources.ClusterConfig.InstanceType';

export const processingTypeIsOffered = defineOfferedRule(
  'E3640',
  'SageMaker processing',
  'sagemaker-processing',
  'ml.m5.large',
  {
    'AWS::SageMaker::DataQualityJobDefinition': [jobCluster],
    'AWS::SageMaker::ModelBiasJobDefinition': [jobCluster],
    'AWS::SageMaker::ModelExplainabilityJobDefinition': [jobCluster],
    'AWS::SageMaker::ModelQualityJobDefinition': [jobCluster],
    'AWS::SageMaker::MonitoringSchedule': [
      'MonitoringScheduleConfig.MonitoringJobDefinition.MonitoringResources.ClusterConfig.InstanceType',
    ],
  },
);

export const hostingTypeIsOffered = defineOfferedRule(
  'E3642',
  'SageMaker hosting',
  'sagemaker-hosting',
  'ml.m5.large',
  {
    'AWS::SageMaker::InferenceExperiment': [
      'ModelVariants.*.InfrastructureConfig.RealTimeInferenceConfig.InstanceType',
    ],
  },
);

export const transformTypeIsOffered = defineOfferedRule(
  'E3643',
  'SageMaker batch transform',
  'sagemaker-transform',
  'ml.m5.large',
  {
    'AWS::SageMaker::ModelPackage': [
      'ValidationSpecification.ValidationProfiles.*.TransformJobDefinition.TransformResources.InstanceType',
    ],
  },
);

export const hyperPodTypeIsOffered = defineOfferedRule(
  'E3644',
  'SageMaker HyperPod',
  'sagemaker-cluster',
  'ml.m5.large',
  {
    'AWS::SageMaker::Cluster': ['InstanceGroups.*.InstanceType', 'RestrictedInstanceGroups.*.InstanceType'],
  },
);
