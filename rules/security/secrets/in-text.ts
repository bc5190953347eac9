import type { Span } from '../../../engine/syntax/source-text';
import { isSecretName, isSurelySecret, isSureSecretName, mayBeSecret } from './names';

/** A secret within raw text. Every repetition in the patterns is bounded or cannot overlap, so a search is linear. */
export interface Match extends Span {
  /** Where the words that introduce it start. The same as `start` for a token, which needs none. */
  lead: number;
  description?: string;
  /** In a script it is probably a variable. It counts only where it may be a line of YAML that is commented out. */
  isDoubtful?: boolean;
}

/** Each format has a cheap mark, so that its pattern runs only on the few texts that may hold it. */
const tokenFormats: readonly [description: string, marks: string[], pattern: RegExp][] = [
  ['an AWS access key', ['AKIA', 'ASIA'], /\bA[KS]IA[A-Z0-9]{16}\b/g],
  ['a private key', ['PRIVATE KEY'], /(?<=-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----)(?:[^-]|-(?!----)){40,}/g],
  ['a GitHub token', ['ghp_', 'gho_', 'ghs_', 'ghu_', 'github_pat_'], /\b(?:gh[posu]_|github_pat_)\w{36,255}/g],
  ['a GitLab token', ['glpat-'], /\bglpat-[\w-]{20,255}/g],
  ['a Slack token', ['xox'], /\bxox[abprs]-\d[\w-]{20,255}/g],
  ['a Slack webhook', ['hooks.slack.com'], /(?<=hooks\.slack\.com\/services\/)T\w{8,12}\/B\w{8,12}\/\w{24}/g],
  ['a Stripe key', ['k_live_'], /\b[sr]k_live_\w{20,255}/g],
  ['a Google API key', ['AIza'], /\bAIza[\w-]{35}/g],
  ['an npm token', ['npm_'], /\bnpm_[A-Za-z0-9]{36}\b/g],
  ['a SendGrid key', ['SG.'], /\bSG\.[\w-]{22}\.[\w-]{43}/g],
  ["a model provider's API key", ['sk-ant-', 'sk-proj-'], /\bsk-(?:ant|proj)-[\w-]{32,255}/g],
  ['a signed web token', ['eyJ'], /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g],
];

