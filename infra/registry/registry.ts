import { Aws, CfnCondition, Duration, Fn, Stack, Token } from 'aws-cdk-lib';
import { RuleTargetInput, Schedule } from 'aws-cdk-lib/aws-events';
import { Construct } from 'constructs';
import { reconcileJob } from '../../pipeline/registry/jobs';
import { defaultStuckMinutes, registrySettingNames } from '../../pipeline/registry/settings';
import type { WatchedEstate } from '../accounts/watched-estate';
import type { RegistrySettings } from '../props';
import type { Foundation } from '../shared/foundation';
import { ScannerFunction } from '../shared/scanner-function';
import { WorkQueue } from '../shared/work-queue';
import { registryEvents, registryPermissions } from './access';
import { EventTrail } from './trail';

export interface RegistryScanningProps extends RegistrySettings {
  foundation: Foundation;
  estate: WatchedEstate;
}

/** Scans modules as they are registered, follows their registrations, and keeps what other scans need to see inside them. */
export class RegistryScanning extends Construct {
  constructor(scope: Construct, id: string, props: RegistryScanningProps) {
    super(scope, id);
    const { foundation, estate, createTrail = true, stuckMinutes = defaultStuckMinutes, reconcileMinutes = 60 } = props;
    const timeout = Duration.minutes(3);
    const queue = new WorkQueue(this, 'Queue', {
      foundation,
      name: 'registry',
      work: 'registry events',
      consumerTimeout: timeout,
      // A delayed message's wait of up to 15 minutes may count as its age.
      backlogAge: Duration.minutes(45),
    });
    const watcher = new ScannerFunction(this, 'Function', {
      foundation,
      entry: 'registry',
      description: "Watches CloudFormation's registry",
      timeout,
      environment: { [registrySettingNames.stuckMinutes]: String(stuckMinutes) },
      feedsItself: true,
    });
    watcher.allow(...registryPermissions(estate.regions, props.packageBuckets));
    estate.admit(watcher);

    foundation.addSetting(registrySettingNames.home, `${Aws.ACCOUNT_ID}/${this.homeRegion(estate.regions)}`);

    queue.consumeWith(watcher, { batchSize: 1, maxConcurrency: 5 });
    estate.route('RegistryEvents', registryEvents, queue);
    const schedule = Schedule.rate(Duration.minutes(reconcileMinutes));
    queue.receive('Reconcile', { schedule }, RuleTargetInput.fromObject(reconcileJob.message({})));
    const isMultiRegion = estate.regions.some((region) => region !== Stack.of(this).region);
    if (createTrail) new EventTrail(this, 'Events', { foundation, isMultiRegion });
  }

  /** The region whose registry uploads are checked against: the stack's own if it is watched, or else the first. */
  private homeRegion(regions: readonly string[]): string {
    const own = Stack.of(this).region;
    const [first = own, ...others] = regions;
    if (regions.includes(own)) return own;
    if (!Token.isUnresolved(own) || others.length === 0) return first;
    // A stack without an `env` learns its region only when it is deployed.
    const isWatched = new CfnCondition(this, 'OwnRegionIsWatched', {
      expression: Fn.conditionOr(...regions.map((region) => Fn.conditionEquals(own, region))),
    });
    return Fn.conditionIf(isWatched.logicalId, own, first).toString();
  }
}
