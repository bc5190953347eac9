import { modulesIn } from '../../engine/modules/on-disk';
import { decode } from '../../engine/syntax/decode';
import { rules as builtIn } from '../../rules/catalogue';
import { inputChecks } from '../../rules/configuration/inputs';
import type { Policy } from '../../rules/policy/policy';
import { unknownRuleIds } from '../../rules/policy/rule-ids';
import { Selection } from '../../rules/selection';
import { report, type SourceReport } from '../output';
import { toText } from '../output/lines';
import { save } from '../output/save';
import { isTerminal, note, print } from '../output/streams';
import { applyBaseline, writeBaseline } from './baseline';
import type { Switches } from './flags';
import { graphFileOf, graphOf } from './graph';
import { lintFile, mergeReports } from './lint-file';
import { withinAny } from './paths';
import { planOf } from './plan';
import { type Setup, setUp } from './setup';
import { readTemplates } from './templates';
import { noteWork } from './tuning';

/** What `cfn-scan lint` does once its flags are read. */
export async function runLint(flags: Policy, switches: Switches): Promise<void> {
  if (switches.update) return note('The schemas come with cfn-scan. Upgrade the package to refresh them.');
  const setup = await setUp(flags, switches.configFile);
  const { policy, options } = setup;
  const rules = [...inputChecks, ...builtIn, ...(options.rules ?? [])];
  for (const warning of [...setup.warnings, ...unknownRuleIds(policy, rules)]) await note(warning);
  if (policy.debug) {
    await note(`Config files: ${setup.configFiles.join(', ') || 'none'}. Regions: ${policy.regions ?? 'us-east-1'}.`);
  }
  if (switches.listRules) return print(toText(rules.flatMap(({ id, summary, why }) => [`${id}: ${summary}`, why])));
  if (switches.createBaseline && !policy.baseline) throw new Error('Name the file to write with --baseline.');

  const { files, reports } = await lintAll(setup, switches);
  if (switches.listTemplates) await print(toText(files));
  if (switches.listTemplates && reports.length === 0) return;

  const written = [policy.output_file, switches.createBaseline ? policy.baseline : undefined];
  const endangered = files.find(withinAny(written.filter((path) => path !== undefined)));
  if (endangered) throw new Error(`Writing the output would replace the template '${endangered}'. Name another file.`);

  const selection = new Selection(options);
  const isShown = (id: string): boolean => selection.isOn(id) && !(policy.ignore_bad_template && id === 'E0000');
  // lint() has judged its own findings, under settings that a template may have changed.
  const isJudgedHere = (id: string): boolean => id.startsWith('E0');
  const shown = reports.map((each) => ({
    ...each,
    findings: each.findings.filter(({ ruleId }) => !isJudgedHere(ruleId) || isShown(ruleId)),
  }));
  await report(await againstBaseline(shown, policy, switches), {
    rules,
    policy,
    format: policy.format,
    outputFile: policy.output_file,
    isOn: isShown,
    templateCount: files.length,
    showSuppressed: switches.showSuppressed,
  });
}

async function lintAll(
  { policy, options }: Setup,
  switches: Switches,
): Promise<{ files: string[]; reports: SourceReport[] }> {
  const plan = await planOf(policy);
  const files: string[] = [];
  const reports: SourceReport[] = [];
  const showsSource = isTerminal();
  const findModule = policy.modules ? await modulesIn(policy.modules) : undefined;
  for await (const template of readTemplates(plan, switches)) {
    const { file, source } = template;
    files.push(file);
    if (switches.listTemplates) continue;
    noteWork(source.length);
    if (policy.debug) await note(`Linting ${file}`);
    const text = showsSource ? (typeof source === 'string' ? source : decode(source)) : undefined;
    for (const each of lintFile(template, { ...options, findModule })) {
      reports.push(each.file === file ? { ...each, source: text } : each);
    }
    if (switches.buildGraph) save(graphFileOf(template), graphOf(source, { ...options, findModule }));
  }
  return { files, reports: mergeReports([...plan.faults, ...reports]) };
}

async function againstBaseline(
  reports: SourceReport[],
  { baseline }: Policy,
  switches: Switches,
): Promise<SourceReport[]> {
  if (!baseline) return reports;
  if (switches.createBaseline) await note(`Findings in ${baseline}: ${writeBaseline(baseline, reports)}.`);
  return applyBaseline(baseline, reports);
}
