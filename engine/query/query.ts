import type { When } from '../conditions/when';
import { groupBy } from '../groups';
import type { Node } from '../syntax/nodes';
import type { Template } from '../template/template';
import { evaluate } from '../values/evaluate';
import type { Guess } from '../values/parameter-values';
import { Resource } from './resource';
import { Value } from './value';
import { noValues, Values } from './values';

/** Where queries start. */
export class Query {
  private readonly cache = new Map<string, Resource | undefined>();
  private all?: readonly Resource[];
  private byType?: Map<string, Resource[]>;

  constructor(
    readonly template: Template,
    private readonly guess: Guess,
  ) {}

  /** The template's top level, as in `root.select('Outputs.*')`. */
  get root(): Value {
    return new Value(this, this.template.root, this.template.conditions.always);
  }

  /** Undefined if there is none of that name, or it is never created. */
  resource(logicalId: string): Resource | undefined {
    if (!this.cache.has(logicalId)) {
      const declared = this.template.resources.get(logicalId);
      const when = declared?.when;
      this.cache.set(logicalId, declared && when && new Resource(this, declared, when));
    }
    return this.cache.get(logicalId);
  }

  /** The resources of these types, or all of them. */
  resources(...types: readonly string[]): Values<Resource> {
    return new Values(this.resourcesOf(types));
  }

  resourcesOf(types: readonly string[]): readonly Resource[] {
    this.all ??= [...this.template.resources.keys()]
      .map((id) => this.resource(id))
      .filter((each) => each !== undefined);
    if (types.length === 0) return this.all;
    this.byType ??= groupBy(this.all, ({ type }) => type);
    let found: readonly Resource[] = noValues.all;
    for (let index = 0; index < types.length; index++) {
      const ofType = this.byType.get(types[index] as string);
      if (ofType) found = found.length === 0 ? ofType : found.concat(ofType);
    }
    return found;
  }

  /** What any node may come to, such as a function's argument. */
  evaluate(node: Node, when: When = this.template.conditions.always): Values {
    return new Values(this.outcomes(node, when));
  }

  outcomes(node: Node, when: When, found: Value[] = []): Value[] {
    if (!node.fn) {
      found.push(new Value(this, node, when));
      return found;
    }
    for (const outcome of evaluate(this.template, node, when, this.guess)) {
      found.push(
        outcome.node ? new Value(this, outcome.node, outcome.when) : new Value(this, node, outcome.when, 'absent'),
      );
    }
    return found;
  }
}

const certain = (template: Template): Query => new Query(template, 'nothing');
const likely = (template: Template): Query => new Query(template, 'default');

/** Correctness rules see only what is certain. Security rules also take a parameter's default for its value. */
export const queryOf = (template: Template, guess: 'nothing' | 'default' = 'nothing'): Query =>
  template.derive(guess === 'default' ? likely : certain);
