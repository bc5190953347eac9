import { App, Stack } from 'aws-cdk-lib';
import { readAppSettings, wantsMemberStack } from './app-settings';
import { CfnScan, CfnScanMemberStack } from './index';

function addStack(app: App): void {
  // One stack at a time, so that `cdk deploy` needs no name.
  if (wantsMemberStack(app)) {
    new CfnScanMemberStack(app, 'CfnScanMember');
    return;
  }
  const { stackName, props } = readAppSettings(app);
  const stack = new Stack(app, stackName, {
    description: 'cfn-scan: scans CloudFormation templates, modules and stacks',
  });
  new CfnScan(stack, 'Scanner', props);
}

try {
  const app = new App({ autoSynth: false });
  addStack(app);
  app.synth();
} catch (error) {
  console.error(process.env.CFN_SCAN_DEBUG ? error : (error as Error).message);
  process.exitCode = 1;
}
