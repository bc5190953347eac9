import {
  defineTemplateRule,
  didYouMean,
  listOf,
  type Node,
  quote,
  type Rule,
  type RuleMetadata,
  type Template,
} from '../../../engine/api';
import type { ResourceSchema } from '../../../engine/schemas/schema';
import type { DeclaredResource } from '../../../engine/template/declared-resource';
import { serverlessTransform } from '../../../engine/template/template';
import { resourceWith, serverless } from '../examples';

const ofType = (type: string, sections = ''): string => resourceWith(type, '', sections);

const typeNodeOf = ({ node }: DeclaredResource): Node => node.get('Type') ?? node;

/** The linted regions in which a resource may be created, though they lack its type. */
function regionsLacking({ conditions, context }: Template, { type, when }: DeclaredResource): string[] {
  return context.regions.filter(
    (region) =>
      !context.schemas.schemaOf(type, region) && when?.assuming(conditions.parameter('AWS::Region').equals(region)),
  );
}

function describeMissingType({ context }: Template, type: string, regions: readonly string[]): string {
  const names = context.schemas.typeNames();
  if (names.includes(type)) return `${type} is not available in ${listOf(regions, 'and')}.`;
  const isPrivate = /^(?!AWS::)\w+::\w+::\w+$/.test(type);
  const advice = didYouMean(type, names) || (isPrivate ? " For a registry's type, supply its schema." : '');
  return `There is no resource type ${quote(type)}.${advice}`;
}

export const typesExist = defineTemplateRule({
  id: 'E3006',
  summary: "A resource's type must exist in each region that it is deployed to",
  why: 'CloudFormation rejects a template with a type that it does not know there.',
  remedy: 'For a private or third-party type, give its schema with --registry-schemas.',
  examples: { bad: ofType('AWS::SQS::Queues'), good: ofType('AWS::SQS::Queue') },
  *check(template) {
    for (const resource of template.resources.values()) {
      const { type, isCustom, isModule } = resource;
      const node = typeNodeOf(resource);
      // A running stack is proof that its types exist.
      if (node.text === undefined || isModule || template.context.stack) continue;
      if (isCustom && type.startsWith('Custom::') && !/^Custom::[\w@-]{1,60}$/.test(type)) {
        yield { node, message: "After 'Custom::' a type may have up to 60 letters, digits and the signs _, @ and -." };
      }
      if (resource.isServerless && !template.isServerless) {
        yield { node, message: `CloudFormation itself has no type ${quote(type)}.` };
        continue;
      }
      const regions = isCustom ? [] : regionsLacking(template, resource);
      if (regions.length > 0) yield { node, message: describeMissingType(template, type, regions) };
    }
  },
});

export const serverlessTypesHaveTransform = defineTemplateRule({
  id: 'E3038',
  summary: 'An AWS::Serverless type needs the SAM transform',
  why: 'The transform turns it into resources that CloudFormation knows.',
  examples: { bad: ofType('AWS::Serverless::SimpleTable'), good: ofType('AWS::Serverless::SimpleTable', serverless) },
  check: (template) =>
    [...template.resources.values()]
      .filter(({ isServerless }) => isServerless && !template.isServerless)
      .map((resource) => ({
        node: typeNodeOf(resource),
        message: `Add 'Transform: ${serverlessTransform}' to use ${quote(resource.type)}.`,
      })),
});

type Status = NonNullable<ResourceSchema['lifecycle']>['status'];

const defineLifecycleRule = (status: Status, state: string, metadata: RuleMetadata): Rule =>
  defineTemplateRule({
    ...metadata,
    *check(template) {
      for (const resource of template.resources.values()) {
        const lifecycle = resource.schema?.lifecycle;
        if (lifecycle?.status !== status || !resource.when) continue;
        const date = lifecycle.date ? ` (${lifecycle.date})` : '';
        yield {
          node: typeNodeOf(resource),
          message: `The service behind ${resource.type} ${state}${date}. Plan a move.`,
        };
      }
    },
  });

export const serviceIsOpen = defineLifecycleRule('shutdown', 'has closed', {
  id: 'E3710',
  summary: "A resource's service must not have closed",
  why: 'AWS no longer creates resources of the type.',
  examples: { bad: ofType('AWS::OpsWorks::Layer'), good: ofType('AWS::ECS::Cluster') },
});

export const serviceIsNotClosing = defineLifecycleRule('sunset', 'has an end date', {
  id: 'W3696',
  summary: "A resource's service should not be due to close",
  why: 'AWS has announced its end, after which the resource stops working.',
  examples: { bad: ofType('AWS::AppMesh::Mesh'), good: ofType('AWS::VpcLattice::ServiceNetwork') },
});

export const serviceIsDeveloped = defineLifecycleRule('maintenance', 'is no longer developed', {
  id: 'W3697',
  summary: "A resource's service should still be developed",
  why: 'A service in maintenance keeps running, but may take no new customers.',
  examples: { bad: ofType('AWS::Timestream::Database'), good: ofType('AWS::Timestream::InfluxDBInstance') },
});
