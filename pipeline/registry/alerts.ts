import { isBreaking } from '../../engine/modules/changes';
import { dayOf } from '../../engine/text/day';
import { worstBriefs } from '../lifecycle/describe';
import type { AlertDraft } from '../model/alert';
import type { FindingBrief } from '../model/finding';
import type { Pipeline } from '../pipeline';
import { counted } from '../text';
import { registrationTarget } from './editions';
import { type ModuleFact, moduleIdOf, type RegistrationFact } from './facts';
import type { Incident } from './incidents';
import { modulePage } from './model';

/** Something to alert on. Its text is put together only if it is due. */
export interface Occasion {
  at: string;
  /** An event has told who did it. */
  isAttributed: boolean;
  draft(): AlertDraft | Promise<AlertDraft>;
}

const changesPerAlert = 10;
const causesPerAlert = 3;
const unknownCaller = 'a caller that no event has named';

const labelOf = ({ typeName, account, region }: ModuleFact): string => `${typeName} (${account}, ${region})`;

function about(module: ModuleFact, kind: string, ...keys: unknown[]): Pick<AlertDraft, 'id' | 'kind' | 'page'> {
  return { id: [kind, moduleIdOf(module), ...keys].join('-'), kind, page: modulePage(moduleIdOf(module)) };
}

function describeHarm({ comparison: { changes, emptied } }: Incident): string[] {
  const harmful = changes.filter(isBreaking).map(({ message }) => `- ${message}`);
  const more = harmful.length - changesPerAlert;
  return [
    ...(emptied ? ['It keeps none of the resources of the version before it.'] : []),
    ...harmful.slice(0, changesPerAlert),
    ...(more > 0 ? [`- And ${counted(more, 'more change')}.`] : []),
  ];
}

function harmfulDefault(module: ModuleFact, incident: Incident): Occasion {
  const { at, caller, versionId, previous } = incident.change;
  const draft = (): AlertDraft => ({
    ...about(module, 'module-default', versionId, incident.turn),
    severity: incident.severity,
    title: `Breaking default: ${labelOf(module)}`,
    summary: [
      `Version ${versionId} was made the default in place of ${previous} by ${caller ?? unknownCaller}.`,
      ...describeHarm(incident),
      'Stacks take it at their next update. If that is not meant, set the earlier default again first.',
    ].join('\n'),
  });
  return { at, isAttributed: caller !== undefined, draft };
}

/** One alert when the first earlier version goes, and one when the last does. */
function takeover(module: ModuleFact, incident: Incident): Occasion[] {
  const { change, turn, deregistered, isIrreversible, severity } = incident;
  const times = deregistered.map(({ at }) => at).sort();
  const callers = [...new Set(deregistered.flatMap(({ caller }) => caller ?? []))];
  const versions = deregistered.slice(-changesPerAlert).map(({ versionId }) => versionId);
  const draft = (): AlertDraft => ({
    ...about(module, 'module-takeover', change.versionId, turn, isIrreversible ? 'all' : 'some'),
    severity: severity === 'medium' ? 'high' : 'critical',
    title: `Possible takeover: ${labelOf(module)}`,
    summary: [
      `After the breaking version ${change.versionId} became the default, ${counted(deregistered.length, 'earlier version')} (${versions.join(', ')}) went, deregistered by ${callers.join(' and ') || unknownCaller}.`,
      ...describeHarm(incident),
      isIrreversible ? 'No earlier version is left to go back to.' : 'An earlier version is still there to go back to.',
      'Hold updates of the stacks that use the module until you know that this is meant.',
    ].join('\n'),
  });
  return times.slice(-1).map((at) => ({ at, isAttributed: callers.length > 0, draft }));
}

export const incidentOccasions = (module: ModuleFact, incident: Incident): Occasion[] => [
  harmfulDefault(module, incident),
  ...takeover(module, incident),
];

/** A suppressed error counts too: the registry does not care. */
async function likelyCause(
  { store }: Pipeline,
  targetId: string,
): Promise<{ cause: string; findings: FindingBrief[] }> {
  const detail = await store.getTargetDetail(targetId);
  const errors = detail?.findings.filter(({ severity, status }) => severity === 'error' && status !== 'resolved');
  const findings = worstBriefs(errors ?? [], causesPerAlert);
  const [first] = findings;
  if (first) return { findings, cause: `The likely cause is ${first.ruleId} on line ${first.line}: ${first.message}` };
  const { reason } = detail?.target ?? {};
  return { findings, cause: reason ? `Its fragment is not checked. ${reason}` : 'No error was found in its fragment.' };
}

function durationOf(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 120 ? counted(seconds, 'second') : counted(Math.floor(seconds / 60), 'minute');
}

export function registrationOccasions(
  pipeline: Pipeline,
  module: ModuleFact,
  registration: RegistrationFact,
  incidents: readonly Incident[],
): Occasion[] {
  const { token, state, caller, startedAt, stuckAt, endedAt = startedAt, description, isHistoric } = registration;
  if (isHistoric && !caller) return [];
  const target = registrationTarget(module, registration);
  const by = `The registration ${token} by ${caller ?? unknownCaller}`;

  async function draftOf(kind: string, heading: string, opening: string, isLock = false): Promise<AlertDraft> {
    const { cause, findings } = await likelyCause(pipeline, target.id);
    const lock = isLock && 'It locks the name after a breaking default and the deregistration of earlier versions.';
    return {
      ...about(module, kind, token),
      severity: isLock ? 'critical' : 'high',
      title: `${heading}: ${labelOf(module)}`,
      summary: [opening, lock, cause, description && `The registry says: ${description}`].filter(Boolean).join('\n'),
      target: { id: target.id, name: target.name },
      findings,
    };
  }

  function stuck(): Promise<AlertDraft> {
    const age = durationOf(pipeline.now().getTime() - Date.parse(startedAt));
    const isLock = incidents.some(({ isCurrent, deregistered }) => isCurrent && deregistered.length > 0);
    const opening = `${by} has been in progress for ${age}. Nobody can update the module until it ends.`;
    return draftOf('registration-stuck', 'Stuck registration', opening, isLock);
  }
  const failed = (): Promise<AlertDraft> => draftOf('registration-failed', 'Failed registration', `${by} failed.`);

  const isStuck = state === 'in-progress' && new Date(stuckAt) <= pipeline.now();
  return [
    ...(isStuck ? [{ at: stuckAt, isAttributed: true, draft: stuck }] : []),
    ...(state === 'failed' ? [{ at: endedAt, isAttributed: caller !== undefined, draft: failed }] : []),
    ...(caller ? [] : [{ at: startedAt, isAttributed: false, draft: () => eventsMissing(module, startedAt) }]),
  ];
}

/** At most one a day for an account and region. */
function eventsMissing(module: ModuleFact, at: string): AlertDraft {
  const { typeName, account, region } = module;
  return {
    ...about(module, 'registry-events-missing'),
    id: `registry-events-missing-${account}-${region}-${dayOf(at)}`,
    severity: 'medium',
    title: `Registry events are missing (${account}, ${region})`,
    summary: `No event came for a registration of ${typeName}, so its fragment is not checked. Make sure that a CloudTrail trail is logging write management events there.`,
  };
}
