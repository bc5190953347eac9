import type { Target } from '../model/target';
import type { Pipeline } from '../pipeline';
import { allPages, collect, type Page, type PageRequest } from '../store/page';
import { editionsOf, hasTarget, registrationTarget } from './editions';
import {
  addressOf,
  addressRecords,
  comparisonKey,
  comparisonRecords,
  everyType,
  type Facts,
  type ModuleFact,
  moduleIdOf,
  moduleRecords,
  type RegistrationFact,
  readFacts,
} from './facts';
import type { Comparison, Module, ModuleDetail, ModuleVersion, Registration, TypeAddress } from './model';
import { type FindComparison, timelineOf } from './timeline';

type Reader = Pick<Pipeline, 'records' | 'store' | 'now'>;

const mostUsers = 200;

function registrationOf(address: TypeAddress, fact: RegistrationFact, now: Date): Registration {
  const { token, startedAt, endedAt, caller, description, versionId } = fact;
  const state = fact.state === 'in-progress' && new Date(fact.stuckAt) <= now ? 'stuck' : fact.state;
  const targetId = hasTarget(fact) ? registrationTarget(address, fact).id : undefined;
  return { token, state, startedAt, endedAt, caller, description, versionId, targetId };
}

const moduleOf = (fact: ModuleFact, now: Date): Module => ({
  id: moduleIdOf(fact),
  ...addressOf(fact),
  defaultVersionId: fact.defaultVersionId,
  liveVersions: fact.versions.filter(({ isLive }) => isLive).length,
  pending: fact.pending.map((registration) => registrationOf(fact, registration, now)),
  checkedAt: fact.observedAt,
});

/** By name, then account and region. */
export async function listModules(reader: Reader, page?: PageRequest): Promise<Page<Module>> {
  const { items, next } = await moduleRecords(reader).list(everyType, page);
  const now = reader.now();
  return { items: items.map((fact) => moduleOf(fact, now)), ...(next && { next }) };
}

/** The modules that have a stuck registration. */
export async function stuckModules(reader: Reader): Promise<Module[]> {
  const modules = await collect(allPages((page) => listModules(reader, page)));
  return modules.filter(({ pending }) => pending.some(({ state }) => state === 'stuck'));
}

export async function getModule(reader: Reader, id: string): Promise<ModuleDetail | undefined> {
  const address = await addressRecords(reader).get(everyType, id);
  const facts = address && (await readFacts(reader, address));
  if (!facts) return undefined;
  const { module } = facts;
  const findComparison = await readComparisons(reader, module);
  const now = reader.now();
  return {
    module: moduleOf(module, now),
    versions: await versionsOf(reader, facts, findComparison),
    registrations: facts.registrations.map((fact) => registrationOf(module, fact, now)).reverse(),
    timeline: timelineOf(facts, findComparison),
    usedBy: await usersOf(reader, module),
  };
}

async function readComparisons(reader: Reader, address: TypeAddress): Promise<FindComparison> {
  const byKey = new Map<string, Comparison>();
  for await (const { laterVersionId, basis: _, ...comparison } of comparisonRecords(reader).all(moduleIdOf(address))) {
    byKey.set(comparisonKey(comparison.versionId, laterVersionId), comparison);
  }
  return (earlier = '', later) => byKey.get(comparisonKey(earlier, later));
}

function versionsOf({ store }: Reader, facts: Facts, findComparison: FindComparison): Promise<ModuleVersion[]> {
  const editions = editionsOf(facts);
  return Promise.all(
    facts.module.versions.toReversed().map(async ({ versionId, createdAt, isLive }) => {
      const edition = editions.find((each) => each.versionId === versionId);
      const target = edition && (await store.getTarget(edition.target.id));
      return {
        versionId,
        createdAt,
        isLive,
        isDefault: versionId === facts.module.defaultVersionId,
        caller: edition?.registration?.caller,
        targetId: target?.id,
        verdict: target?.verdict,
        reason: target?.reason,
        comparedWith: findComparison(edition?.baseline, versionId),
      };
    }),
  );
}

/** An upload belongs to no account, and could be deployed to any. */
export const mayUse = (target: Target, { account, region }: TypeAddress): boolean =>
  target.source === 'upload' || (target.account === account && target.region === region);

async function usersOf({ store }: Reader, address: TypeAddress): Promise<Target[]> {
  const users: Target[] = [];
  for await (const target of allPages((page) => store.targetsUsing(address.typeName, page))) {
    if (mayUse(target, address) && users.push(target) === mostUsers) break;
  }
  return users;
}
