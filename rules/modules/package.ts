import { listOf, type Node, type Problem, quote, type Template } from '../../engine/api';
import { outlineOfFragment, outlineOfSchema } from '../../engine/modules/outline';
import { parse } from '../../engine/syntax/parse';
import { numberOption } from '../template/options';
import { inbox } from './examples';
import { defineFragmentRule } from './fragment-rule';

export const oneFragment = defineFragmentRule({
  id: 'E5006',
  summary: "A module's project or package must hold exactly one fragment, and the fragment a resource",
  why: "Every .json, .yaml, .yml and .template file under 'fragments/' counts. A module without resources empties the stacks that use it.",
  examples: { bad: 'Resources: {}', good: inbox },
  *check({ root, resources }, { otherFragments = [] }) {
    if (otherFragments.length > 0) {
      const message = `A module has exactly one fragment, but this one stands beside ${listOf(otherFragments, 'and')}.`;
      yield { node: root, message };
    }
    if (resources.size === 0) yield { node: root.get('Resources') ?? root, message: 'A module needs a resource.' };
  },
});

const mostBytes = 1_500_000;

export const fragmentSize = defineFragmentRule({
  id: 'E5007',
  summary: `A module's fragment may have at most ${mostBytes} bytes`,
  why: "The registry rejects more. The template's quotas of resources, outputs and mappings hold too.",
  remedy: "The option 'limit' sets another limit.",
  examples: { bad: `Description: Takes the orders of the shop\n${inbox}`, good: inbox, options: { limit: 60 } },
  *check({ root, document }, _, options) {
    const limit = numberOption(options, 'limit', mostBytes);
    const size = Buffer.byteLength(document.source.text);
    if (size > limit) {
      yield { node: root, message: `A fragment may have at most ${limit} bytes, and this has ${size}.` };
    }
  },
});

type Entry = { name: string; type?: string };

function* compareSection(template: Template, section: string, written: Entry[], listed: Entry[]): Generator<Problem> {
  const heading = template.root.get(section) ?? template.root;
  const stale = (node: Node, fact: string): Problem => ({
    node,
    message: `schema.json ${fact}. Run 'cfn validate' to make it again.`,
  });
  const unmatched = new Map(listed.map((entry) => [entry.name, entry]));
  for (const { name, type } of written) {
    const [node, entry] = [heading.get(name) ?? heading, unmatched.get(name)];
    unmatched.delete(name);
    if (!entry) yield stale(node, `lacks ${quote(name)} in '${section}'`);
    else if (entry.type !== type) yield stale(node, `gives ${quote(name)} the type ${quote(entry.type ?? '')}`);
  }
  if (unmatched.size > 0) yield stale(heading, `still has ${listOf(unmatched.keys(), 'and')} in '${section}'`);
}

const inboxSchema = {
  properties: { Resources: { properties: { Inbox: { properties: { Type: { const: 'AWS::SQS::Queue' } } } } } },
};

export const schemaMatches = defineFragmentRule({
  id: 'E5008',
  summary: "A module's schema.json must list the parameters and resources of its fragment",
  why: "The schema is all that the registry shows of a module, so a stale one misleads the module's users.",
  examples: {
    bad: `# schema.json has the queue Inbox\n${inbox.replace('Inbox', 'Outbox')}`,
    good: `# schema.json has the queue Inbox\n${inbox}`,
    context: { module: { schema: JSON.stringify(inboxSchema) } },
  },
  *check(template, { schema }) {
    if (schema === undefined) return;
    const { root, fault } = parse(schema);
    const listed = outlineOfSchema(root);
    if (!listed) {
      const cause = fault?.message ?? 'it lists no resources';
      yield {
        node: template.root,
        message: `schema.json cannot be used: ${cause}. Run 'cfn validate' to make it again.`,
      };
      return;
    }
    const written = outlineOfFragment(template.root);
    yield* compareSection(template, 'Parameters', written.parameters, listed.parameters);
    yield* compareSection(template, 'Resources', written.resources, listed.resources);
  },
});
