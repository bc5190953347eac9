import { severities } from '../../engine/rule/finding';
import { awsRegions } from '../../engine/schemas/regions';
import { didYouMean } from '../../engine/text/suggest';
import { type EmbeddedFiles, exitLevels, formats, type Policy } from './policy';
import { flag, isMap, listOf, mapOf, oneOf, PolicyError, type Reader, RegionError, text, words } from './readers';
import { tidyId } from './rule-ids';

const regions: Reader<string[]> = (value, key) => {
  const known = ['ALL_REGIONS', ...awsRegions];
  const unknown = words(value, key).find((region) => !known.includes(region));
  if (unknown) throw new RegionError(`'${unknown}' in '${key}' is not a region.${didYouMean(unknown, known)}`);
  return words(value, key);
};

const idPrefixes: Reader<string[]> = (value, key) => words(value, key).map(tidyId);

/** CloudFormation takes a list parameter's value as one comma-separated string. */
export const parameterValue: Reader<string> = (value, key) => listOf(text)(value ?? '', key).join(',');

/** Flags and files give text, so this reads back booleans and small numbers. An account id stays text. */
const ruleSetting: Reader<unknown> = (value) =>
  typeof value === 'string' && /^(true|false|0|[1-9]\d{0,8})$/i.test(value) ? JSON.parse(value.toLowerCase()) : value;

const readers: { [Key in keyof Policy]-?: Reader<Policy[Key]> } = {
  regions,
  include_checks: idPrefixes,
  ignore_checks: idPrefixes,
  mandatory_checks: idPrefixes,
  include_experimental: flag,
  configure_rules: mapOf(mapOf(ruleSetting)),
  parameters: listOf(mapOf(parameterValue)),
  severities: mapOf(oneOf(severities)),
  fail_on: (value, key) => words(value, key).map((word) => oneOf([...severities, 'none'])(word, key)),
  custom_rules: text,
  append_rules: listOf(text),
  override_spec: text,
  registry_schemas: listOf(text),
  embedded: mapOf(listOf(mapOf(text))) as Reader<EmbeddedFiles>,
  templates: listOf(text),
  ignore_templates: listOf(text),
  ignore_bad_template: flag,
  parameter_files: listOf(text),
  deployment_files: listOf(text),
  modules: text,
  baseline: text,
  format: oneOf(formats),
  output_file: text,
  non_zero_exit_code: oneOf(exitLevels),
  merge_configs: flag,
  debug: flag,
  template_parameters: (value) => value,
};

const isKey = (key: string): key is keyof Policy => Object.hasOwn(readers, key);
const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';

/** Checks a parsed policy file. Throws a `PolicyError` that names the first wrong key. */
export function parsePolicy(value: unknown): Policy {
  if (isBlank(value)) return {};
  if (!isMap(value)) throw new PolicyError("A policy must be a map of settings, such as 'ignore_checks: [W3005]'.");
  const entries = Object.entries(value).flatMap(([key, setting]) => {
    if (!isKey(key)) throw new PolicyError(`'${key}' is not a setting.${didYouMean(key, Object.keys(readers))}`);
    return isBlank(setting) ? [] : [[key, readers[key](setting, key)]];
  });
  return Object.fromEntries(entries);
}
