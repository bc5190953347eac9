import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import type { Policy } from '../rules/policy/policy';
import { createAlerts } from './alerts/outbox';
import type { AlertChannel, Alerts } from './model/alert';
import type { ChangeListener } from './model/scan';
import type { Queue } from './queue/jobs';
import type { RegistryHooks } from './scanning/request';
import { defaultRetentionDays } from './settings';
import { Items } from './store/items';
import { createStore } from './store/queries';
import { type OpenRecords, openRecords } from './store/records';
import type { Storage } from './store/storage';
import type { Store } from './store/store';
import { steadyClock } from './time';
import type { Buckets } from './uploads/buckets';

/** Everything that the pipeline's operations work with, on AWS and on a laptop alike. */
export interface Pipeline extends Storage {
  store: Store;
  buckets: Buckets;
  queue: Queue;
  alerts: Alerts;
  policy: Policy;
  listeners: ChangeListener[];
  registry?: RegistryHooks;
}

export interface PipelineParts extends Pick<Pipeline, 'blobs' | 'buckets' | 'queue'> {
  dynamo: DynamoDBClient;
  tableName: string;
  channel: AlertChannel;
  policy?: Policy;
  dashboardUrl?: string;
  retentionDays?: number;
  /** Milliseconds since 1970. */
  clock?: () => number;
}

export function createPipeline(parts: PipelineParts): Pipeline {
  const { blobs, buckets, queue, channel, dashboardUrl, policy = {}, retentionDays = defaultRetentionDays } = parts;
  const { clock = Date.now } = parts;
  // Expiry is looked at for every item, which would push the steady clock ahead of other workers'.
  const plainNow = (): Date => new Date(clock());
  const items = new Items(parts.dynamo, parts.tableName, plainNow);
  const records: OpenRecords = (kind, options) => openRecords(items, plainNow, kind, options);
  const storage = { items, records, blobs, now: steadyClock(clock), retentionDays };
  const alerts = createAlerts(storage, channel, dashboardUrl);
  return { ...storage, store: createStore(storage), alerts, buckets, queue, policy, listeners: [] };
}
