import { defineRule, type Problem, type Resource, type Values } from '../../../engine/api';
import { functionTypes, queueType } from '../../resources/types';
import { isArnOf } from '../support/arns';
import { bounded, forbidden, required } from '../support/demands';
import { varying } from '../support/examples';

const mappingType = 'AWS::Lambda::EventSourceMapping';

const fromStream = 'EventSourceArn: arn:aws:kinesis:us-east-1:123456789012:stream/clicks';
const fromQueue = 'EventSourceArn: arn:aws:sqs:us-east-1:123456789012:jobs';

export const streamHasStartingPosition = defineRule({
  id: 'E3633',
  summary: 'A mapping from a stream needs a starting position',
  why: 'Lambda must be told where in a Kinesis, DynamoDB or Kafka stream to begin.',
  resource: mappingType,
  examples: { bad: fromStream, good: `${fromStream}\nStartingPosition: LATEST` },
  check: (mapping) =>
    required(
      mapping.where('EventSourceArn', isArnOf('kinesis', 'dynamodb', 'kafka')),
      'StartingPosition',
      'when the event source is a stream',
    ),
});

export const queueHasNoStartingPosition = defineRule({
  id: 'E3634',
  summary: 'A mapping from an SQS queue takes no starting position',
  why: 'A queue has no positions, and Lambda rejects the property.',
  resource: mappingType,
  examples: { bad: `${fromQueue}\nStartingPosition: LATEST`, good: fromQueue },
  check: (mapping) =>
    forbidden(mapping.where('EventSourceArn', isArnOf('sqs')), 'StartingPosition', 'when the event source is a queue'),
});

const queueConsumer = (queueProperty: string): string => `
  Resources:
    Queue:
      Type: AWS::SQS::Queue
      Properties:
        ${queueProperty}
    Function:
      Type: AWS::Lambda::Function
      Properties: { Timeout: 60 }
    Mapping:
      Type: AWS::Lambda::EventSourceMapping
      Properties:
        EventSourceArn: !GetAtt Queue.Arn
        FunctionName: !Ref Function
        BatchSize: 20`;

export const fifoBatchIsSmall = defineRule({
  id: 'E3705',
  summary: 'A mapping from a FIFO queue takes batches of at most 10',
  why: 'Only standard queues allow larger batches.',
  resource: mappingType,
  examples: varying(queueConsumer, { bad: 'FifoQueue: true', good: 'QueueName: jobs' }),
  check: (mapping) =>
    bounded(
      mapping.given(mapping.follow('EventSourceArn', queueType).where('FifoQueue', true)),
      'BatchSize',
      [1, 10],
      'for a FIFO queue',
    ),
});

function timeoutsBeyondVisibility(lambdas: Values<Resource>, queue: Resource): Problem[] {
  return queue.at('VisibilityTimeout').all.flatMap((visibility) => {
    const hiddenFor = visibility.isAbsent ? 30 : (visibility.number ?? Number.POSITIVE_INFINITY);
    return lambdas
      .given(visibility)
      .at('Timeout')
      .filter(({ isAbsent, number = 0 }) => (isAbsent ? 3 : number) > hiddenFor)
      .problems(
        `The function may run longer than the ${hiddenFor} seconds for which the queue '${queue.logicalId}' hides a ` +
          "message. Raise the queue's 'VisibilityTimeout' or lower the function's 'Timeout'.",
      );
  });
}

export const visibilityCoversTimeout = defineRule({
  id: 'E3505',
  summary: "A queue's visibility timeout must be at least the timeout of the function that reads it",
  why: 'A message would come back while it is still being handled, so Lambda refuses the mapping.',
  resource: [mappingType, 'AWS::Serverless::Function'],
  examples: varying(queueConsumer, { bad: 'VisibilityTimeout: 30', good: 'VisibilityTimeout: 360' }),
  check: (resource) => {
    const [lambdas, queues] =
      resource.type === mappingType
        ? [resource.follow('FunctionName', ...functionTypes), resource.follow('EventSourceArn', queueType)]
        : [
            resource.having('Events'),
            resource.select('Events.*').where('Type', 'SQS').follow('Properties.Queue', queueType),
          ];
    return queues.all.flatMap((queue) => timeoutsBeyondVisibility(lambdas, queue));
  },
});
