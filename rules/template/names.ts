import { didYouMean, type Node, type Problem, quote, type Template } from '../../engine/api';

/** The sections whose entries have logical ids take only letters and digits in them. */
export function* checkNames(template: Template, section: string): Generator<Problem> {
  for (const [name, node] of template.section(section)) {
    if (/^[a-zA-Z0-9]+$/.test(name)) continue;
    const plain = name.replace(/[^a-zA-Z0-9]/g, '');
    const advice = plain ? `, as in ${quote(plain)}` : '';
    yield { node, message: `The name ${quote(name)} may hold only letters and digits${advice}.` };
  }
}

export const isUndefinedCondition = (template: Template, name: Node | undefined): boolean =>
  name?.text !== undefined && !template.section('Conditions').has(name.text) && !template.isOpen('Conditions');

export function* checkConditionName(template: Template, node: Node | undefined): Generator<Problem> {
  if (node?.text === undefined || !isUndefinedCondition(template, node)) return;
  const advice = didYouMean(node.text, template.section('Conditions').keys()) || " Define it under 'Conditions'.";
  yield { node, message: `There is no condition ${quote(node.text)}.${advice}` };
}
