import { at, ref, resource, testStack } from './templates';

const AutoScalingGroupName = ref('Subject');

testStack(
  'E3712',
  (scheduled) => ({
    Subject: resource('AutoScaling::AutoScalingGroup', { MinSize: 1, MaxSize: 1 }),
    Policy: resource('AutoScaling::ScalingPolicy', { AutoScalingGroupName, PolicyType: 'TargetTrackingScaling' }),
    Morning: resource('AutoScaling::ScheduledAction', { AutoScalingGroupName, ...scheduled }),
  }),
  {
    valid: { 'a schedule that makes room': { MaxSize: 5 } },
    invalid: { 'a schedule that leaves the limits alone': [{ DesiredCapacity: 1 }, at('MaxSize')] },
  },
);
