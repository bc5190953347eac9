// All that a rule about resources needs. Rules about a template's structure also read the model under engine/.
export type { When } from './conditions/when';
export type { Query } from './query/query';
export type { Resource } from './query/resource';
export type { Value } from './query/value';
export { absentOr, type Matcher, Values } from './query/values';
export {
  defineFunctionRule,
  definePropertyRule,
  defineRule,
  defineSchemaRule,
  defineTemplateRule,
  type RuleContext,
} from './rule/define';
export { Expectation, is, isAbsent, isAtLeast, isAtMost, isNot, isSet, satisfies } from './rule/expectations';
export type { Problem } from './rule/problem';
export type { Rule, RuleMetadata } from './rule/rule';
export type { Node } from './syntax/nodes';
export type { Template } from './template/template';
export { didYouMean } from './text/suggest';
export { count, listOf, quote, suggestChoice } from './text/wording';
export type { Shape } from './validation/shape';
export { checkShape } from './validation/validate';
