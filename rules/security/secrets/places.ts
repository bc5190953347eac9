import type { Node, Template } from '../../../engine/api';

/** Whether one of these keys leads to a node. The name of its resource or output, which the author picks, is no key. */
export const liesUnder = ({ path }: Node, keys: RegExp): boolean => path.slice(2).some((key) => keys.test(String(key)));

export type Place = 'property' | 'default' | 'variable' | 'script' | 'parameter store' | 'elsewhere';

export function placeOf(template: Template, node: Node): Place {
  const { path } = node;
  if (path[0] === 'Parameters') return path[2] === 'Default' ? 'default' : 'elsewhere';
  if (path[0] !== 'Resources' && path[0] !== 'Globals' && path[0] !== 'Mappings') return 'elsewhere';
  if (template.resources.get(String(path[1]))?.type === 'AWS::SSM::Parameter') return 'parameter store';
  if (liesUnder(node, /^(Environment|(Runtime)?EnvironmentVariables|OptionSettings)$/)) return 'variable';
  return liesUnder(node, /^(UserData|AWS::CloudFormation::Init|ZipFile|InlineCode|BuildSpec)$/) ? 'script' : 'property';
}
