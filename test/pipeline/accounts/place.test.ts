import { parseStackArn, stackSetArn } from '../../../pipeline/accounts/place';

test.each([
  ['eu-west-1', 'aws'],
  ['cn-north-1', 'aws-cn'],
  ['us-gov-west-1', 'aws-us-gov'],
  ['us-iso-east-1', 'aws-iso'],
  ['us-isob-east-1', 'aws-iso-b'],
  ['eu-isoe-west-1', 'aws-iso-e'],
  ['us-isof-south-1', 'aws-iso-f'],
  ['eusc-de-east-1', 'aws-eusc'],
])("a stack set's ARN in %s is in the partition %s", (region, partition) => {
  const arn = stackSetArn({ account: '111122223333', region }, 'baseline:0001');
  expect(parseStackArn(arn)).toMatchObject({ partition, region, name: 'baseline' });
});
