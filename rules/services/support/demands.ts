import { checkShape, listOf, type Problem, type Shape, type Value, Values } from '../../../engine/api';
import type { Primitive } from '../../../engine/schemas/schema';
import { isNull } from '../../../engine/syntax/nodes';

// Each `situation` completes a sentence, as in `when 'Type' is 'S3'` or `on a FIFO queue`.
type Subjects = Value | Values;
type Paths = string | readonly string[];

function outcomesAt(subjects: Subjects, paths: Paths): Values {
  return typeof paths === 'string' ? subjects.at(paths) : Values.of(...paths.map((path) => subjects.at(path)));
}

/** A problem for each of the paths that is left out. */
export function required(subjects: Subjects, paths: Paths, situation: string): Problem[] {
  return outcomesAt(subjects, paths)
    .filter(({ isAbsent }) => isAbsent)
    .problems(({ name }) => `${name} is required ${situation}.`);
}

/** A problem for each of the paths that is set. */
export function forbidden(subjects: Subjects, paths: Paths, situation: string): Problem[] {
  return (
    outcomesAt(subjects, paths)
      // SAM drops a null, which is how a resource opts out of `Globals`. Elsewhere it has its own rule.
      .filter(({ isSet, node }) => isSet && !isNull(node))
      .problems(({ name }) => `${name} cannot be set ${situation}. Remove it.`)
  );
}

/** A problem for each of the paths that is set to no purpose. */
export function ignored(subjects: Subjects, paths: Paths, situation: string): Problem[] {
  return outcomesAt(subjects, paths)
    .filter(({ isSet }) => isSet)
    .problems(({ name }) => `${name} has no effect ${situation}. Remove it.`);
}

/** A problem for each value at a path that is known to be none of the choices. */
export function limitedTo(
  subjects: Subjects,
  path: string,
  choices: readonly Primitive[],
  situation: string,
): Problem[] {
  return subjects
    .select(path)
    .differingFrom(...choices)
    .problems(({ name, shown }) => `${name} must be ${listOf(choices)} ${situation}, not ${shown}.`);
}

/** A problem for each number at a path that lies outside a range. */
export function bounded(subjects: Subjects, path: string, [least, most]: Range, situation: string): Problem[] {
  return subjects
    .select(path)
    .filter(({ number }) => number !== undefined && (number < least || number > most))
    .problems(({ name, shown }) => `${name} must be from ${least} to ${most} ${situation}, not ${shown}.`);
}

export type Range = readonly [least: number, most: number];

/** How values fall short of a shape. Nulls and misplaced functions are left to the rules about those. */
export function misshapen(subjects: Iterable<Value>, shape: Shape): Problem[] {
  return [...subjects]
    .flatMap(({ template, node, when, isKnown }) => (isKnown ? checkShape(template, node, shape, when) : []))
    .filter(({ keyword }) => !/^(null|function|resultType|resultFormat)$/.test(keyword));
}
