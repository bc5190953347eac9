import type { Rule, Template } from '../engine/api';
import { loadTemplate } from '../engine/load';
import { isRegistryType } from '../engine/modules/use';
import type { Finding } from '../engine/rule/finding';
import { locate } from '../engine/rule/findings';
import { runRules } from '../engine/rule/run';
import { metadataSettingsOf } from './configuration/metadata';
import { fullyChecked, wellFormed } from './file';
import { mergeFindings } from './merge';
import type { LintOptions, LintResult } from './options';
import { redactor } from './redact';
import { findSecrets } from './security/secrets/find';
import { Selection } from './selection';
import { contextOf, settle } from './settings';
import { sift } from './suppressions/sift';

/** Checks one template. A bad template is a finding, never an exception. */
export function lint(source: string | Uint8Array, options: LintOptions = {}): LintResult {
  const template = loadTemplate(source, contextOf(options, options.parameterSets?.[0]));
  const metadata = metadataSettingsOf(template);
  const settled = settle(options, metadata);
  const selection = new Selection(options, settled, metadata.ignore_checks);
  const rules = template.isReadable ? selection.rules : [wellFormed];

  // A template's own regions, parameters and rule options must not hide what a mandatory rule would find.
  const mandatory = settled === options ? [] : rules.filter(({ id }) => selection.isMandatory(id));
  const runs = [...runsOf(rules, settled, template, source), ...runsOf(mandatory, options, template, source)];
  const secrets = findSecrets(template);
  const found = (runs.length > 1 ? mergeFindings(runs.flatMap(({ findings }) => findings)) : (runs[0]?.findings ?? []))
    .filter(({ ruleId }) => selection.isOn(ruleId))
    .map(redactor(secrets.map(({ text }) => text)))
    .map((finding) => {
      const severity = selection.severityOf(finding.ruleId, finding.severity);
      return severity === finding.severity ? finding : { ...finding, severity };
    });

  return {
    ...sift(found, rules, template, selection),
    unchecked: template.expansion.unchecked.map(({ node, reason }) => ({
      reason,
      path: node.path,
      location: locate(node),
    })),
    registryTypes: [...template.resourceTypes].filter(isRegistryType),
    secrets: secrets.flatMap(({ node, span }) => (node.source.inclusion ? [] : node.source.locate(span))),
    changesOn: runs.flatMap(({ awaitedDays }) => awaitedDays).sort()[0],
  };
}

interface Run {
  findings: Finding[];
  awaitedDays: string[];
}

/** One run for each set of parameter values. The template is loaded again only where `loaded` does not fit. */
function runsOf(rules: readonly Rule[], options: LintOptions, loaded: Template, source: string | Uint8Array): Run[] {
  if (rules.length === 0) return [];
  const { parameterSets = [], configureRules } = options;
  const ruleOptions = parameterSets.length > 0 ? configureRules : { ...configureRules, E2900: { partial: true } };
  const isBuiltIn = !options.rules?.length && !options.schemas && Object.keys(configureRules ?? {}).length === 0;
  const runOptions = { failureRule: fullyChecked, ruleOptions, isBuiltIn };
  return (parameterSets.length > 0 ? parameterSets : [options.parameters]).map((parameters) => {
    const context = contextOf(options, parameters);
    const fits =
      parameters === loaded.context.parameters &&
      `${context.regions}` === `${loaded.context.regions}` &&
      context.isRegionAssumed === loaded.context.isRegionAssumed;
    const template = fits ? loaded : loadTemplate(source, context);
    const findings = runRules(template, rules, runOptions);
    return { findings, awaitedDays: [...template.calendar.awaited] };
  });
}
