import { keepTime } from '../deadline';
import type { Problem } from '../rule/problem';
import type { Primitive } from '../schemas/schema';
import type { Resource } from './resource';
import type { Value } from './value';

/** A value, any of several, a pattern, a test, or the values of another query. */
export type Matcher = Primitive | readonly Primitive[] | RegExp | ((value: Value) => boolean) | Values<Value>;

/** Matches a property that is left out, or is any of these. The first is, as a rule, the service's default. */
export const absentOr =
  (...values: readonly Primitive[]) =>
  (value: Value): boolean =>
    value.isAbsent || value.is(...values);

/** Looping over a plain array is much quicker than over any other iterable. */
export const listed = <V extends Value>(values: Iterable<V>): readonly V[] =>
  values instanceof Values ? values.all : Array.isArray(values) ? values : [...values];

/** A query's result. Most methods apply `Value`'s method of the same name to each value. */
export class Values<V extends Value = Value> implements Iterable<V> {
  constructor(readonly all: readonly V[]) {
    keepTime();
  }

  /** Several results as one. */
  static of<V extends Value>(...results: Iterable<V>[]): Values<V> {
    return joined(results, itself);
  }

  [Symbol.iterator](): Iterator<V> {
    return this.all[Symbol.iterator]();
  }

  get isEmpty(): boolean {
    return this.all.length === 0;
  }

  filter(test: (value: V) => boolean): Values<V> {
    const { all } = this;
    if (all.length > 1) return new Values(all.filter(test));
    return all.length === 0 || test(all[0] as V) ? this : noValues;
  }

  flatMap<W extends Value>(expand: (value: V) => Iterable<W>): Values<W> {
    return joined(this.all, expand);
  }

  at(path: string): Values {
    return this.flatMap((value) => value.at(path));
  }

  select(path: string): Values {
    return this.flatMap((value) => value.select(path));
  }

  absent(path: string): Values {
    return this.flatMap((value) => value.absent(path));
  }

  each(path = ''): Values {
    return this.flatMap((value) => value.each(path));
  }

  json(path = ''): Values {
    return this.flatMap((value) => value.json(path));
  }

  follow(path: string, ...types: readonly string[]): Values<Resource> {
    return this.flatMap((value) => value.follow(path, ...types));
  }

  given(others: Value | Iterable<Value>): Values<V> {
    return this.flatMap((value) => value.given(others));
  }

  unless(others: Iterable<Value>): Values<V> {
    return this.flatMap((value) => value.unless(others));
  }

  /** The values that match. */
  matching(matcher: Matcher): Values<V> {
    if (matcher instanceof Values) {
      return this.flatMap((value) => value.given(matcher.filter((other) => value.sameAs(other))));
    }
    if (matcher instanceof RegExp) return this.filter((value) => value.matches(matcher));
    if (typeof matcher === 'function') return this.filter(matcher);
    return this.filter((value) => (typeof matcher === 'object' ? value.is(...matcher) : value.is(matcher)));
  }

  /** The values that are known to be none of these. */
  differingFrom(...values: readonly Primitive[]): Values<V> {
    return this.filter((value) => value.differsFrom(...values));
  }

  where(path: string, matcher: Matcher): Values<V> {
    return this.flatMap((value) => value.where(path, matcher));
  }

  having(path: string): Values<V> {
    return this.flatMap((value) => value.having(path));
  }

  lacking(path: string): Values<V> {
    return this.flatMap((value) => value.lacking(path));
  }

  /** One problem for each value. */
  problems(message: string | ((value: V) => string)): Problem[] {
    return this.all.map((value) => value.problem(typeof message === 'string' ? message : message(value)));
  }
}

export const noValues = new Values<never>([]);

const itself = <T>(value: T): T => value;

/** Most steps of a query have one result or none, which is passed on as it is. */
function joined<T, V extends Value>(sources: readonly T[], expand: (source: T) => Iterable<V>): Values<V> {
  let first: Values<V> = noValues;
  let all: V[] | undefined;
  for (let index = 0; index < sources.length; index++) {
    const result = expand(sources[index] as T);
    const values = listed(result);
    if (values.length === 0) continue;
    if (first === noValues) first = result instanceof Values ? result : new Values(values);
    else {
      all ??= first.all.slice();
      for (const value of values) all.push(value);
    }
  }
  return all ? new Values(all) : first;
}
