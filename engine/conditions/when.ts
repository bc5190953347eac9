import { keepTime } from '../deadline';
import { Formula, type Variable } from './formula';

interface Case {
  value: string;
  when: When;
}

/** The deployments in which something holds. Always possible: narrowing it to nothing gives `undefined`. */
export class When {
  private narrowings?: Map<Formula, When | undefined>;
  private conjunction?: Formula;

  constructor(
    private readonly isPossible: (facts: readonly Formula[]) => boolean,
    readonly facts: readonly Formula[] = [],
  ) {}

  get isAlways(): boolean {
    return this.facts.length === 0;
  }

  assuming(fact: Formula): When | undefined {
    keepTime();
    if (this.facts.includes(fact)) return this;
    this.narrowings ??= new Map();
    if (!this.narrowings.has(fact)) {
      const facts = [...this.facts, fact];
      this.narrowings.set(fact, this.isPossible(facts) ? new When(this.isPossible, facts) : undefined);
    }
    return this.narrowings.get(fact);
  }

  /** Where both hold. */
  and(other: When): When | undefined {
    if (this.isAlways || this === other) return other;
    let both: When | undefined = this;
    for (const fact of other.facts) both = both?.assuming(fact);
    return both;
  }

  /** Where this holds and the other does not. */
  without(other: When): When | undefined {
    const further = other.facts.filter((fact) => !this.facts.includes(fact));
    if (further.length <= 1) return further[0] && this.assuming(further[0].negation);
    other.conjunction ??= Formula.all(other.facts);
    return this.assuming(other.conjunction.negation);
  }

  /** Like `without`, but keeps to the cases that were looked at, since nothing is known about any other value. */
  otherThan(other: When): When | undefined {
    let within: When | undefined = this;
    for (const { scope } of other.facts) if (scope) within = within?.assuming(scope);
    return within?.without(other);
  }

  /** The deployments in which a variable has each of these values, leaving out the impossible ones. */
  split(variable: Variable, values: readonly string[]): Case[] {
    return variable
      .cases(values)
      .map((fact, index) => ({ value: values[index] as string, when: this.assuming(fact) }))
      .filter((each): each is Case => each.when !== undefined);
  }

  /** The cases that it was narrowed to by `split`, such as a parameter's value that picks from a mapping. */
  choices(): { name?: string; value: string }[] {
    const tests = this.facts.flatMap(({ scope, parts }) => (scope ? parts : []));
    return tests.map(({ variable, value }) => ({ name: variable?.name, value }));
  }

  implies(other: When): boolean {
    return this.without(other) === undefined;
  }

  /** Such as `IsProd is true and Stage is 'dev'`. Empty when there is nothing to say. */
  describe(): string {
    return [...new Set(this.facts.flatMap(({ label }) => label ?? []))].join(' and ');
  }
}
