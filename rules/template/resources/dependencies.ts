import { defineTemplateRule, didYouMean, listOf, type Node, quote, type Template } from '../../../engine/api';
import { findCycles } from '../../../engine/cycles';
import { addTo, groupBy } from '../../../engine/groups';
import { oneOrMany } from '../../../engine/syntax/nodes';
import type { DeclaredResource } from '../../../engine/template/declared-resource';
import type { Reference } from '../../../engine/template/usage';
import { eventLinks } from '../../../engine/transforms/serverless-events';
import { resolveTarget } from '../../../engine/values/result-schema';
import { isProd } from '../examples';
import { describeUntyped, isResource, lacksType } from '../functions/targets';

const topicAndQueue = (topicLine: string, queueLine = '', sections = ''): string => `${sections}
Resources:
  Notices:
    Type: AWS::SNS::Topic
    ${topicLine}
  Inbox:
    Type: AWS::SQS::Queue
    ${queueLine}`;

const namedAfterQueue = 'Properties: { DisplayName: !GetAtt Inbox.QueueName }';

const dependsOn = ({ node }: DeclaredResource): { name: string; node: Node }[] =>
  oneOrMany(node.get('DependsOn'))
    .filter(({ text }) => text !== undefined)
    .map((item) => ({ name: item.text as string, node: item }));

/** SAM moves these properties to resources of their own, which the one that holds them does not wait for. */
const detachedProperty =
  /^(Events|EventInvokeConfig|DeploymentPreference|FunctionUrlConfig|ProvisionedConcurrencyConfig|Domain|AccessLogSettings?|(Stage)?Variables|Functions|Resolvers|DataSources)$/;

function isDependency(template: Template, reference: Reference): boolean {
  const { section, owner, node } = reference.call;
  const { name } = resolveTarget(template, reference);
  const isImplicitApi = name === 'ServerlessRestApi' || name === 'ServerlessHttpApi';
  if (section !== 'Resources' || !(isResource(template, name) || isImplicitApi)) return false;
  if (!template.isServerless) return true;
  const [, , key, property] = node.path;
  return (
    key !== 'Connectors' && !(template.resources.get(owner)?.isServerless && detachedProperty.test(String(property)))
  );
}

/** By resource, the references that make it wait for another. */
const findImplicitDependencies = (template: Template): Map<string, Reference[]> =>
  groupBy(
    template.references.filter((reference) => isDependency(template, reference)),
    ({ call }) => call.owner,
  );

export const dependenciesHaveNoCycle = defineTemplateRule({
  id: 'E3004',
  summary: 'Resources must not depend on each other in a circle',
  why: 'Each waits for the other to exist, so CloudFormation rejects the template.',
  remedy:
    'Move one of the references to a resource of its own, such as a policy or an ingress rule, or write the name out.',
  examples: { bad: topicAndQueue(namedAfterQueue, 'DependsOn: Notices'), good: topicAndQueue(namedAfterQueue) },
  *check(template) {
    const links = new Map<string, { name: string; node: Node }[]>();
    for (const resource of template.resources.values()) links.set(resource.logicalId, dependsOn(resource));
    for (const [owner, references] of template.derive(findImplicitDependencies)) {
      for (const { name, call } of references) addTo(links, owner, { name, node: call.node });
    }
    for (const { source, owner, event } of eventLinks(template)) addTo(links, source, { name: owner, node: event });
    for (const [logicalId, cycle] of findCycles(links.keys(), (id) => (links.get(id) ?? []).map(({ name }) => name))) {
      const node = template.resources.get(logicalId)?.node;
      const link = links.get(logicalId)?.find(({ name }) => cycle.has(name));
      if (!node || !link) continue;
      const message =
        link.name === logicalId
          ? `${quote(logicalId)} depends on itself.`
          : `${quote(logicalId)} depends on ${quote(link.name)}, which leads back to it. The circle holds ${listOf(cycle, 'and')}.`;
      yield { node, message, related: [{ label: 'The dependency', node: link.node }] };
    }
  },
});

export const dependenciesExist = defineTemplateRule({
  id: 'E3005',
  summary: "'DependsOn' must name other resources, which exist whenever this one does",
  why: 'CloudFormation rejects a dependency that is not declared, or whose condition is false.',
  examples: { bad: topicAndQueue('DependsOn: InboxQueue'), good: topicAndQueue('DependsOn: Inbox') },
  *check(template) {
    for (const resource of template.resources.values()) {
      for (const { name, node } of dependsOn(resource)) {
        const target = template.resources.get(name);
        const when = target && whenMissing(resource.when, target);
        if (target === resource) yield { node, message: 'A resource cannot wait for itself.' };
        else if (lacksType(template, name)) yield { node, message: describeUntyped(name) };
        else if (when) {
          yield { node, when, message: `${quote(name)} may not be created. Give this resource its condition.` };
        } else if (!template.mayHaveResource(name)) {
          yield { node, message: `There is no resource ${quote(name)}.${didYouMean(name, template.resources.keys())}` };
        }
      }
    }
  },
});

/** The deployments, among these, in which a resource is not created. */
function whenMissing(when: DeclaredResource['when'], target: DeclaredResource): DeclaredResource['when'] {
  const created = target.when;
  return created ? when?.without(created) : when;
}

export const referencesExist = defineTemplateRule({
  id: 'W1001',
  summary: 'A reference to a conditional resource should be made only under its condition',
  why: 'The deployment fails when the condition is false and the reference is still reached.',
  examples: {
    bad: topicAndQueue(namedAfterQueue, 'Condition: IsProd', isProd),
    good: topicAndQueue(`Condition: IsProd\n    ${namedAfterQueue}`, 'Condition: IsProd', isProd),
  },
  *check(template) {
    const conditions = template.section('Conditions');
    for (const { name, call } of template.references) {
      const target = template.resources.get(name);
      const condition = target?.node.get('Condition')?.text ?? '';
      if (!target || !conditions.has(condition) || !/^(Resources|Outputs)$/.test(call.section)) continue;
      const when = whenMissing(call.when, target);
      const message = `${quote(name)} exists only if ${quote(condition)} holds. Guard the reference with Fn::If or a Condition.`;
      if (when) yield { node: call.node, when, message };
    }
  },
});

export const dependenciesAreNeeded = defineTemplateRule({
  id: 'W3005',
  summary: "'DependsOn' should not name a resource that is already referred to",
  why: 'A Ref or Fn::GetAtt makes CloudFormation wait already.',
  examples: { bad: topicAndQueue(`DependsOn: Inbox\n    ${namedAfterQueue}`), good: topicAndQueue(namedAfterQueue) },
  *check(template) {
    for (const resource of template.resources.values()) {
      const named = dependsOn(resource);
      if (named.length === 0) continue;
      const references = template.derive(findImplicitDependencies).get(resource.logicalId) ?? [];
      const byName = groupBy(references, ({ name }) => name);
      for (const { name, node } of named) {
        const calls = (byName.get(name) ?? []).map(({ call }) => call);
        const [call] = calls;
        // A reference in a branch of Fn::If makes it wait only when that branch is taken.
        const unreferred = calls.reduce((rest, { when }) => (when ? rest?.without(when) : rest), resource.when);
        if (!call || unreferred) continue;
        const message = `${call.name} already makes this resource wait for ${quote(name)}. Remove it from 'DependsOn'.`;
        yield { node, message, related: [{ label: 'The reference', node: call.node }] };
      }
    }
  },
});
