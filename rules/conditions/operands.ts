import { didYouMean, listOf, type Node, type Problem, quote, type Template } from '../../engine/api';
import { conditionFunctions } from '../../engine/syntax/intrinsics';
import { entriesOf, visit } from '../../engine/syntax/nodes';
import { asBoolean } from '../../engine/values/coercion';
import { show } from '../../engine/values/naming';
import { isUndefinedCondition } from '../template/names';

const operandKeys: readonly string[] = [...conditionFunctions, 'Condition'];

/** The name in `Condition: Name`, where that is the whole node. */
export const conditionReference = (node: Node): Node | undefined =>
  entriesOf(node).size === 1 ? node.get('Condition') : undefined;

export interface ConditionUse {
  /** The condition whose definition holds the use. */
  owner: string;
  name: Node;
}

/** Every `Condition: Name` within the `Conditions` section. */
export const conditionUses = (template: Template): readonly ConditionUse[] => template.derive(findConditionUses);

function findConditionUses(template: Template): ConditionUse[] {
  const uses: ConditionUse[] = [];
  for (const [owner, definition] of template.section('Conditions')) {
    visit(definition, (node) => {
      const name = conditionReference(node);
      if (name) uses.push({ owner, name });
    });
  }
  return uses;
}

/** Checks that a node is true or false: a condition function, another condition or a boolean. */
export function* checkOperand(template: Template, node: Node, holder: string): Generator<Problem> {
  const name = conditionReference(node);
  if (name && isUndefinedCondition(template, name)) {
    yield { node: name, message: `${holder} cannot be worked out without the condition ${show(name)}.` };
  }
  const [key, ...otherKeys] = entriesOf(node).keys();
  if (key === undefined) {
    const message = `${holder} needs a condition such as Fn::Equals, not ${show(node)}.`;
    if (asBoolean(node.text) === undefined) yield { node, message };
  } else if (otherKeys.length > 0) {
    const keys = listOf([key, ...otherKeys], 'and');
    yield { node, message: `${holder} needs one function here, not ${keys}. Combine them with Fn::And or Fn::Or.` };
  } else if (!operandKeys.includes(key) && key !== 'Fn::Transform') {
    const advice = didYouMean(key, operandKeys) || ` Use ${listOf(operandKeys)}.`;
    yield { node, message: `${holder} needs a condition, and ${quote(key)} is not a condition function.${advice}` };
  }
}
