import { type Resource, type Value, Values } from '../../../engine/api';
import { functionTypes } from '../../resources/types';
import { defineSafeguardRule, possibly } from '../support/safeguards';
import { mentioning } from '../support/siblings';

const asynchronousServices = /^(?:s3|sns|events|logs|ses|config|iot|codecommit)\./;
const asynchronousEvents = [
  'S3',
  'SNS',
  'Schedule',
  'ScheduleV2',
  'CloudWatchEvent',
  'EventBridgeRule',
  'CloudWatchLogs',
  'IoTRule',
];

/** Types that wait for a function's result, and deal with a failure themselves. */
const waitingCallers =
  /^Custom::|^AWS::(?:ApiGateway|AppSync|CloudFormation::(?:CustomResource|Macro)|CloudFront|Cognito|ElasticLoadBalancingV2|KinesisFirehose|Lambda::(?:Url|EventSourceMapping)|Pipes|SecretsManager|Serverless::(?:Api|HttpApi|StateMachine)|StepFunctions)/;

/** Any function, unless the template shows its callers and all of them wait for the result. */
function mayBeInvokedAsynchronously(lambda: Resource): Values<Resource> {
  const { template, logicalId } = lambda;
  const isAwaited =
    !Values.of(lambda.select('Events.*'), lambda.select('FunctionUrlConfig')).isEmpty ||
    template
      .referencesTo(logicalId)
      .some(({ call }) => waitingCallers.test(template.resources.get(call.owner)?.type ?? ''));
  if (!isAwaited) return new Values([lambda]);
  const permissions = mentioning(lambda, 'AWS::Lambda::Permission').where('Principal', ({ sketch }) =>
    asynchronousServices.test(sketch),
  );
  return lambda.given(Values.of<Value>(lambda.select('Events.*.Type').matching(asynchronousEvents), permissions));
}

export const failedEventsAreKept = defineSafeguardRule({
  id: 'SEC610',
  severity: 'low',
  summary: 'A function that may be invoked asynchronously should keep the events that fail',
  why: 'Lambda drops such an event after two retries, and nothing shows what was lost.',
  remedy: 'Give it an on-failure destination or a dead-letter queue.',
  aliases: ['CKV_AWS_116'],
  resource: functionTypes,
  only: mayBeInvokedAsynchronously,
  safeguards: (lambda) => [
    possibly(lambda, 'DeadLetterConfig'),
    possibly(lambda, 'DeadLetterQueue'),
    possibly(lambda, 'EventInvokeConfig.DestinationConfig.OnFailure'),
    possibly(mentioning(lambda, 'AWS::Lambda::EventInvokeConfig'), 'DestinationConfig.OnFailure'),
  ],
  message:
    'Asynchronous events that the function fails on are dropped. Give it an on-failure destination or a dead-letter queue.',
  examples: {
    bad: 'FunctionName: thumbnails',
    good: "DeadLetterConfig: { TargetArn: 'arn:aws:sqs:us-east-1:111122223333:failed' }",
  },
});
