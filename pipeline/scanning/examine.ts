import { type Finding, fileStart } from '../../engine/rule/finding';
import { decode } from '../../engine/syntax/decode';
import { wellFormed } from '../../rules/file';
import { lint } from '../../rules/lint';
import type { LintOptions, LintResult } from '../../rules/options';
import { fails, fingerprint, type Policy, pipelineOptionsOf } from '../../rules/policy';
import { maskedLines } from '../../rules/report/mask';
import type { ScanResult } from '../lifecycle/next-snapshot';
import type { Examined } from '../lifecycle/observe';
import type { Sighting } from '../lifecycle/track';
import { sha256 } from '../model/identify';
import type { TargetIdentity } from '../model/target';
import type { Pipeline } from '../pipeline';
import { clip } from '../text';
import { day, later, storedTime } from '../time';
import type { Content, ResolvedTypes } from './request';

type Template = Extract<Content, { kind: 'template' }>;

const maxReasonLength = 1000;
/** Twice the modules that an account can have, and longer than any type's name. */
const maxRegistryTypes = 200;
const maxTypeNameLength = 210;

const prepared = new WeakMap<Policy, { options: LintOptions; rules: string }>();

/** A policy can embed a team's rules, which are loaded once. */
export function preparedPolicy(policy: Policy): { options: LintOptions; rules: string } {
  const known = prepared.get(policy) ?? { options: pipelineOptionsOf(policy), rules: fingerprint(policy) };
  prepared.set(policy, known);
  return known;
}

export const resolveTypes = async (
  { registry }: Pipeline,
  target: TargetIdentity,
  typeNames: readonly string[],
): Promise<ResolvedTypes | undefined> => (typeNames.length > 0 ? registry?.resolve(target, typeNames) : undefined);

const sightingsOf = (policy: Policy, findings: readonly Finding[] = []): Sighting[] =>
  findings.map((finding) => ({ ...finding, blocking: fails(finding, policy) }));

/** The first pass says which registry types the template names, and the second sees inside them. */
async function lintWithRegistry(
  pipeline: Pipeline,
  target: TargetIdentity,
  template: Template,
): Promise<{ linted: LintResult; registryTypes: string[]; registry?: ResolvedTypes }> {
  const options = { ...preparedPolicy(pipeline.policy).options, ...template.options, today: pipeline.now() };
  const first = lint(template.source, options);
  const named = namesOf(first);
  const resolved = await resolveTypes(pipeline, target, named);
  if (!resolved) return { linted: first, registryTypes: named };

  const linted = lint(template.source, { ...options, ...resolved.options });
  const registryTypes = namesOf(first, linted);
  const all = registryTypes.length > named.length ? await resolveTypes(pipeline, target, registryTypes) : resolved;
  // A module that changed between the two calls gives a fingerprint that the findings do not belong to.
  if (all !== resolved && (await resolveTypes(pipeline, target, named))?.fingerprint !== resolved.fingerprint) {
    return lintWithRegistry(pipeline, target, template);
  }
  return { linted, registryTypes, registry: all };
}

function namesOf(...results: LintResult[]): string[] {
  const names = new Set(results.flatMap(({ registryTypes }) => registryTypes));
  return [...names]
    .filter((name) => name.length <= maxTypeNameLength)
    .slice(0, maxRegistryTypes)
    .sort();
}

/** Stacks wait for the sweep to follow the calendar. Many change on one day, and it minds the quota and sends one digest. */
function rescanTime({ source }: TargetIdentity, { suppressed, changesOn }: LintResult): string | undefined {
  const expiries = suppressed.flatMap(({ suppression: { expires } }) => (expires ? later(expires, day) : []));
  return [...expiries, ...(changesOn && source !== 'stack' ? [changesOn] : [])].map(storedTime).sort()[0];
}

/** Turns what was loaded for a target into what is recorded for it. */
export async function examine(
  pipeline: Pipeline,
  target: TargetIdentity,
  revision: string,
  content: Content,
): Promise<Examined> {
  const { policy } = pipeline;
  const { rules } = preparedPolicy(policy);
  const reason = 'reason' in content ? clip(content.reason, maxReasonLength) : undefined;
  const empty = {
    target,
    revision,
    reason,
    sightings: [],
    unchecked: [],
    registryTypes: [],
  } satisfies Partial<ScanResult>;

  switch (content.kind) {
    case 'template': {
      const { linted, registryTypes, registry } = await lintWithRegistry(pipeline, target, content);
      const { findings, suppressed, unchecked, secrets } = linted;
      const source = typeof content.source === 'string' ? content.source : decode(content.source);
      const sightings = sightingsOf(policy, [...findings, ...suppressed, ...(content.extraFindings ?? [])]);
      const text = maskedLines(source, secrets).join('\n');
      return {
        result: { ...empty, baseVerdict: 'passing', sightings, text, unchecked, registryTypes },
        basis: {
          rules,
          registry: registry?.fingerprint,
          awaitsLookup: registry?.awaitsLookup,
          validUntil: rescanTime(target, linted),
          changesOn: linted.changesOn,
        },
      };
    }
    case 'refused': {
      const refusal: Sighting = {
        ruleId: wellFormed.id,
        severity: 'error',
        message: content.reason,
        path: [],
        location: fileStart,
        blocking: true,
      };
      return { result: { ...empty, baseVerdict: 'refused', sightings: [refusal] }, basis: { rules } };
    }
    case 'not-checked': {
      const sightings = sightingsOf(policy, content.extraFindings);
      return {
        result: { ...empty, baseVerdict: 'not-checked', sightings },
        basis: { rules, attempt: sha256(JSON.stringify([reason, sightings])) },
      };
    }
    default:
      return { result: { ...empty, baseVerdict: content.kind }, basis: { rules } };
  }
}
