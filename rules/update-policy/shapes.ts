import type { Shape } from '../../engine/api';
import { closedMap, flag, listOfShape, text, wholeNumber } from '../template/shapes';

const percentage = wholeNumber(0, 100);
const oneOf = (...choices: string[]): Shape => ({ type: ['string'], enum: choices });

const twoDays = 172_800;

const rollingUpdate = closedMap({
  MaxBatchSize: wholeNumber(1),
  MinActiveInstancesPercent: percentage,
  MinInstancesInService: wholeNumber(0),
  MinSuccessfulInstancesPercent: percentage,
  PauseTime: { ...text, pattern: '^PT(?=\\d)(\\d+H)?(\\d+M)?(\\d+S)?$', patternMeaning: 'a duration such as PT5M' },
  SuspendProcesses: listOfShape(
    oneOf(
      'AddToLoadBalancer',
      'AlarmNotification',
      'AZRebalance',
      'HealthCheck',
      'InstanceRefresh',
      'Launch',
      'ReplaceUnhealthy',
      'ScheduledActions',
      'Terminate',
    ),
  ),
  WaitOnResourceSignals: flag,
});

const instanceRefresh = closedMap(
  {
    Strategy: oneOf('Rolling', 'ReplaceRootVolume'),
    Preferences: closedMap({
      AlarmSpecification: closedMap({ Alarms: { ...listOfShape(text), maxItems: 10 } }),
      BakeTime: wholeNumber(0, twoDays),
      CheckpointDelay: wholeNumber(0, twoDays),
      CheckpointPercentages: listOfShape(wholeNumber(1, 100)),
      InstanceWarmup: wholeNumber(0),
      MaxHealthyPercentage: wholeNumber(100, 200),
      MinHealthyPercentage: percentage,
      ScaleInProtectedInstances: oneOf('Refresh', 'Ignore', 'Wait'),
      SkipMatching: flag,
      StandbyInstances: oneOf('Terminate', 'Ignore', 'Wait'),
    }),
  },
  ['Strategy'],
);

const searchDomain = closedMap({ EnableVersionUpgrade: flag });

/** The update policy of each type that takes one. */
export const updatePolicies: ReadonlyMap<string, Shape> = new Map(
  Object.entries({
    'AWS::AppStream::Fleet': closedMap({ StopBeforeUpdate: flag, StartAfterUpdate: flag }),
    'AWS::AutoScaling::AutoScalingGroup': {
      ...closedMap({
        AutoScalingInstanceRefresh: instanceRefresh,
        AutoScalingReplacingUpdate: closedMap({ WillReplace: flag }),
        AutoScalingRollingUpdate: rollingUpdate,
        AutoScalingScheduledAction: closedMap({ IgnoreUnmodifiedGroupSizeProperties: flag }),
      }),
      dependentExcluded: { AutoScalingInstanceRefresh: ['AutoScalingRollingUpdate'] },
    },
    'AWS::ElastiCache::ReplicationGroup': closedMap({ UseOnlineResharding: flag }),
    'AWS::Elasticsearch::Domain': searchDomain,
    'AWS::Lambda::Alias': closedMap({
      CodeDeployLambdaAliasUpdate: closedMap(
        { AfterAllowTrafficHook: text, ApplicationName: text, BeforeAllowTrafficHook: text, DeploymentGroupName: text },
        ['ApplicationName', 'DeploymentGroupName'],
      ),
    }),
    'AWS::OpenSearchService::Domain': searchDomain,
  }),
);
