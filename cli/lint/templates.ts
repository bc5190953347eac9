import { resolve } from 'node:path';
import { type ModuleOnDisk, moduleAt } from '../../engine/modules/on-disk';
import { looksLikeTemplate } from '../../engine/syntax/recognise';
import { inputsExist } from '../../rules/configuration/inputs';
import { oneFragment } from '../../rules/modules';
import type { LintOptions } from '../../rules/options';
import { causeOf } from '../../rules/policy/data-file';
import type { Switches } from './flags';
import { inputReport } from './input-findings';
import { standardInput, withinAny, withParents } from './paths';
import { type Job, noTemplatesGiven, type Plan } from './plan';
import { readBounded } from './read';

export interface ReadTemplate {
  job: Job;
  /** Its name in reports. */
  file: string;
  source: string | Uint8Array;
  module?: LintOptions['module'];
}

/** Why a job has nothing to lint. */
interface Fault {
  file: string;
  fault: string;
  rule: typeof inputsExist | typeof oneFragment;
}

const fromModule = (job: Job, module: ModuleOnDisk): ReadTemplate | Fault =>
  'fault' in module
    ? { ...module, rule: oneFragment }
    : { job, file: module.file, source: module.source, module: module.setting };

async function readJob(job: Job, switches: Switches): Promise<ReadTemplate | Fault | undefined> {
  const file = job.path === standardInput ? '<stdin>' : job.path;
  try {
    const module = await moduleAt(job.path, switches.module);
    if (module) return fromModule(job, module);
    const source = await readBounded(job.path);
    if ((job.isFound || switches.onlyTemplates) && !looksLikeTemplate(source)) return undefined;
    return { job, file, source, module: switches.module };
  } catch (error) {
    return { file, fault: `The template cannot be read: ${causeOf(error)}`, rule: inputsExist };
  }
}

/** A project with no fragment leaves no file to come across. With `--module`, a project stands for all of its folder. */
async function withProjects({ jobs, folders, projects }: Plan, isModule = false): Promise<Job[]> {
  const named: string[] = [];
  for (const folder of isModule ? folders : []) if (await moduleAt(folder, true)) named.push(folder);
  const faulty: string[] = [];
  for (const folder of projects) if ('fault' in ((await moduleAt(folder)) ?? {})) faulty.push(folder);
  const isInNamed = withinAny(named);
  const others = jobs.filter(({ path, isFound }) => !isFound || !isInNamed(path));
  return [...[...named, ...faulty].map((path) => ({ path })), ...others];
}

/** Reads a plan's templates one at a time, and adds what cannot be read to its faults. */
export async function* readTemplates(plan: Plan, switches: Switches): AsyncGenerator<ReadTemplate> {
  // Several paths may lead to one module's fragment.
  const seen = new Set<string>();
  for (const job of await withProjects(plan, switches.module)) {
    const read = await readJob(job, switches);
    if (!read || seen.has(resolve(read.file))) continue;
    seen.add(resolve(read.file));
    if ('fault' in read) plan.faults.push(inputReport(read.rule, read.file, read.fault));
    else if (job.path === standardInput && read.source.length === 0) throw new Error(noTemplatesGiven);
    else yield read;
  }
  if (plan.mayBeEmpty || plan.folders.length === 0) return;
  const occupied = new Set([...seen].flatMap(withParents));
  for (const folder of plan.folders.filter((folder) => !occupied.has(resolve(folder)))) {
    plan.faults.push(inputReport(inputsExist, folder, `The folder '${folder}' holds no template.`));
  }
}
