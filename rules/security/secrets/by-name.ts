import { type Node, quote, type Template } from '../../../engine/api';
import { passedPiecesOf } from '../../../engine/modules/filled';
import { entriesOf, itemsOf } from '../../../engine/syntax/nodes';
import { declaresNoEcho } from '../../../engine/template/parameter';
import { targetOf } from '../../../engine/template/references';
import { holdsSecretItself, isSecretName, isSurelySecret, isSureSecretName, mayBeSecret } from './names';
import type { Secret } from './secret';

/** The keys that name a value, in lists such as a container's `Environment`. */
const nameKeys = ['Name', 'Key', 'ParameterKey', 'OptionName', 'HeaderName', 'name'];
const valueKeys = new Set(['Value', 'ParameterValue', 'HeaderValue', 'value']);

/** The name that says that a node holds a secret, if it has one. */
export function secretNameOf({ key, parent }: Node): string | undefined {
  if (typeof key !== 'string') return undefined;
  if (isSecretName(key)) return key;
  // In CodeBuild, a variable of these types holds the name of a secret.
  if (!valueKeys.has(key) || /^(PARAMETER_STORE|SECRETS_MANAGER)$/.test(parent?.get('Type')?.text ?? '')) {
    return undefined;
  }
  // So do all of App Runner's in this list.
  if (parent?.parent?.key === 'RuntimeEnvironmentSecrets') return undefined;
  const name = nameKeys.map((nameKey) => parent?.get(nameKey)?.text).find(Boolean);
  return name !== undefined && isSecretName(name) ? name : undefined;
}

/** How firmly a name says that its value is a secret, which decides what is masked and what is reported. */
type Claim = 'vague' | 'indirect' | 'sure' | 'NoEcho';

const claimOf = (name: string): Claim =>
  holdsSecretItself(name) ? 'sure' : isSureSecretName(name) ? 'indirect' : 'vague';

/** The secrets written under a secret's name, or in a default or a mapping that it is read from. */
export function* secretsNamed(template: Template, name: string, node: Node): Generator<Secret> {
  const claim = claimOf(name);
  const isWorthMasking = ({ text = '' }: Node): boolean =>
    mayBeSecret(text) && (claim !== 'vague' || text.length >= 12);
  for (const scalar of writtenValues(template, node, claim)) {
    const { text = '' } = scalar;
    // A secret's JSON often holds only a user and a host. Its fields are judged by their own names, as text.
    if (!text.startsWith('{') && isSurelySecret(name, text)) yield whole(scalar, `the value of ${quote(name)}`);
    else if (isWorthMasking(scalar)) yield whole(scalar);
  }
  for (const piece of passedPiecesOf(node)) {
    for (const scalar of writtenValues(template, piece, claim).filter(isWorthMasking)) yield whole(scalar);
  }
}

export function* secretDefaults(template: Template): Generator<Secret> {
  for (const { name, node, isNoEcho, isFromSsm, defaultValue } of template.parameters.values()) {
    const written = node.get('Default');
    if (!written || !defaultValue) continue;
    if (isSecretName(name) && !isFromSsm) yield* secretsNamed(template, name, written);
    if (isNoEcho) yield whole(written);
  }
  for (const { passed = [], parameters } of template.expansion.modules) {
    for (const [name, value] of passed) {
      const isNoEcho = declaresNoEcho(parameters.get(name));
      if (isNoEcho) for (const scalar of writtenValues(template, value, 'NoEcho')) if (scalar.text) yield whole(scalar);
    }
  }
}

function writtenValues(template: Template, node: Node | undefined, claim: Claim): Node[] {
  if (node?.kind === 'scalar') return [node];
  const argument = node?.fn && node.get(node.fn);
  const parameter = template.parameters.get(targetOf(node)?.name ?? '');
  if (parameter) return parameter.isFromSsm ? [] : [parameter.node.get('Default') ?? []].flat();
  const inner = (child: Node | undefined): Node[] => writtenValues(template, child, claim);
  if (node?.kind === 'list') return node.items.flatMap(inner);
  if (node?.fn === 'Fn::If') return itemsOf(argument).slice(1).flatMap(inner);
  if (node?.fn === 'Fn::Sub' || node?.fn === 'Fn::Base64') return inner(argument?.get(0) ?? argument);
  if (node?.fn !== 'Fn::FindInMap') return [];
  return [...mapped(template, itemsOf(argument), claim), ...inner(argument?.get(3)?.get('DefaultValue'))];
}

const newLookups = (): Set<string> => new Set();

/** The entries that a lookup may give. Each lookup is followed once for each claim, however many resources repeat it. */
function mapped(template: Template, keys: readonly Node[], claim: Claim): Node[] {
  const followed = template.derive(newLookups);
  const lookup = JSON.stringify([claim, ...keys.map(({ text }) => text)]);
  if (followed.has(lookup)) return [];
  followed.add(lookup);
  let level = [template.root.get('Mappings')];
  for (const key of keys.slice(0, 3)) {
    level = level.flatMap((map) => (key.fn ? [...entriesOf(map).values()] : map?.get(key.text ?? '')));
  }
  return level
    .flatMap((node) => (node?.kind === 'list' ? node.items : (node ?? [])))
    .filter(({ kind }) => kind === 'scalar');
}

function whole(node: Node, description?: string): Secret {
  const quotes = /["']/.test(node.source.text.charAt(node.start)) ? 1 : 0;
  return { node, text: node.text ?? '', span: { start: node.start + quotes, end: node.end - quotes }, description };
}
