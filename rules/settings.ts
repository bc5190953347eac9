import { awsSchemas } from '../engine/schemas/aws-schemas';
import { awsRegions } from '../engine/schemas/regions';
import type { TemplateContext } from '../engine/template/context';
import type { LintOptions } from './options';
import { mergeRuleSettings } from './policy/layers';
import type { Policy } from './policy/policy';

const usualRegion = 'us-east-1';

/** The first region is where samples of pseudo parameters come from, so `ALL_REGIONS` starts with the usual one. */
export const expandRegions = (regions: readonly string[]): string[] => [
  ...new Set(regions.flatMap((region) => (region === 'ALL_REGIONS' ? [usualRegion, ...awsRegions] : region))),
];

export function contextOf(options: LintOptions, parameters = options.parameters): TemplateContext {
  const { stack, module, findModule, readFile, schemas = awsSchemas, today = new Date() } = options;
  const [region = usualRegion, ...others] = stack ? [stack.region] : expandRegions(options.regions ?? []);
  const isRegionAssumed = !stack && !options.regions?.length;
  return {
    regions: [region, ...others],
    isRegionAssumed,
    schemas,
    today,
    parameters,
    stack,
    module,
    findModule,
    readFile,
  };
}

const either = <T>(given?: readonly T[], own?: readonly T[]): readonly T[] | undefined => (given?.length ? given : own);

/** The options together with the settings in a template's own `Metadata`. */
export function settle(given: LintOptions, own: Policy): LintOptions {
  if (Object.keys(own).length === 0) return given;
  if (given.withMetadata) return { ...given, ...given.withMetadata(own) };
  return {
    ...given,
    regions: either(given.regions, own.regions),
    includeChecks: either(given.includeChecks, own.include_checks),
    ignoreChecks: [...(given.ignoreChecks ?? []), ...(own.ignore_checks ?? [])],
    configureRules: mergeRuleSettings([given.configureRules, own.configure_rules]),
    parameterSets: given.parameters || given.stack ? given.parameterSets : either(given.parameterSets, own.parameters),
  };
}
