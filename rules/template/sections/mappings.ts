import { checkShape, defineTemplateRule, quote, type Shape } from '../../../engine/api';
import { queue, withSections } from '../examples';
import { checkNames } from '../names';
import { literal, literalMapOf } from '../shapes';
import { hasMappings } from './presence';

const level = (keyPattern: string, entry: Shape): Shape => ({
  type: ['object'],
  functions: [],
  minProperties: 1,
  maxProperties: 200,
  patternProperties: { [keyPattern]: entry },
  additionalProperties: false,
});

// A list may hold maps and lists too, such as a resource's tags.
const value: Shape = {
  ...literal,
  type: ['string', 'array'],
  items: { ...literal, type: ['string', 'object', 'array'] },
};
const section = literalMapOf(level('^[a-zA-Z0-9.-]+$', level('^[a-zA-Z0-9]+$', value)));

const tiers = (entry: string): string => `Mappings:\n  Tiers:\n    ${entry}`;

export const mappingsAreWellFormed = defineTemplateRule({
  id: 'E7001',
  summary: 'A mapping must have two levels of plain string keys, and then a string or a list',
  why: 'CloudFormation rejects other depths, functions, punctuation in keys, and keys that YAML reads as numbers.',
  examples: { bad: withSections(tiers('gold: 5')), good: withSections(tiers('gold: { Delay: 5 }')) },
  precondition: hasMappings,
  *check(template) {
    yield* checkNames(template, 'Mappings');
    yield* checkShape(template, template.root.get('Mappings'), section);
    for (const { kind, node } of template.document.notes) {
      if (kind !== 'non-string-key' || node.path[0] !== 'Mappings') continue;
      yield { node, message: 'YAML does not read this key as a string, and CloudFormation needs one. Quote it.' };
    }
  },
});

export const mappingsAreUsed = defineTemplateRule({
  id: 'W7001',
  summary: 'Each mapping should be used',
  why: 'People who change it expect an effect.',
  examples: {
    bad: queue('DelaySeconds: 5', tiers('gold: { Delay: 5 }')),
    good: queue('DelaySeconds: !FindInMap [Tiers, gold, Delay]', tiers('gold: { Delay: 5 }')),
  },
  precondition: hasMappings,
  *check(template) {
    const mappings = template.section('Mappings');
    if (mappings.size === 0 || template.expansion.hidesUses) return;
    const names = template.calls('Fn::FindInMap').map(({ argument }) => argument.get(0));
    if (names.some((node) => node?.fn)) return;
    const used = new Set(names.map((node) => node?.text));
    for (const [name, node] of mappings) {
      if (!used.has(name)) yield { node, message: `Nothing uses the mapping ${quote(name)}. Use it or remove it.` };
    }
  },
});
