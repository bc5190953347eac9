import {
  absentOr,
  didYouMean,
  listOf,
  type Problem,
  type Query,
  quote,
  type Resource,
  type Value,
} from '../../../engine/api';
import { samPolicyTemplates } from '../../../engine/schemas/sam';
import { entriesOf } from '../../../engine/syntax/nodes';
import { rewrittenSources } from '../../../engine/transforms/serverless-events';
import { type Check, excludes, filled, needs } from './serverless-settings';

function* checkPackage(fn: Resource): Generator<Problem> {
  const zipped = fn.where('PackageType', absentOr('Zip'));
  for (const key of ['Runtime', 'Handler']) {
    yield* zipped.absent(key).problems(`SAM needs '${key}' for a function that is not an image.`);
  }
  yield* filled(zipped, 'ImageUri').problems("SAM needs 'PackageType: Image' beside 'ImageUri'.");
  for (const key of ['Runtime', 'Handler', 'Layers']) {
    yield* filled(fn.where('PackageType', 'Image'), key).problems(
      `SAM takes no '${key}' for a function that is an image.`,
    );
  }
}

function* checkDeploymentPreference(fn: Resource): Generator<Problem> {
  for (const gradual of fn.where('DeploymentPreference.Enabled', absentOr(true))) {
    yield* needs('DeploymentPreference', 'AutoPublishAlias')(gradual);
  }
}

function* checkPolicyTemplates(resource: Resource): Generator<Problem> {
  for (const policy of resource.each('Policies')) {
    const [entry, ...others] = policy.isMap ? entriesOf(policy.node) : [];
    if (!entry || others.length > 0 || entry[0] === 'Statement' || entry[0].startsWith('Fn::')) continue;
    const [name, node] = entry;
    const templates = samPolicyTemplates();
    if (!Object.hasOwn(templates, name)) {
      yield { node, message: `SAM has no policy template ${quote(name)}.${didYouMean(name, Object.keys(templates))}` };
      continue;
    }
    if (node.get('Fn::Transform')) continue;
    const missing = (templates[name] ?? []).filter((key) => !node.get(key));
    if (missing.length > 0) yield { node, message: `The policy template ${name} needs ${listOf(missing, 'and')}.` };
  }
}

function* checkEventSources(resource: Resource): Generator<Problem> {
  const { template } = resource;
  for (const [kind, { key, type }] of rewrittenSources) {
    const isForeign = ({ target, text, parameter }: Value): boolean => {
      const name = target?.name ?? text ?? '';
      const declared = template.resources.get(name);
      if (!declared) return parameter !== undefined || (!target && !template.mayHaveResource(name));
      return (
        declared.schema !== undefined && (kind.endsWith('Api') ? !/Api$/.test(declared.type) : declared.type !== type)
      );
    };
    yield* resource
      .select('Events.*')
      .where('Type', kind)
      .select(`Properties.${key}`)
      .filter(isForeign)
      .problems(`'${key}' must be a Ref to an ${type} in this template, since SAM adds the event to it.`);
  }
}

function* checkDefinition(machine: Resource): Generator<Problem> {
  yield* machine.lacking('DefinitionUri').absent('Definition').problems("SAM needs 'Definition' or 'DefinitionUri'.");
}

function* checkDefaultAuthorizer(api: Resource): Generator<Problem> {
  // A REST API with no authorizers ignores its default.
  const checked = api.type === 'AWS::Serverless::Api' ? api.having('Auth.Authorizers') : api;
  for (const name of checked.select('Auth.DefaultAuthorizer').differingFrom('AWS_IAM', 'NONE')) {
    if (name.matches(/^\w+$/) && !api.absent(`Auth.Authorizers.${name.text}`).isEmpty) {
      yield name.problem(`'Authorizers' does not define ${name.shown}.`);
    }
  }
}

const apiChecks = [excludes('DefinitionBody', 'DefinitionUri'), checkDefaultAuthorizer];

const checksByType: Record<string, Check[]> = {
  'AWS::Serverless::Function': [
    checkPackage,
    checkPolicyTemplates,
    checkEventSources,
    checkDeploymentPreference,
    needs('ProvisionedConcurrencyConfig', 'AutoPublishAlias'),
  ],
  'AWS::Serverless::StateMachine': [
    checkDefinition,
    checkPolicyTemplates,
    checkEventSources,
    excludes('Definition', 'DefinitionUri'),
    excludes('Role', 'Policies'),
  ],
  'AWS::Serverless::Api': apiChecks,
  'AWS::Serverless::HttpApi': apiChecks,
};

/** What makes the SAM transform fail, beyond what the types' schemas say. */
export function* checkServerlessResources(query: Query): Generator<Problem> {
  for (const [type, checks] of Object.entries(checksByType)) {
    for (const resource of query.resources(type)) for (const check of checks) yield* check(resource);
  }
}
