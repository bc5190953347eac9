import { defineFunctionRule, defineTemplateRule, type Node, quote } from '../../../engine/api';
import { parameter, resource, withSections } from '../examples';
import { keyOf, propertyOf } from '../places';
import { takesSecureString } from './secret-properties';

const passwordKeys = new Set<Node['key']>([
  'AccountPassword',
  'ADDomainJoinPassword',
  'AdminPassword',
  'CrossRealmTrustPrincipalPassword',
  'DbPassword',
  'KdcAdminPassword',
  'MasterUserPassword',
  'Password',
  'PasswordParam',
]);

const isPassword = (node: Node): boolean => passwordKeys.has(keyOf(node)) && node.path[2] === 'Properties';

const hidden = parameter('Password', 'Type: String, NoEcho: true');
const user = (password: string, sections = ''): string =>
  resource('AWS::IAM::User', `LoginProfile: { Password: ${password} }`, sections);

export const passwordsAreHidden = defineTemplateRule({
  id: 'W2501',
  summary: 'A password should come from a secure dynamic reference or a NoEcho parameter',
  why: 'Anyone who can read the template or describe the stack sees it otherwise.',
  examples: { bad: user('!Ref Password', parameter('Password')), good: user('!Ref Password', hidden) },
  *check(template) {
    for (const { node, text, section } of template.strings) {
      if (section !== 'Resources' || !isPassword(node)) continue;
      if (text === '' || /\{\{resolve:(ssm-secure|secretsmanager):/.test(text)) continue;
      const source = text.includes('{{resolve:') ? 'comes from a plain SSM parameter' : 'is written out';
      yield { node, message: `'${keyOf(node)}' ${source}. Use a dynamic reference to Secrets Manager.` };
    }
    for (const { node, argument, section } of template.calls('Ref')) {
      const used = section === 'Resources' && isPassword(node) && template.parameters.get(argument.text ?? '');
      if (!used || used.isNoEcho) continue;
      yield { node: used.node, message: `${quote(used.name)} is used as '${keyOf(node)}'. Set 'NoEcho: true' on it.` };
    }
  },
});

export const secretsAreDynamic = defineFunctionRule({
  id: 'W1011',
  summary: 'A secret should come from a dynamic reference rather than a parameter',
  why: 'A parameter passes through shells, pipelines and their logs. A dynamic reference never leaves AWS.',
  function: 'Ref',
  examples: { bad: user('!Ref Password', hidden), good: user('"{{resolve:secretsmanager:first-password}}"') },
  *check({ node, argument }, { template }) {
    const key = keyOf(node);
    if (!(passwordKeys.has(key) || key === 'AuthToken') || !template.parameters.has(argument.text ?? '')) return;
    if (takesSecureString(propertyOf(template, node))) {
      yield { node, message: `Take '${key}' from a secretsmanager or ssm-secure reference, not from a parameter.` };
    }
  },
});

export const hiddenValuesStayHidden = defineTemplateRule({
  id: 'W2010',
  summary: 'A NoEcho parameter should not be used in metadata or outputs',
  why: 'NoEcho does not mask it there, so anyone who can describe the stack can read it.',
  examples: {
    bad: withSections(`${hidden}\nOutputs:\n  Login:\n    Value: !Ref Password`),
    good: user('!Ref Password', hidden),
  },
  *check(template) {
    for (const { name, isNoEcho } of template.parameters.values()) {
      for (const { call } of isNoEcho ? template.referencesTo(name) : []) {
        const place = call.section === 'Resources' ? call.node.path[2] : call.section;
        if (place !== 'Metadata' && place !== 'Outputs') continue;
        yield { node: call.argument, message: `${quote(name)} is NoEcho, but its value shows in '${place}'.` };
      }
    }
  },
});
