import type { Target } from '../../model/target';
import { dataOf } from '../items';
import { allPages, readPage } from '../page';
import { targetKey } from '../rows';
import { alertRecords, type Storage, scanRecords } from '../storage';
import type { Store } from '../store';
import { countByRule, readFindings } from './findings';
import { overview } from './overview';
import { awaitLookup, getTargetDetail, isTargetId, membersOf, readScope, readTargets, targetsUsing } from './targets';

export function createStore(storage: Storage): Store {
  const listTargetsIn: Store['listTargetsIn'] = (scope, page = {}) =>
    readPage('scope', page, readScope(storage, scope));

  return {
    overview: () => overview(storage),
    async getTarget(id) {
      const row = isTargetId(id) ? await storage.items.get(targetKey(id)) : undefined;
      return row && dataOf<Target>(row);
    },
    getTargetDetail: (id) => getTargetDetail(storage, id),
    listTargets: (filter = {}, page = {}) => readPage('targets', page, readTargets(storage, filter)),
    listTargetsIn,
    targetsIn: (scope) => allPages((page) => listTargetsIn(scope, page)),
    membersOf: (archiveId) => membersOf(storage, archiveId),
    awaitLookup: (targets) => awaitLookup(storage, targets),
    targetsUsing: (typeName, page) => targetsUsing(storage, typeName, page),
    listScans: async (targetId, page) =>
      isTargetId(targetId) ? scanRecords(storage).list(targetId, { ...page, descending: true }) : { items: [] },
    listFindings: (filter = {}, page = {}) => readPage('findings', page, readFindings(storage, filter)),
    countByRule: (filter = {}) => countByRule(storage, filter),
    listAlerts: (page) => alertRecords(storage).list('sent', { ...page, descending: true }),
  };
}
