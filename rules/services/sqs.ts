import { defineRule } from '../../engine/api';
import { queueType } from '../resources/types';
import { isOff, unlike } from './support/comparisons';
import { forbidden } from './support/demands';
import { varying } from './support/examples';

export const settingsSuitQueueType = defineRule({
  id: 'E3501',
  summary: "A queue's name and settings must suit its type",
  why: "Only a FIFO queue deduplicates, and its name, and no other queue's, ends with .fifo.",
  resource: queueType,
  examples: varying((name) => `FifoQueue: true\nQueueName: ${name}`, { bad: 'jobs', good: 'jobs.fifo' }),
  check: (queue) => {
    const standard = queue.where('FifoQueue', isOff);
    return [
      ...forbidden(
        standard,
        ['ContentBasedDeduplication', 'DeduplicationScope', 'FifoThroughputLimit'],
        "unless 'FifoQueue' is true",
      ),
      ...standard
        .select('QueueName')
        .matching(/\.fifo$/)
        .problems("A name that ends with '.fifo' needs 'FifoQueue' set to true."),
      ...queue
        .where('FifoQueue', true)
        .select('QueueName')
        .filter(unlike(/\.fifo$/))
        .problems(({ shown }) => `The name of a FIFO queue must end with '.fifo', and ${shown} does not.`),
    ];
  },
});

export const deadLetterQueueSharesType = defineRule({
  id: 'E3502',
  summary: 'A queue and its dead-letter queue must both be FIFO, or both be standard',
  why: 'SQS moves messages only between queues of one type.',
  resource: queueType,
  examples: varying(
    (isFifo) => `
      Resources:
        Failures:
          Type: AWS::SQS::Queue
          Properties: { FifoQueue: ${isFifo} }
        Jobs:
          Type: AWS::SQS::Queue
          Properties:
            FifoQueue: true
            RedrivePolicy: { deadLetterTargetArn: !GetAtt Failures.Arn, maxReceiveCount: 5 }`,
    { bad: 'false', good: 'true' },
  ),
  check: (queue) => {
    const targets = queue.follow('RedrivePolicy.deadLetterTargetArn', queueType);
    const type = queue.at('FifoQueue');
    return [
      ...type
        .matching(true)
        .given(targets.where('FifoQueue', isOff))
        .problems('This queue is FIFO, but its dead-letter queue is not.'),
      ...type
        .matching(isOff)
        .given(targets.where('FifoQueue', true))
        .problems('The dead-letter queue is FIFO, but this queue is not.'),
    ];
  },
});
