import type { When } from '../conditions/when';
import { keepTime } from '../deadline';
import { limits } from '../limits';
import { copy, standIn, stringAt, stringListAt } from '../syntax/copy';
import { argumentOf, type CallNode, entriesOf, isCall, itemsOf, type Node, refName } from '../syntax/nodes';
import { readSub } from '../template/substitutions';
import type { Template } from '../template/template';
import { branches, type Outcome } from './branches';
import { type Guess, parameterValues } from './parameter-values';

/** Every value that an expression may have, each with its conditions. */
export function evaluate(template: Template, node: Node | undefined, when: When, guess: Guess = 'nothing'): Outcome[] {
  return new Evaluator(template, guess).evaluate(node, when);
}

/** The string that an expression comes to in every deployment. */
export function constantText(template: Template, node: Node): string | undefined {
  if (!isCall(node)) return knownText(node);
  const outcomes = evaluate(template, node, template.conditions.always);
  return outcomes.length === 1 && outcomes[0]?.when.isAlways ? knownText(outcomes[0].node) : undefined;
}

/** A dynamic reference is looked up at deployment, so its text says nothing about the value. */
export const isDynamic = (node: Node | undefined): boolean => node?.text?.includes('{{resolve:') === true;

export const knownText = (node: Node | undefined): string | undefined => (isDynamic(node) ? undefined : node?.text);

type Part = (when: When) => Outcome[];

/** Each function's method returns no outcomes when the result is unknown. */
class Evaluator {
  private steps = 0;

  constructor(
    private readonly template: Template,
    private readonly guess: Guess,
  ) {}

  evaluate(expression: Node | undefined, outer: When): Outcome[] {
    if (!isCall(expression)) return [{ node: expression, when: outer }];
    const found: Outcome[] = [];
    for (const branch of branches(this.template, expression, outer)) {
      const { node, when } = branch;
      const outcomes = isCall(node) && ++this.steps <= limits.outcomes ** 2 ? this.compute(node, when) : [];
      if (outcomes.length === 0 || outcomes.length > limits.outcomes) found.push(branch);
      else found.push(...outcomes);
    }
    return found;
  }

  private compute(call: CallNode, when: When): Outcome[] {
    keepTime();
    const argument = argumentOf(call);
    const operands = itemsOf(argument);
    switch (call.fn) {
      case 'Ref':
        return parameterValues(this.template, argument.text ?? '', call, when, this.guess);
      case 'Fn::Sub':
        return this.sub(call, when);
      case 'Fn::FindInMap':
        return operands.length >= 3 ? this.findInMap(call, operands, when) : [];
      case 'Fn::Join':
        return this.withOperands(call, when, (delimiter, list, inner) => this.join(call, delimiter, list, inner));
      case 'Fn::Select':
        return this.withOperands(call, when, (index, list, inner) => this.select(index, list, inner));
      case 'Fn::Split':
        return this.withOperands(call, when, (delimiter, source, inner) => {
          const text = knownText(source);
          return text === undefined ? [] : [{ node: stringListAt(call, text.split(delimiter)), when: inner }];
        });
      default:
        return [];
    }
  }

  /** For the functions that take a string and then one more operand. */
  private withOperands(
    call: CallNode,
    when: When,
    apply: (first: string, second: Node, when: When) => Outcome[],
  ): Outcome[] {
    const operands = itemsOf(argumentOf(call));
    if (operands.length !== 2) return [];
    return this.evaluate(operands[0], when).flatMap((first) =>
      this.evaluate(operands[1], first.when).flatMap((second) => {
        const text = knownText(first.node);
        const outcomes = text !== undefined && second.node ? apply(text, second.node, second.when) : [];
        return outcomes.length > 0 ? outcomes : { node: call, when: second.when };
      }),
    );
  }

  private select(index: string, list: Node, when: When): Outcome[] {
    const item = /^\d+$/.test(index) ? itemsOf(list)[Number(index)] : undefined;
    return item ? this.evaluate(item, when) : [];
  }

  private join(call: CallNode, delimiter: string, list: Node, when: When): Outcome[] {
    if (list.kind !== 'list') return [];
    const parts = list.items.map(
      (item): Part =>
        (inner) =>
          this.evaluate(item, inner),
    );
    return this.concatenate(call, parts, delimiter, when);
  }

  private sub(call: CallNode, when: When): Outcome[] {
    const { textNode, variables, pieces } = readSub(call);
    if (textNode?.text === undefined) return [];
    const parts = pieces.map((piece, index): Part => {
      if (index % 2 === 0) return (inner) => [{ node: stringAt(call, piece), when: inner }];
      if (variables.has(piece)) return (inner) => this.evaluate(variables.get(piece), inner);
      return (inner) => parameterValues(this.template, piece, call, inner, this.guess);
    });
    return this.concatenate(call, parts, '', when);
  }

  private concatenate(call: CallNode, parts: Part[], delimiter: string, when: When): Outcome[] {
    let prefixes: { text: string | undefined; when: When }[] = [{ text: undefined, when }];
    for (const part of parts) {
      const longer: typeof prefixes = [];
      for (const prefix of prefixes) {
        const outcomes = part(prefix.when);
        if (outcomes.length === 0) return [];
        for (const { node, when: inner } of outcomes) {
          if (node && node.text === undefined) return [];
          const text = node && prefix.text !== undefined ? prefix.text + delimiter + node.text : (node ?? prefix).text;
          if ((text?.length ?? 0) > limits.computedLength || longer.length >= limits.outcomes) return [];
          longer.push({ text, when: inner });
        }
      }
      prefixes = longer;
    }
    return prefixes.map((prefix) => ({ node: stringAt(call, prefix.text ?? ''), when: prefix.when }));
  }

  private findInMap(call: CallNode, operands: readonly Node[], when: When): Outcome[] {
    const fallback = operands[3]?.get('DefaultValue');
    let found: Outcome[] = [{ node: this.template.root.get('Mappings'), when }];
    for (const key of operands.slice(0, 3)) {
      found = found.flatMap((level) => (level.node ? this.lookUp(level.node, key, level.when) : level));
      if (found.length > limits.outcomes) return [];
    }
    return found.flatMap(({ node, when: inner }) => {
      if (node && !isCall(node)) return { node: standIn(copy(node, { at: call }), call), when: inner };
      return fallback ? this.evaluate(fallback, inner) : { node: call, when: inner };
    });
  }

  /** A key that is unknown may be any of the map's, so each entry holds when the key has that value. */
  private lookUp(map: Node, key: Node, when: When): Outcome[] {
    const { conditions, context } = this.template;
    return new Evaluator(this.template, 'nothing').evaluate(key, when).flatMap(({ node, when: inner }) => {
      if (!isCall(node)) return { node: entriesOf(map).get(node?.text ?? ''), when: inner };
      const names = refName(node) === 'AWS::Region' ? context.regions : [...entriesOf(map).keys()];
      const cases = inner.split(conditions.variableOf(node), names);
      return cases.map(({ value, when: narrowed }) => ({ node: entriesOf(map).get(value), when: narrowed }));
    });
  }
}