/** Commands and addresses that take a password. The first group is the password, and ends the match. */
const passwordUses: readonly [mark: string, pattern: RegExp][] = [
  ['://', /:\/\/[\w.%+${}-]{0,64}:([^\s/@"'\\]{3,128})(?=@[\w$[])/g],
  ['--password ', /--password +\\?["']?([^\s"'\\`-][^\s"'\\`]{3,127})/g],
  ['IDENTIFIED BY', /IDENTIFIED BY \\?["']([^\s"'\\]{3,128})/g],
  ['chpasswd', /echo \\?["']?[\w-]{1,32}:([^\s"'\\|]{3,128})(?=\\?["']? ?\| ?(?:sudo )?chpasswd)/g],
  ['ConvertTo-SecureString', /ConvertTo-SecureString (?:-String )?\\?["']([^\s"'\\]{3,128})/g],
];

/** In help and in comments: `user:password@host`, `--password PASSWORD`, `the --password option`. */
const illustration =
  /^:\/\/user(?:name)?:pass(?:word)?$|^--password +(?:[A-Z_]*PASSWORD|option|flag|argument|parameter)[,.]?$/;

/** The pattern that `sed` looks for is no assignment, but what it puts in its place may be one. */
const assignment =
  /(?:pass(?:word|wd|phrase)?|pwd|secret|token|key)(\\?["']?(?: {0,8}= {0,8}|: {1,8}|:(?=\\?["'])))(?<!\bs[/|#][^\s/|#]{1,64} ?[=:] ?)(?:\\?["']([^\s"'\\]{4,512})(?=\\?["'])|([^\s"'\\`;&|,]{4,512}))/gi;

/** `$name`, `!Ref`, `read()`, `event[0]`, `os.environ` and the like. */
const expression = /^[$!*{<%@]|[([]|^[a-z_]+\.[a-z_.]+\)*$/i;

/** Masked like a literal, but more likely code: `params.password2` or `ec2Password`. */
const likelyCode =
  /^[a-z]\w*\.\w*(?:[Pp]assword|[Ss]ecret|[Tt]oken|decode)\d?$|^[a-z][a-z\d]*(?:Password|Secret|Token)$/;

/** What stands between two strings, as in `"password="+password+""`. */
const concatenation = /^\+[\w.]+\+$/;

const allMarks = [...tokenFormats.flatMap(([, marks]) => marks), ...passwordUses.map(([mark]) => mark)];
const anyMark = new RegExp(allMarks.join('|').replaceAll('.', '\\.'), 'g');

export function* secretsInText(text: string): Generator<Match> {
  const marksInText = new Set(text.match(anyMark));
  yield* tokens(text, marksInText);
  yield* passwords(text, marksInText);
  yield* assignments(text);
}

function* tokens(text: string, marksInText: ReadonlySet<string>): Generator<Match> {
  for (const [description, marks, pattern] of tokenFormats) {
    if (!marks.some((mark) => marksInText.has(mark))) continue;
    for (const { index, 0: token } of text.matchAll(pattern)) {
      const isKeyMaterial = description !== 'a private key' || /[\w+/]{32}/.test(token);
      if (isKeyMaterial) yield { lead: index, start: index, end: index + token.length, description };
    }
  }
}

function* passwords(text: string, marksInText: ReadonlySet<string>): Generator<Match> {
  for (const [mark, pattern] of passwordUses) {
    if (!marksInText.has(mark)) continue;
    for (const match of text.matchAll(pattern)) {
      const password = match[1] ?? '';
      if (!mayBeSecret(password) || password.startsWith('$')) continue;
      const isSure = isSurelySecret('password', password) && !illustration.test(match[0]);
      yield ending(match, password, isSure ? 'a password' : undefined);
    }
  }
}

function* assignments(text: string): Generator<Match> {
  for (const match of text.matchAll(assignment)) {
    const [whole, operator = '', quoted, bare = ''] = match;
    const value = quoted ?? bare;
    const name = nameEndingAt(text, match.index + whole.indexOf(operator));
    if (!isSecretName(name) || !mayBeSecret(value) || value.startsWith('$')) continue;
    if (quoted ? concatenation.test(quoted) : expression.test(bare)) continue;
    // An unquoted word is prose or a variable, unless it has a digit or is assigned as shells do.
    const isLiteral =
      quoted !== undefined || /[a-z]\d/i.test(bare) || (operator === '=' && /^(?:[A-Z_\d]+|--.*)$/.test(name));
    const isSure = isSurelySecret(name, value) && !likelyCode.test(bare) && !namesStoredSecrets(text, match.index);
    if (isLiteral) yield ending(match, value, isSure ? `the value of '${name}'` : undefined);
    else if (isSureSecretName(name)) yield { ...ending(match, value, undefined), isDoubtful: true };
  }
}

const buildSpecSection = /\b(secrets-manager|parameter-store|variables|phases|commands|Type|Properties)\\?"?:/g;
const longestSection = 2000;

/** Whether a place is in a section of a buildspec whose values say where secrets are kept. */
function namesStoredSecrets(text: string, place: number): boolean {
  const before = text.slice(Math.max(0, place - longestSection), place);
  const section = [...before.matchAll(buildSpecSection)].at(-1)?.[1];
  return section === 'secrets-manager' || section === 'parameter-store';
}

function nameEndingAt(text: string, end: number): string {
  let start = end;
  while (start > 0 && end - start < 64 && /[\w-]/.test(text.charAt(start - 1))) start--;
  // In JSON a line starts after the two characters of `\n`.
  return text.slice(text.charAt(start - 1) === '\\' ? start + 1 : start, end);
}

function ending(match: RegExpExecArray, secret: string, description: string | undefined): Match {
  const end = match.index + match[0].length;
  return { lead: match.index, start: end - secret.length, end, description };
}
