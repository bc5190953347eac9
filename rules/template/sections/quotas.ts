import { defineTemplateRule, type Node, type Rule, type Template } from '../../../engine/api';
import { entriesOf } from '../../../engine/syntax/nodes';
import { withSections } from '../examples';
import { numberOption } from '../options';

interface Quota {
  /** The rule for passing it and the rule for nearing it. */
  ids: [exceeded: string, near: string];
  /** Such as `A template`, and `parameters`. */
  subject: string;
  unit: string;
  limit: number;
  /** It may leave out what is no larger than `above`. */
  measure(template: Template, above: number): { node: Node; size: number }[];
  /** A template that measures exactly `size`. */
  example(size: number): string;
  /** A limit small enough for the examples to show. */
  exampleLimit: number;
}

const nearShare = 0.9;

function defineQuotaRules({ ids, subject, unit, limit, measure, example, exampleLimit }: Quota): [Rule, Rule] {
  const define = (id: string, isNear: boolean): Rule => {
    const shown = (size: number): string => `${example(size)}\n# With the option limit: ${exampleLimit}`;
    return defineTemplateRule({
      id,
      summary: `${subject} ${isNear ? 'should stay clear of the limit of' : 'may have at most'} ${limit} ${unit}`,
      why: isNear ? 'Past nine tenths of the limit, little room is left to grow.' : 'CloudFormation rejects more.',
      remedy: "The option 'limit' sets another limit.",
      examples: {
        get bad(): string {
          return shown(isNear ? exampleLimit : exampleLimit + 1);
        },
        get good(): string {
          return shown(Math.floor(exampleLimit * nearShare));
        },
        options: { limit: exampleLimit },
      },
      check(template, { options }) {
        const most = numberOption(options, 'limit', limit);
        return measure(template, most * nearShare)
          .filter(({ size }) => (isNear ? size > most * nearShare && size <= most : size > most))
          .map(({ node, size }) => ({
            node,
            message: `${subject} may have at most ${most} ${unit}, and this has ${size}.`,
          }));
      },
    });
  };
  return [define(ids[0], false), define(ids[1], true)];
}

const entries = {
  Parameters: '{ Type: String }',
  Mappings: '{ gold: { Delay: 5 } }',
  Resources: '{ Type: AWS::SQS::Queue }',
  Outputs: '{ Value: north }',
};
type Section = keyof typeof entries;

function sectionWith(section: Section, names: string[]): string {
  const text = `${section}:${names.map((name) => `\n  ${name}: ${entries[section]}`).join('')}`;
  return section === 'Resources' ? text : withSections(text);
}

const countQuota = (section: Section, limit: number, ids: Quota['ids']): Quota => ({
  ids,
  subject: 'A template',
  unit: section.toLowerCase(),
  limit,
  measure(template, above) {
    const node = template.root.get(section);
    if (!node || entriesOf(node).size <= above) return [];
    // The use of a module gives way to the resources that it brings.
    const modules = section === 'Resources' ? [...template.resources.values()].filter(({ isModule }) => isModule) : [];
    return [{ node, size: entriesOf(node).size - modules.length }];
  },
  example: (size) => sectionWith(section, ['First', 'Second', 'Third'].slice(0, size)),
  exampleLimit: 2,
});

const nameQuota = (section: Section, ids: Quota['ids']): Quota => ({
  ids,
  subject: `A name in '${section}'`,
  unit: 'characters',
  limit: 255,
  measure: (template, above) =>
    [...template.section(section).values()]
      .filter(({ key }) => String(key).length > above)
      .map((node) => ({ node, size: String(node.key).length })),
  example: (size) => sectionWith(section, ['Notifications'.slice(0, size)]),
  exampleLimit: 12,
});

export const [parameterCount, parameterCountIsNear] = defineQuotaRules(
  countQuota('Parameters', 200, ['E2010', 'I2010']),
);
export const [resourceCount, resourceCountIsNear] = defineQuotaRules(countQuota('Resources', 500, ['E3010', 'I3010']));
export const [outputCount, outputCountIsNear] = defineQuotaRules(countQuota('Outputs', 200, ['E6010', 'I6010']));
export const [mappingCount, mappingCountIsNear] = defineQuotaRules(countQuota('Mappings', 200, ['E7010', 'I7010']));

export const [parameterName, parameterNameIsNear] = defineQuotaRules(nameQuota('Parameters', ['E2011', 'I2011']));
export const [resourceName, resourceNameIsNear] = defineQuotaRules(nameQuota('Resources', ['E3011', 'I3012']));
export const [outputName, outputNameIsNear] = defineQuotaRules(nameQuota('Outputs', ['E6011', 'I6011']));
export const [mappingName, mappingNameIsNear] = defineQuotaRules(nameQuota('Mappings', ['E7002', 'I7002']));

export const [descriptionSize, descriptionSizeIsNear] = defineQuotaRules({
  ids: ['E1003', 'I1003'],
  subject: "A template's description",
  unit: 'bytes',
  limit: 1024,
  measure({ root }) {
    const node = root.get('Description');
    return node?.text === undefined ? [] : [{ node, size: Buffer.byteLength(node.text) }];
  },
  example: (size) => withSections(`Description: ${'Notifications'.slice(0, size)}`),
  exampleLimit: 12,
});

const sizeOfExample = `${withSections('#')}\n# With the option limit: 100\n`.length;

export const [templateSize, templateSizeIsNear] = defineQuotaRules({
  ids: ['E1002', 'I1002'],
  subject: 'A template',
  unit: 'bytes',
  limit: 1_000_000,
  // A module's fragment has a limit of its own.
  measure: ({ root, document, context }) =>
    context.module ? [] : [{ node: root, size: Buffer.byteLength(document.source.text) }],
  // One byte of slack, for a final line break that an editor may drop.
  example: (size) => withSections('#'.repeat(size - sizeOfExample + (size > 100 ? 2 : 1))),
  exampleLimit: 100,
});
