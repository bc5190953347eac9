import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { version } from '../../package.json';
import { parsePolicy } from '../../rules/policy/parse';
import { exitLevels, type ParameterValues, type Policy, type RuleSettings } from '../../rules/policy/policy';
import { formatOption } from '../output';

/** The flags that have no key in a policy file. */
export interface Switches {
  configFile?: string;
  module?: boolean;
  onlyTemplates?: boolean;
  createBaseline?: boolean;
  showSuppressed?: boolean;
  buildGraph?: boolean;
  listRules?: boolean;
  listTemplates?: boolean;
  /** cfn-lint's flags for refreshing its own data. */
  update?: boolean;
}

export function declareFlags(command: Command): void {
  command
    .argument('[paths...]', 'templates, folders or globs; "-" or none reads standard input')
    .optionsGroup('Input:')
    .option('-t, --template <paths...>', 'the same as paths')
    .option('--ignore-templates <paths...>', 'files, folders or globs to leave out')
    .option('-b, --ignore-bad-template', 'say nothing of files that do not parse and globs that match nothing')
    .option('--only-templates', 'pass over named files that are not CloudFormation')
    .option('--module', "lint a module's fragment, project folder or zip")
    .option('--modules <folder>', 'the modules that templates use, to see inside them')
    .option('-r, --regions <regions...>', 'region names or ALL_REGIONS (default: AWS_REGION, or us-east-1)')
    .option('--parameters <Key=Value...>', 'parameter values; each use of the flag is one set')
    .option('--parameter-files <files...>', 'files of parameter values, one set each')
    .option('--deployment-files <files...>', 'Git sync files that name a template and its parameters')
    .optionsGroup('Rules:')
    .option('-c, --include-checks <ids...>', 'id prefixes to run beside E and W, such as I and SEC')
    .option('-i, --ignore-checks <ids...>', 'id prefixes to turn off')
    .option('-m, --mandatory-checks <ids...>', 'id prefixes that no ignore and no template can silence')
    .option('-e, --include-experimental', 'accepted for cfn-lint; no rule is experimental')
    .option('-x, --configure-rule <Id:key=value...>', "set a rule's option")
    .option('-z, --custom-rules <file>', 'a file of one-line text rules')
    .option('-a, --append-rules <paths...>', 'files, folders or packages of TypeScript or JavaScript rules')
    .option('-o, --override-spec <file>', 'a file that narrows or patches the resource schemas')
    .option('-s, --registry-schemas <folders...>', 'folders of schemas for private resource types')
    .optionsGroup('Output:')
    .addOption(formatOption())
    .option('--output-file <file>', 'write the report to a file')
    .addOption(
      new Option('--non-zero-exit-code <level>', 'the lowest level of E, W and I that fails').choices(exitLevels),
    )
    .option('--fail-on <severities>', 'the lowest failing severity, such as "medium" or "warning,medium"')
    .option('--baseline <file>', 'report only the findings that are not in this file')
    .option('--create-baseline', 'write the present findings to the baseline file')
    .option('--show-suppressed', 'list suppressed findings too')
    .option('-g, --build-graph', "write a DOT graph of each template's resources beside it")
    .optionsGroup('Other:')
    .option('--config-file <file>', 'read this file in place of .cfnlintrc')
    .option('--merge-configs', "join the lists of flags, templates' Metadata and the config file")
    .option('-l, --list-rules', 'list every rule')
    .option('-L, --list-templates', 'list the files that would be linted')
    .option('-I, --info', 'log to standard error')
    .option('-D, --debug', 'the same as --info')
    .version(`cfn-scan ${version}`, '-v, --version', 'print the version');
  for (const flags of updateFlags) command.addOption(new Option(flags).hideHelp().implies({ update: true }));
  command.addOption(new Option('--force').hideHelp());
}

const updateFlags = ['-u, --update-specs', '-p, --patch-specs', '--update-documentation', '--update-iam-policies'];

