import type { Problem, Resource, Value, Values } from '../../../engine/api';
import { childrenOf, isNull } from '../../../engine/syntax/nodes';

export type Check = (resource: Resource) => Iterable<Problem>;

const isEmpty = ({ node }: Value): boolean =>
  node.kind === 'scalar' ? isNull(node) || node.text === '' : [...childrenOf(node)].length === 0;

/** What is set at a path, as SAM sees it: an empty value counts as left out. */
export const filled = (owner: Value | Values, path: string): Values =>
  owner.select(path).filter((value) => !isEmpty(value));

export const needs =
  (key: string, needed: string): Check =>
  (resource) =>
    filled(resource.lacking(needed), key).problems(`SAM needs '${needed}' beside '${key}'.`);

export const excludes =
  (key: string, ...rivals: string[]): Check =>
  (resource) =>
    rivals.flatMap((rival) =>
      filled(resource, rival).given(filled(resource, key)).problems(`SAM takes '${key}' or '${rival}', not both.`),
    );
