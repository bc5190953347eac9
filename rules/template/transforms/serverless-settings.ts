import {
  type Node,
  type Problem,
  quote,
  type Resource,
  type Template,
  type Value,
  type Values,
} from '../../../engine/api';
import { childrenOf, isNull } from '../../../engine/syntax/nodes';

export type Check = (resource: Resource) => Iterable<Problem>;

const isEmpty = ({ node }: Value): boolean =>
  node.kind === 'scalar'
    ? isNull(node) || node.value === '' || node.value === false
    : [...childrenOf(node)].length === 0;

/** What is set at a path, as SAM sees it: false or an empty value counts as left out. */
export const filled = (owner: Value | Values, path: string): Values =>
  owner.select(path).filter((value) => !isEmpty(value));

/** A function where SAM needs the value itself. Includes and the language extensions run before SAM does. */
export function unevaluated(template: Template, node: Node | undefined, advice: string): Problem[] {
  if (!node?.fn || node.fn === 'Fn::Transform' || template.hasLanguageExtensions) return [];
  return [{ node, message: `SAM cannot work out ${node.fn} in ${quote(String(node.key))}. ${advice}` }];
}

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
