import { stackSetArn } from '../../../pipeline/accounts/place';

test.each([
  ['eu-west-1', 'aws'],
  ['us-isob-east-1', 'aws-iso-b'],
])("a stack set's ARN in %s is in the partition %s", (region, partition) => {
  expect(stackSetArn({ account: '111122223333', region }, 'baseline:0001')).toBe(
    `arn:${partition}:cloudformation:${region}:111122223333:stackset/baseline:0001`,
  );
});
