const anySecretName =
  /(?:pass(?:word|wd|phrase)?|^passwords|pwd|secret(?:string)?|token|(?:secret|api|access|private|license|shared)[_-]?key)\d?$/i;

/** Under these names any text is a secret. Under the rest, such as `SECRET` or `ApiKey`, it is as often a name or id. */
const sureSecretName =
  /(?:pass(?:word|wd|phrase)|^passwords|[_-]pass|[_-]pwd|secretstring|(?:client|app)[_-]?secret|(?:auth|secret|personalaccess)[_-]?token|(?:secret(?:[_-]?access)?|shared)[_-]?key)\d?$/i;

const lookalikeName = /(?:bypass|compass|(?:client|request|idempotency|next|service|task|change|lock)[_-]?token)$/i;

/** Such a name is about a password, and says where it is kept or what is done with it. */
const indirectName =
  /(?:forgot|reset|change|require|validate|generate|random)[_-]?password$|^ssm|(?:secret|param(?:eter)?)[_-]?name|(?:proxy|first|second)[_-]pass$/i;

/** A switch, an address, or an expression that something else fills in. */
const notSecret =
  /^(?:true|false|yes|no|on|off|(?:en|dis)abled|required|optional|none|null|n\/a|\s*)$|^(?:arn:|https?:\/\/|s3:\/\/|ssm:|\.{0,2}\/[\w./-]+$|\$[.({]|\$[A-Z_.-]+$|(?:method\.request|context|stageVariables)\.|%\w*%?$|\{[{%]|#\{|\{\w*\}$)|\{\{resolve:|\$\{/i;

const placeholder =
  /^<.*>$|^\[.*\]$|^([x*.#-])\1*$|^(?:todo|tbd|string)$|your|replace|placeholder|dummy|(?:enter|insert)[ _-]/i;

/** Stands where a value is not needed, or until a build or a script puts one in. */
const standIn = /^(?:not[ _-]?(?:set|used)|un(?:set|used|defined)|auto)$|^(__|@@|##?)[\w-]+\1$|[_-]here$/i;

/** What is under a `SecretKey` when it picks a field of a stored secret. */
const fieldName = /^(?:(?:db|master|admin)[_-]?)?(?:password|username)$|^(?:api[_-]?key|token)$/i;

/** The scheme of another store, or what KMS has encrypted. */
const keptElsewhere = /^(?:file:\/\/|secretsmanager:|vault:|AQIC[AB]H[\w+/=]{60,}$)/;

/** Such as `prod/shop/database:password`, which says where a secret is kept. */
const secretAddress = /^[a-z][\w-]*(?:\/[\w.-]+)+(?::[\w-]*)*$/i;

export const isSecretName = (name: string): boolean => anySecretName.test(name) && !lookalikeName.test(name);

export const isSureSecretName = (name: string): boolean => sureSecretName.test(name);

/** Whether even plain words under a name are a secret. */
export const holdsSecretItself = (name: string): boolean => isSureSecretName(name) && !indirectName.test(name);

/** Such as `prod-db2-credentials` or `certs/ec2-k8s.pem`. */
function isMadeOfWords(text: string): boolean {
  const words = text.split(/[-_/.:]/);
  return words.length >= 3 && words.every((word) => /^(?:[a-z]+\d{0,5}|k8s|\d{1,4})$/.test(word));
}

/** Long, with letters and digits mixed in a way that names are not. */
export const looksRandom = (text: string): boolean =>
  text.length >= 12 && !/\s/.test(text) && !isMadeOfWords(text) && (text.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0) >= 2;

/** Whether text under a secret's name is worth masking. */
export const mayBeSecret = (text: string): boolean => !notSecret.test(text);

const lettersOf = (text: string): string => text.replace(/[_-]/g, '').toLowerCase();

/** `DB_PASSWORD: DB_PASSWORD` names a variable, whereas `Password: password` is a poor password. */
const repeatsName = (name: string, text: string): boolean => /[_-]/.test(text) && lettersOf(text) === lettersOf(name);

const standsForSecret = (name: string, text: string): boolean =>
  placeholder.test(text) ||
  standIn.test(text) ||
  keptElsewhere.test(text) ||
  repeatsName(name, text) ||
  (/key$/i.test(name) && fieldName.test(text));

/** Whether text under a secret's name is worth reporting. */
export const isSurelySecret = (name: string, text: string): boolean =>
  text.length >= 4 &&
  mayBeSecret(text) &&
  !standsForSecret(name, text) &&
  (looksRandom(text) || (holdsSecretItself(name) && !secretAddress.test(text)));
