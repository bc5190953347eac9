import { type Duration, RemovalPolicy } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { settingNames } from '../../pipeline/settings';
import { allow, type Permission } from './allow';
import { acceptAwsKey, acceptNag, acceptRoleDependency } from './exceptions';
import type { Foundation } from './foundation';
import { functionCode } from './function-code';
import { deployedPolicyPath } from './policy-layer';

export interface ScannerFunctionProps {
  foundation: Foundation;
  /** The entry point's name: `scan` runs functions/scan.ts. */
  entry: string;
  description: string;
  timeout: Duration;
  /** Added to the settings that every function gets. */
  environment?: Record<string, string>;
  /** The function sends messages to its own queue, and itself bounds how long such a chain gets. */
  feedsItself?: boolean;
  /** The function only lints, so it gets the policy but no access to the store, the topic or the queues. */
  standalone?: boolean;
}

/** Member accounts trust the roles on this path. */
export const scannerRolePath = '/cfn-scan/';

/** Chosen from bench/functions.ts; see docs/deploying.md. */
const memorySize = 1024;

/** A bundled function with the settings and the permissions that the pipeline's core needs. */
export class ScannerFunction extends lambda.Function {
  declare readonly role: Role;

  constructor(scope: Construct, id: string, props: ScannerFunctionProps) {
    const { foundation } = props;
    const logGroup = new LogGroup(scope, `${id}Logs`, {
      retention: foundation.logRetention,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    const role = new Role(scope, `${id}Role`, {
      path: scannerRolePath,
      assumedBy: new ServicePrincipal('lambda.amazonaws.com'),
    });
    logGroup.grantWrite(role);

    super(scope, id, {
      description: props.description,
      code: functionCode(props.entry),
      handler: 'index.handler',
      runtime: lambda.Runtime.NODEJS_24_X,
      architecture: lambda.Architecture.ARM_64,
      memorySize,
      timeout: props.timeout,
      layers: [foundation.policyLayer],
      environment: {
        POWERTOOLS_SERVICE_NAME: `cfn-scan-${props.entry}`,
        [settingNames.policyFile]: deployedPolicyPath,
        ...props.environment,
      },
      recursiveLoop: props.feedsItself ? lambda.RecursiveLoop.ALLOW : undefined,
      logGroup,
      role,
    });
    acceptNag(this, 'L1', 'Node.js 24 is the runtime that CDK calls the latest, and is supported until April 2028.');
    acceptRoleDependency(this);
    acceptAwsKey(this, 'SEC344');
    acceptAwsKey(logGroup, 'SEC341');
    if (!props.standalone) foundation.enlist(this);
  }

  allow(...permissions: Permission[]): void {
    for (const permission of permissions) allow(this.role, permission);
  }
}
