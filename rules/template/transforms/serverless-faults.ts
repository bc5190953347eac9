import { absentOr, didYouMean, listOf, type Problem, type Query, quote, type Resource } from '../../../engine/api';
import { samPolicyTemplates } from '../../../engine/schemas/sam';
import { entriesOf } from '../../../engine/syntax/nodes';
import { checkDefaultAuthorizer, checkRoutes, needInlineDefinition } from './serverless-apis';
import { checkEvents } from './serverless-events';
import { type Check, excludes, filled, needs, unevaluated } from './serverless-settings';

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

function checkAlias({ node, template }: Resource): Problem[] {
  const alias = node.get('AutoPublishAlias');
  return alias?.fn === 'Ref' ? [] : unevaluated(template, alias, 'Use a name or a Ref to a parameter.');
}

function* checkDeploymentPreference(fn: Resource): Generator<Problem> {
  for (const gradual of fn.where('DeploymentPreference.Enabled', absentOr(true))) {
    yield* needs('DeploymentPreference', 'AutoPublishAlias')(gradual);
  }
}

function* checkPolicyTemplates(resource: Resource): Generator<Problem> {
  for (const policy of resource.each('Policies')) {
    const [entry, ...others] = policy.isMap ? entriesOf(policy.node) : [];
    if (!entry || policy.node.get('Statement') || policy.node.get('Fn::Transform')) continue;
    if (entry[0].startsWith('Fn::')) continue;
    if (others.length > 0) {
      yield policy.problem("SAM takes a policy as a document with 'Statement', or as one policy template to an item.");
      continue;
    }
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

function* checkDefinition(machine: Resource): Generator<Problem> {
  yield* machine.lacking('DefinitionUri').absent('Definition').problems("SAM needs 'Definition' or 'DefinitionUri'.");
}

const apiChecks = [excludes('DefinitionBody', 'DefinitionUri'), checkDefaultAuthorizer];

const checksByType: Record<string, Check[]> = {
  'AWS::Serverless::Function': [
    checkPackage,
    checkPolicyTemplates,
    checkEvents,
    checkAlias,
    checkDeploymentPreference,
    needs('ProvisionedConcurrencyConfig', 'AutoPublishAlias'),
  ],
  'AWS::Serverless::StateMachine': [
    checkDefinition,
    checkPolicyTemplates,
    checkEvents,
    needs('DeploymentPreference', 'AutoPublishAlias'),
    excludes('Definition', 'DefinitionUri'),
    excludes('Role', 'Policies'),
  ],
  'AWS::Serverless::Api': [...apiChecks, needInlineDefinition('Auth', 'Cors', 'GatewayResponses', 'Models')],
  'AWS::Serverless::HttpApi': [
    ...apiChecks,
    needInlineDefinition('Auth', 'CorsConfiguration', 'Description', 'Name', 'Tags'),
  ],
};

/** What makes the SAM transform fail, beyond what the types' schemas say. */
export function* checkServerlessResources(query: Query): Generator<Problem> {
  for (const [type, checks] of Object.entries(checksByType)) {
    for (const resource of query.resources(type)) for (const check of checks) yield* check(resource);
  }
  yield* checkRoutes(query);
}
