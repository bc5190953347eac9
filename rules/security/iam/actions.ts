import { iamService } from '../../../engine/schemas/facts';
import { hasWildcard, matchesWildcards } from '../../iam/wildcards';

/** Some actions, by service, that share a risk. */
export class ActionSet {
  constructor(private readonly byService: Readonly<Record<string, readonly string[]>>) {}

  /** Those that an action of a policy, which may have wildcards, allows. */
  allowedBy(action: string): string[] {
    const [service = '', pattern = '*'] = action.toLowerCase().split(':');
    if (service === '*') return Object.keys(this.byService).flatMap((each) => this.matching(each, pattern));
    return Object.hasOwn(this.byService, service) ? this.matching(service, pattern) : [];
  }

  private matching(service: string, pattern: string): string[] {
    const names = this.byService[service] ?? [];
    return names.filter((name) => matchesWildcards(pattern, name.toLowerCase())).map((name) => `${service}:${name}`);
  }
}

const reading =
  /^(?:batch)?(?:get|list|describe|head|query|scan|search|select|lookup|view|read|check|filter|download|validate|estimate|simulate|condition|test|decrypt|generatecredentialreport)/;

/** Whether an action changes something, and could be limited to named resources. Many actions take only `*`. */
export function isScopableWrite(action: string): boolean {
  const [service = '', pattern = '*'] = action.toLowerCase().split(':');
  if (action === '*') return true;
  if (reading.test(pattern)) return false;
  const actions = iamService(service)?.actions ?? {};
  const isScopable = (name: string): boolean => Object.hasOwn(actions, name) && actions[name]?.length !== 0;
  if (!hasWildcard(pattern)) return isScopable(pattern);
  return Object.keys(actions).some(
    (name) => matchesWildcards(pattern, name) && !reading.test(name) && isScopable(name),
  );
}
