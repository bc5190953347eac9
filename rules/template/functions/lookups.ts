import { count, type Node, type Problem, quote, suggestChoice, type Template, type When } from '../../../engine/api';
import { groupBy } from '../../../engine/groups';
import { awsRegions } from '../../../engine/schemas/regions';
import { entriesOf, isCall, itemsOf, refName } from '../../../engine/syntax/nodes';
import { fingerprint } from '../../../engine/syntax/plain';
import type { Call } from '../../../engine/template/usage';
import { evaluate, knownText } from '../../../engine/values/evaluate';

interface Key {
  name: string;
  when: When;
  /** It is one of a parameter's allowed values. */
  isChosen?: boolean;
  /** It is the region that is linted for when nobody names one. */
  isAssumed?: boolean;
}

/** The values that a key is sure to take in some deployment. A parameter's default is not one: it may never be used. */
function keysOf(template: Template, expression: Node, outer: When): Key[] {
  const { conditions, context, parameters } = template;
  return evaluate(template, expression, outer).flatMap(({ node, when }): Key[] => {
    const name = knownText(node);
    if (name !== undefined) return [{ name, when, isChosen: expression.fn === 'Fn::FindInMap' && when !== outer }];
    const source = refName(node) ?? '';
    const isAssumed = source === 'AWS::Region' && context.isRegionAssumed;
    const choices = parameters.get(source)?.domain;
    return [...(source === 'AWS::Region' ? context.regions : (choices ?? []))].flatMap((candidate) => {
      const narrowed = when.assuming(conditions.parameter(source).equals(candidate));
      return narrowed ? { name: candidate, when: narrowed, isChosen: choices !== undefined, isAssumed } : [];
    });
  });
}

/** Follows one `Fn::FindInMap` through each key that it may be given. */
class Lookup {
  private readonly misses: (Problem & Pick<Key, 'isChosen'>)[] = [];
  private mayFind = false;

  constructor(
    private readonly template: Template,
    { argument, when }: Call,
  ) {
    const operands = itemsOf(argument);
    if (!when || operands.length < 3 || template.isOpen('Mappings')) return;
    // With a default, only the mapping has to exist.
    this.descend(template.root.get('Mappings'), operands.slice(0, operands.length > 3 ? 1 : 3), { name: '', when });
  }

  get isSound(): boolean {
    return this.misses.length === 0;
  }

  /** The misses that a user can steer clear of, by another of a parameter's allowed values. */
  get avoidable(): Problem[] {
    return this.misses.filter(({ isChosen }) => isChosen && this.mayFind);
  }

  get certain(): Problem[] {
    return this.misses.filter(({ isChosen }) => !(isChosen && this.mayFind));
  }

  private descend(level: Node | undefined, [node, ...rest]: readonly Node[], outer: Key): void {
    if (!node || (level && this.template.expansion.open.has(level))) {
      this.mayFind = true;
      return;
    }
    const entries = entriesOf(level);
    // A mapping that lists only other regions shows that the template is not meant for the assumed one.
    const keys = keysOf(this.template, node, outer.when).filter(
      ({ name, isAssumed }) => !isAssumed || entries.has(name) || !awsRegions.some((region) => entries.has(region)),
    );
    for (const { name, when, isChosen = false } of keys) {
      const key = { name, when, isChosen: isChosen || outer.isChosen };
      if (entries.has(name)) this.descend(entries.get(name), rest, key);
      else this.miss(node, key, level?.path.slice(1).join('.'), [...entries.keys()]);
    }
    if (keys.length === 0) this.skipLevel(level, rest, outer);
  }

  /** With the first key unknown, the second must still be in some entry. */
  private skipLevel(level: Node | undefined, [last, ...rest]: readonly Node[], outer: Key): void {
    const rows = [...entriesOf(level).values()];
    const columns = new Set(rows.flatMap((row) => [...entriesOf(row).keys()]));
    const isHopeless =
      last?.text !== undefined && rest.length === 0 && !columns.has(last.text) && !columns.has('Fn::Transform');
    if (isHopeless) this.miss(last, { ...outer, name: last.text }, `${level?.key}.*`, [...columns]);
    else this.mayFind = true;
  }

  private miss(node: Node, { name, when, isChosen }: Key, mapping: string | undefined, names: string[]): void {
    const fault = mapping ? `The mapping ${quote(mapping)} has no key` : 'There is no mapping';
    const advice = isCall(node) ? ' Add it.' : suggestChoice(name, names);
    this.misses.push({ node, when, isChosen, message: `${fault} ${quote(name)}.${advice}` });
  }
}

/** The lookups that may miss. Many calls are alike but for their conditions, so each is first tried once under none. */
function followLookups(template: Template): Map<Call, Lookup> {
  const lookups = new Map<Call, Lookup>();
  const calls = template.calls('Fn::FindInMap');
  for (const alike of groupBy(calls, ({ argument }) => fingerprint(argument)).values()) {
    if (new Lookup(template, { ...(alike[0] as Call), when: template.conditions.always }).isSound) continue;
    for (const call of alike) lookups.set(call, new Lookup(template, call));
  }
  return lookups;
}

/** Where `Fn::FindInMap` finds nothing, whatever the user chooses. */
export const checkLookup = (template: Template, call: Call): Problem[] =>
  template.derive(followLookups).get(call)?.certain ?? [];

/** Where `Fn::FindInMap` finds nothing for some of a parameter's allowed values. */
export const avoidableMisses = (template: Template): Problem[] =>
  [...template.derive(followLookups).values()].flatMap(({ avoidable }) => avoidable);

/** Checks that `Fn::Select` stays within a list whose length is known. */
export function* checkIndex(template: Template, { argument, when }: Call): Generator<Problem> {
  const [index, source] = itemsOf(argument);
  if (!index || !source || !when) return;
  for (const key of keysOf(template, index, when)) {
    for (const list of evaluate(template, source, key.when)) {
      const items = itemsOf(list.node);
      const mayGrow = items.some(({ fn }) => fn === 'Fn::Transform');
      if (list.node?.kind !== 'list' || mayGrow || !(Number(key.name) >= items.length)) continue;
      const message = `The list has ${count(items.length, 'item')}, so there is none at index ${key.name}. Indexes start at 0.`;
      yield { node: index, when: list.when, message };
    }
  }
}
