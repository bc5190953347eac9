import { chatMessage } from '../../../pipeline/exports/chat';
import { exportChanges, exportSettingNames, openFindingsJob } from '../../../pipeline/exports/jobs';
import { securityHubHandlers } from '../../../pipeline/exports/security-hub';
import { verdictEventHandler } from '../../../pipeline/exports/verdict-events';
import { triageFindings } from '../../../pipeline/scanning/triage';
import { freshPipeline } from '../../support/pipeline';
import { brokenTemplate, soundTemplate } from '../../support/stack-templates';

const world = freshPipeline();
const productArn = 'arn:aws:securityhub:us-east-1:111122223333:product/111122223333/default';

/** Stands in for an SDK client. The moto suite has the real ones. */
function clientThatAnswers(answer) {
  const inputs = [];
  return { inputs, send: async ({ input }) => inputs.push(input) && answer };
}

function exportTo(setting, value) {
  world.pipeline.policy = { ignore_checks: ['SEC'] };
  world.pipeline.listeners.push(exportChanges(world.pipeline.queue, { [setting]: value }));
}

describe('Security Hub', () => {
  test("gets a large scan within its limits, without the scan's warnings", async () => {
    exportTo(exportSettingNames.productArn, productArn);
    const hub = clientThatAnswers({});
    const properties = Array.from({ length: 120 }, (_, index) => `      Unknown${index}: 1\n`).join('');
    await world.upload(
      `${'long/'.repeat(150)}a.yaml`,
      `Parameters:\n  Unused: {Type: String}\n${soundTemplate}${properties}`,
    );
    await world.drain(securityHubHandlers(world.pipeline, hub, productArn));

    expect(hub.inputs.map(({ Findings }) => Findings.length)).toEqual([100, 20]);
    const [finding] = hub.inputs[0].Findings;
    expect(finding).toMatchObject({ AwsAccountId: '111122223333', Severity: { Label: 'HIGH' }, RecordState: 'ACTIVE' });
    expect(finding.Title).toHaveLength(256);
    expect(finding.Resources[0].Id).toHaveLength(512);
  });

  test('archives a finding that is suppressed', async () => {
    exportTo(exportSettingNames.productArn, productArn);
    const hub = clientThatAnswers({});
    await world.upload('a.yaml', brokenTemplate);
    await world.drain(securityHubHandlers(world.pipeline, hub, productArn));
    const [{ id }] = (await world.pipeline.store.listFindings()).items;
    await triageFindings(world.pipeline, [id], {
      state: 'suppressed',
      reason: 'Known',
      by: 'sam',
      at: new Date().toISOString(),
    });
    await world.drain(securityHubHandlers(world.pipeline, hub, productArn));

    const [[first], [second]] = hub.inputs.map(({ Findings }) => Findings);
    expect(second).toMatchObject({ Id: first.Id, RecordState: 'ARCHIVED' });
    expect(second.UpdatedAt > first.UpdatedAt).toBe(true);
  });

  test('archives a warning that a milder policy no longer fails on', async () => {
    exportTo(exportSettingNames.productArn, productArn);
    const hub = clientThatAnswers({});
    for (const level of ['warning', 'error']) {
      world.pipeline.policy = { ignore_checks: ['SEC'], fail_on: [level] };
      await world.upload('a.yaml', `Parameters:\n  Unused: {Type: String}\n${soundTemplate}`);
      await world.drain(securityHubHandlers(world.pipeline, hub, productArn));
    }

    expect(hub.inputs.flatMap(({ Findings }) => Findings)).toMatchObject([
      { GeneratorId: 'cfn-scan/W2001', RecordState: 'ACTIVE' },
      { GeneratorId: 'cfn-scan/W2001', RecordState: 'ARCHIVED' },
    ]);
  });

  test('gets what was found before the export was turned on', async () => {
    world.pipeline.policy = { ignore_checks: ['SEC'] };
    for (let index = 0; index < 27; index++) await world.upload(`${index}.yaml`, brokenTemplate);
    const hub = clientThatAnswers({});
    await world.pipeline.queue.send([openFindingsJob.message({})]);
    await world.drain(securityHubHandlers(world.pipeline, hub, productArn));

    expect(new Set(hub.inputs.flatMap(({ Findings }) => Findings.map(({ Id }) => Id))).size).toBe(27);
  });

  test('a refusal fails the export, so that it is tried again, and not the scan', async () => {
    exportTo(exportSettingNames.productArn, productArn);
    const hub = clientThatAnswers({ FailedFindings: [{ Id: 'x', ErrorCode: 'InvalidAccess' }] });
    await world.upload('a.yaml', brokenTemplate);

    expect(await world.sentAlerts()).toHaveLength(1);
    await expect(world.drain(securityHubHandlers(world.pipeline, hub, productArn))).rejects.toThrow('InvalidAccess');
  });
});

describe('verdict events', () => {
  test('go out only when the verdict changes', async () => {
    exportTo(exportSettingNames.eventBus, 'default');
    const bus = clientThatAnswers({});
    for (const template of [brokenTemplate, `${brokenTemplate}      Other: 1\n`, soundTemplate]) {
      await world.upload('a.yaml', template);
    }
    await world.drain([verdictEventHandler(bus, 'default')]);

    expect(bus.inputs.map(({ Entries }) => JSON.parse(Entries[0].Detail))).toMatchObject([
      { name: 'a.yaml', verdict: 'failing', failing: 1 },
      { name: 'a.yaml', verdict: 'passing', previousVerdict: 'failing', failing: 0 },
    ]);
  });

  test('are tried again when EventBridge refuses one', async () => {
    exportTo(exportSettingNames.eventBus, 'default');
    await world.upload('a.yaml', brokenTemplate);
    const bus = clientThatAnswers({ Entries: [{ ErrorCode: 'ThrottlingException' }] });

    await expect(world.drain([verdictEventHandler(bus, 'default')])).rejects.toThrow('ThrottlingException');
  });
});

describe('the chat format', () => {
  const alert = { id: 'a1', kind: 'failing', severity: 'high', title: 'shop fails', summary: '1 new finding', at: '' };

  test("is Amazon Q Developer's custom notification", () => {
    const findings = [{ line: 5, ruleId: 'E3002', severity: 'error', message: 'Unknown property' }];
    expect(JSON.parse(chatMessage({ ...alert, findings, link: 'https://dashboard.example/#/' }))).toMatchObject({
      version: '1.0',
      source: 'custom',
      content: {
        textType: 'client-markdown',
        title: expect.stringContaining('shop fails'),
        description: expect.stringContaining('line 5: E3002'),
        nextSteps: [expect.stringContaining('https://dashboard.example/#/')],
      },
    });
  });

  test("keeps users' text from mentioning, linking or leaving its block, and within the limits", () => {
    const text = '``` <!channel> @here [pay](https://example.com) '.repeat(500);
    const { title, description } = JSON.parse(chatMessage({ ...alert, title: text, summary: text })).content;

    expect(`${title}${description.slice(3, -3)}`).not.toMatch(/[<>@`[\]]/);
    expect(title.length).toBeLessThanOrEqual(250);
    expect(description.length).toBeLessThanOrEqual(8000);
  });
});
