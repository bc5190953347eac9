import { definePropertyRule, defineRule, type Resource, satisfies, Values } from '../../engine/api';
import { varying } from './support/examples';

const groupType = 'AWS::AutoScaling::AutoScalingGroup';

export const healthCheckTypesCombine = definePropertyRule({
  id: 'E3056',
  summary: 'A list of health check types must not name EC2',
  why: 'EC2 checks are always on. The word is only for turning the others off, so it must stand alone.',
  resource: groupType,
  property: 'HealthCheckType',
  expect: satisfies(
    "leave out 'EC2' when it lists other types",
    (types) => !types.includes(',') || !/(^|,)\s*EC2\s*(,|$)/.test(types),
  ),
  examples: { bad: 'HealthCheckType: EC2,ELB', good: 'HealthCheckType: EBS,ELB' },
});

/** Each `MaxSize` that leaves less than this much room above its group's `MinSize`. */
const maximaWithin = (room: number, groups: Values): Values =>
  groups.flatMap((group) =>
    group
      .select('MaxSize')
      .flatMap((most) =>
        most.given(group.select('MinSize').filter((least) => Number(most.number) - Number(least.number) < room)),
      ),
  );

export const sizesAreInOrder = defineRule({
  id: 'E3706',
  summary: "An Auto Scaling group's maximum size must not be below its minimum",
  why: 'No number of instances would satisfy both.',
  resource: groupType,
  examples: { bad: 'MinSize: 4\nMaxSize: 2', good: 'MinSize: 2\nMaxSize: 4' },
  check: (group) =>
    maximaWithin(0, group.select('')).problems(({ shown }) => `'MaxSize' is ${shown}, which is below 'MinSize'.`),
});

/** The limits that scheduled actions give a group later on. */
function scheduledLimitsOf(group: Resource): Values {
  const actions = group.referrers('AWS::AutoScaling::ScheduledAction', 'AutoScalingGroupName');
  return Values.of(actions.select('MinSize'), actions.select('MaxSize'));
}

export const trackedGroupCanScale = defineRule({
  id: 'E3712',
  summary: 'A group with a target tracking policy needs room to scale',
  why: 'With equal minimum and maximum sizes the policy can do nothing.',
  resource: 'AWS::AutoScaling::ScalingPolicy',
  examples: varying(
    (most) => `
      Resources:
        Group:
          Type: AWS::AutoScaling::AutoScalingGroup
          Properties: { MinSize: 2, MaxSize: ${most} }
        Policy:
          Type: AWS::AutoScaling::ScalingPolicy
          Properties: { PolicyType: TargetTrackingScaling, AutoScalingGroupName: !Ref Group }`,
    { bad: '2', good: '4' },
  ),
  check: (policy) =>
    maximaWithin(
      1,
      policy
        .where('PolicyType', 'TargetTrackingScaling')
        .follow('AutoScalingGroupName', groupType)
        .flatMap((group) => group.unless(scheduledLimitsOf(group))),
    ).problems(`'MaxSize' must be above 'MinSize', or the policy '${policy.logicalId}' cannot scale this group.`),
});
