import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { settingNames } from '../../../pipeline/settings';
import { broken } from '../../pipeline/templates';
import { bin, workspacePerTest } from '../../support/cli';
import { eventually } from '../../support/eventually';
import { freshPipeline, objectEvent } from '../../support/pipeline';

const world = freshPipeline();
const { path, write } = workspacePerTest();
const queueArn = (name) => `arn:aws:sqs:us-east-1:111122223333:${name}`;
let moved: string[];

function describeStack(name: string): [number, string] {
  if (name !== 'CfnScan') {
    return [
      400,
      `<ErrorResponse><Error><Code>ValidationError</Code><Message>Stack with id ${name} does not exist</Message></Error></ErrorResponse>`,
    ];
  }
  const outputs = Object.entries({
    PipelineTableName1A2B: world.env[settingNames.table],
    PipelineDataBucketName1A2B: world.env[settingNames.dataBucket],
    PipelineUploadBucketName1A2B: world.env[settingNames.uploadBucket],
    PipelineAlertTopicArn1A2B: world.env[settingNames.topicArn],
    ScanDeadLetterQueueArn1A2B: queueArn('empty'),
    SweepDeadLetterQueueArn1A2B: queueArn('full'),
  }).map(([key, value]) => `<member><OutputKey>${key}</OutputKey><OutputValue>${value}</OutputValue></member>`);
  const stacks = `<Stacks><member><Outputs>${outputs.join('')}</Outputs></member></Stacks>`;
  return [
    200,
    `<DescribeStacksResponse><DescribeStacksResult>${stacks}</DescribeStacksResult></DescribeStacksResponse>`,
  ];
}

/** No emulator moves messages. */
function answerSqs({ QueueName, QueueUrl, SourceArn }): [number, string] {
  if (SourceArn) moved.push(SourceArn);
  return [
    200,
    JSON.stringify({
      QueueUrl: QueueName,
      Attributes: { ApproximateNumberOfMessages: QueueUrl === 'full' ? '3' : '0' },
    }),
  ];
}

const fake = createServer(async (request, response) => {
  const body = await text(request);
  const [status, answer] = body.startsWith('{')
    ? answerSqs(JSON.parse(body))
    : describeStack(new URLSearchParams(body).get('StackName'));
  response.writeHead(status).end(answer);
});
beforeAll(() => once(fake.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void fake.close());

function run(args: string, url = `http://127.0.0.1:${fake.address().port}`) {
  const env = {
    ...process.env,
    ...world.emulators.env,
    AWS_ENDPOINT_URL_CLOUDFORMATION: url,
    AWS_ENDPOINT_URL_SQS: url,
  };
  return new Promise((resolve) => {
    execFile(process.execPath, [bin, ...args.split(' ')], { cwd: path(), env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("upload and findings reach the deployed pipeline through its stack's outputs", async () => {
  write({ 'app.yaml': broken });
  const waiting = run('upload app.yaml --wait');
  const address = { bucket: world.pipeline.buckets.home, key: 'app.yaml' };
  await eventually(async () =>
    expect(await world.pipeline.buckets.read(address, 1000)).toMatchObject({ state: 'present' }),
  );
  await world.deliver(objectEvent(address.bucket, address.key));

  expect(await waiting).toMatchObject({ status: 2, stderr: expect.stringContaining('the stack CfnScan in us-east-1') });
  expect(await run('findings --rule e3002')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('app.yaml:5:7'),
  });
});

test('upload --wait never passes when no result comes', async () => {
  write({ 'app.yaml': broken });
  expect(await run('upload app.yaml --wait --timeout 1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no result within 1 second'),
  });
});

test('redrive moves the dead letters of each queue that has some', async () => {
  moved = [];
  expect(await run('redrive')).toMatchObject({
    status: 0,
    stderr: 'cfn-scan: Sending 3 dead letters from full again.\n',
  });
  expect(moved).toEqual([queueArn('full')]);
});

test('a stack that does not exist is named', async () => {
  expect(await run('redrive --stack Other')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no stack Other in us-east-1'),
  });
});

test('an endpoint that does not answer is named, with what to check', async () => {
  const closed = createServer();
  await once(closed.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${closed.address().port}`;
  await once(closed.close(), 'close');
  expect(await run('redrive', `http://${address}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`AWS cannot be reached (connect ECONNREFUSED ${address}). Check the network`),
  });
});
