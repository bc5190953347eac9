import { defineTemplateRule, type Problem, type Rule, type RuleMetadata, type Template } from '../../engine/api';
import type { ModuleSetting } from '../../engine/modules/setting';
import type { RuleOptions } from '../../engine/rule/rule';

const isFragment = ({ context }: Template): boolean => Boolean(context.module);

interface FragmentRule extends RuleMetadata {
  check(template: Template, setting: ModuleSetting, options: RuleOptions): Iterable<Problem>;
}

/** A rule that runs only on a module's fragment, and leaves the modules nested in it to their own scans. */
export function defineFragmentRule(rule: FragmentRule): Rule {
  return defineTemplateRule({
    ...rule,
    examples: { context: { module: true }, ...rule.examples },
    precondition: isFragment,
    check(template, { options }) {
      const { module } = template.context;
      if (!module) return [];
      return [...rule.check(template, module === true ? {} : module, options)].filter(
        ({ node }) => !node.source.inclusion,
      );
    },
  });
}