/** Parts one use of `--parameters` from the next. No real argument can hold a NUL. */
const newSet = '\0';

/** Like cfn-lint, takes any unambiguous start of a flag, such as `--region`. */
export function normaliseArguments(args: readonly string[], command: Command): string[] {
  const names = command.options.flatMap(({ long }) => long ?? []);
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.flatMap((arg, index) => {
    const [, start, value] = /^(--[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (start === undefined || index > end) return arg;
    const [only, other] = names.filter((name) => name.startsWith(start));
    const name = only && !other ? only : start;
    if (name === '--parameters') return value === undefined ? [name, newSet] : [name, newSet, value];
    return value === undefined ? name : `${name}=${value}`;
  });
}

function parameterSets(words: readonly string[]): ParameterValues[] {
  const sets: [string, string][][] = [];
  for (const word of words) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (word === newSet) sets.push([]);
    else if (key === undefined) throw new Error('--parameters takes Key=Value pairs, and one has no "=".');
    else sets.at(-1)?.push([key, value]);
  }
  return sets.filter((set) => set.length > 0).map((set) => Object.fromEntries(set));
}

function ruleSettings(words: readonly string[]): RuleSettings {
  const settings = new Map<string, Record<string, string>>();
  for (const word of words.flatMap((entry) => entry.split(/,(?=\w+:\w+=)/))) {
    const [, id, key = '', value = ''] = /^(\w+):(\w+)=(.*)$/s.exec(word) ?? [];
    if (id === undefined) throw new Error(`--configure-rule takes Id:key=value, not '${word}'.`);
    settings.set(id, { ...settings.get(id), [key]: value });
  }
  return Object.fromEntries(settings);
}

const isPath = (word: string): boolean =>
  !word.includes('=') &&
  !/^(E|W|I|SEC)\d*$|^[a-z]+(-[a-z]+)+-\d$/.test(word) &&
  (word === '-' || /[./\\*]/.test(word) || existsSync(word));

/** A list flag takes every word up to the next flag. These hold no paths, so `-c SEC app.yaml` can mean only one thing. */
const pathlessLists = ['regions', 'includeChecks', 'ignoreChecks', 'mandatoryChecks', 'configureRule', 'parameters'];

const splitOnCommas = (words?: string[]): string[] | undefined => words?.flatMap((word) => word.split(','));

/** The command line as the top layer of policy. */
export function policyOfFlags(command: Command): Policy {
  const flags = { ...command.opts() };
  const paths = [...(flags.template ?? command.args)];
  const takesPaths = command.registeredArguments.length > 0;
  const isStrayPath = (word: string): boolean => takesPaths && isPath(word);
  for (const name of pathlessLists) {
    const words: string[] = flags[name] ?? [];
    paths.push(...words.filter(isStrayPath));
    flags[name] = words.filter((word) => !isStrayPath(word));
  }
  return parsePolicy({
    templates: paths,
    ignore_templates: flags.ignoreTemplates,
    ignore_bad_template: flags.ignoreBadTemplate,
    modules: flags.modules,
    regions: flags.regions,
    parameters: parameterSets(flags.parameters),
    parameter_files: flags.parameterFiles,
    deployment_files: flags.deploymentFiles,
    include_checks: flags.includeChecks,
    ignore_checks: flags.ignoreChecks,
    mandatory_checks: flags.mandatoryChecks,
    configure_rules: ruleSettings(flags.configureRule),
    custom_rules: flags.customRules,
    append_rules: splitOnCommas(flags.appendRules),
    override_spec: flags.overrideSpec,
    registry_schemas: splitOnCommas(flags.registrySchemas),
    format: flags.format,
    output_file: flags.outputFile,
    non_zero_exit_code: flags.nonZeroExitCode,
    fail_on: flags.failOn,
    baseline: flags.baseline,
    merge_configs: flags.mergeConfigs,
    debug: flags.debug ?? flags.info,
  });
}
