import { absentOr, type Value, Values, type When } from '../../../engine/api';
import { groupBy } from '../../../engine/groups';

/** The logical id of the resource that holds a value. */
export const ownerOf = ({ node }: Value): string => String(node.path[1]);

/** For a switch that is off by default. */
export const isOff = absentOr(false);

/** Set, and not to the empty string that templates pass for "none", even by a parameter's default. */
export const isGiven = (value: Value): boolean => value.isSet && !value.is('') && value.parameter?.defaultValue !== '';

/** A test for text that is known and does not match. */
export const unlike =
  (pattern: RegExp) =>
  ({ text }: Value): boolean =>
    text !== undefined && !pattern.test(text);

/** Returns a look-up of the candidates that a name may equal: those with its text, and those that are unknown. */
export function indexByName(candidates: Values): (name: Value) => readonly Value[] {
  const present = candidates.all.filter(({ isAbsent }) => !isAbsent);
  const byText = groupBy(present, ({ text }) => text);
  return ({ text }) => (text === undefined ? present : [...(byText.get(text) ?? []), ...(byText.get(undefined) ?? [])]);
}

/** The names, in the deployments where no candidate can equal them. Query the candidates with `at`. */
export function unmatched(names: Values, candidates: Values): Values {
  const mayEqual = indexByName(candidates);
  return names.flatMap((name) => (name.isSet ? name.unless(mayEqual(name)) : []));
}

/** The values that are surely equal, in groups. */
export const groupsOfEqual = (values: Values): Value[][] => [...groupBy(values, ({ identity }) => identity).values()];

/** The values that equal an earlier one, in the deployments where both are there. */
export function repeats(values: Values): Values {
  return Values.of(
    groupsOfEqual(values).flatMap((equal) => {
      // One value stands for all that hold under the same conditions.
      const earlier = new Map<When, Value>();
      return equal.flatMap((value) => {
        const repeated = value.given(earlier.values());
        earlier.set(value.when, value);
        return repeated.all;
      });
    }),
  );
}

/** The first of the others, from another resource, that can hold together with a value. */
export function rivalOf(value: Value, others: readonly Value[], counts?: (other: Value) => boolean): Value | undefined {
  return others.find(
    (other) => value.when.and(other.when) && ownerOf(other) !== ownerOf(value) && (counts?.(other) ?? true),
  );
}

/** The values that cannot name the same resource of a type as one of the others, under the conditions of both. */
export function namingAnother(values: Values, others: Values, type: string): Values {
  const declared = ({ target, template }: Value): string | undefined =>
    target && template.resources.get(target.name)?.type === type ? target.name : undefined;
  // What this stack creates cannot be what it is given.
  const isFromOutside = (value: Value): boolean => value.isKnown || value.parameter !== undefined;
  const differ = (a: Value, b: Value): boolean => {
    if (a.isKnown && b.isKnown) return a.text !== b.text;
    return declared(a) !== declared(b) && [a, b].every((side) => declared(side) ?? isFromOutside(side));
  };
  return values.flatMap((value) => value.given(others.filter((other) => differ(value, other))));
}
