import { functionNames } from '../intrinsics';

const keysByTag = new Map<string, string>([
  ...functionNames.map((name) => [`!${name.replace('Fn::', '')}`, name] as const),
  ['!Condition', 'Condition'],
]);

/** The key that a short-form function has in its long form. Undefined for YAML's own tags, such as `!!str`. */
export const keyOfTag = (tag: string): string | undefined =>
  keysByTag.get(tag) ?? (/^![^!<]/.test(tag) ? `Fn::${tag.slice(1)}` : undefined);

/** Whether a tag asks for anything but a string. */
export const isTypeTag = (tag: string): boolean => /^!(!|<.*:)(int|float|bool|null)>?$/.test(tag);
