import {
  defineRule,
  isSet,
  type Matcher,
  type Resource,
  type Rule,
  type RuleMetadata,
  type Value,
  Values,
} from '../../../engine/api';

export type SafeguardRule = RuleMetadata & {
  resource: string | readonly string[];
  /** Narrows the resources that the rule is about. */
  only?(resource: Resource): Iterable<Resource>;
  /** Whatever makes the resource safe, or may: its own settings, or other resources. One is enough. */
  safeguards(resource: Resource): Iterable<Value>[];
  /** The property to report, where there is one to mend. */
  at?: string;
  message: string;
};

/** A rule that reports a resource in the deployments where it has no safeguard. */
export function defineSafeguardRule(rule: SafeguardRule): Rule {
  return defineRule({
    ...rule,
    check: (resource) => {
      const exposed = Values.of(rule.only?.(resource) ?? [resource]).flatMap((subject) =>
        subject.unless(Values.of(...rule.safeguards(subject))),
      );
      return (rule.at ? exposed.at(rule.at) : exposed).problems(rule.message);
    },
  });
}

/** The outcomes at a path that match, or may because they are unknown. With no matcher, any that is not empty. */
export function possibly(within: Value | Values, path: string, matcher: Matcher = isFilled): Values {
  const outcomes = within.at(path).filter(({ isAbsent }) => !isAbsent);
  return Values.of(
    outcomes.filter(({ isKnown }) => isKnown).matching(matcher),
    outcomes.filter(({ isKnown }) => !isKnown),
  );
}

const isLeftOut = isSet().isBrokenBy;
const isFilled = (value: Value): boolean => !isLeftOut(value);

/** The value under the conditions in which each of these paths is left out or empty. */
export function leavingOut<V extends Value>(value: V, ...paths: readonly string[]): Values<V> {
  return paths.reduce((remaining, path) => remaining.where(path, isLeftOut), new Values([value]));
}
