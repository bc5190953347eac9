import { Token } from 'aws-cdk-lib';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import * as z from 'zod';
import { didYouMean } from '../engine/text/suggest';
import { isRegionName } from '../pipeline/accounts/place';
import type { CfnScanProps } from './props';

/** A value that CDK resolves only at deployment cannot be checked here. */
const textThat = (isValid: (text: string) => boolean, expected: string): z.ZodString =>
  z.string().refine((text) => Token.isUnresolved(text) || isValid(text), {
    error: ({ input }) => `${JSON.stringify(input)} is not ${expected}`,
  });

const matching = (pattern: RegExp, expected: string): z.ZodString => textThat((text) => pattern.test(text), expected);

// On the command line and in the settings file, every value is text.
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess((value) => (typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : value), z.array(item));
const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');
const between = (min: number, max: number): z.ZodType<number> => z.coerce.number().int().min(min).max(max);

const emails = listOf(matching(/^[^@\s]+@[^@\s]+\.[^@\s]+$/, 'an email address'));

const bucketName = matching(/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/, "a bucket's name");

const logPeriods = Object.values(RetentionDays).filter(
  (days): days is number => typeof days === 'number' && days !== RetentionDays.INFINITE,
);

const existingBucket = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : value),
  z.strictObject({
    name: bucketName,
    prefixes: z.array(z.string()).min(1).optional(),
    keyArn: matching(/^arn:[\w-]+:kms:[\w-]+:\d{12}:key\//, "a KMS key's ARN").optional(),
  }),
);

const shape: { [Key in keyof CfnScanProps]-?: z.ZodType<CfnScanProps[Key]> } = {
  // The policy's own parser checks its keys.
  policy: z.custom<CfnScanProps['policy']>(),
  rules: z.preprocess((value) => (typeof value === 'string' ? value.split(',') : value), z.array(z.string())),
  dashboard: flag,
  dashboardEditors: emails,
  dashboardViewers: emails,
  identityProviders: listOf(z.string()),
  alertEmails: emails,
  chatFormat: flag,
  securityHub: flag,
  verdictEvents: flag,
  existingBuckets: listOf(existingBucket),
  scanRegistry: flag,
  createTrail: flag,
  stuckMinutes: between(1, 1440),
  reconcileMinutes: between(5, 1440),
  packageBuckets: listOf(bucketName),
  scanStacks: flag,
  sweepHours: between(1, 720),
  sweepConcurrency: between(1, 20),
  regions: listOf(textThat(isRegionName, 'a region')).refine((list) => list.length > 0, 'must name a region'),
  accounts: listOf(matching(/^\d{12}$/, 'an account id of 12 digits')).refine(
    (list) => list.length <= 100,
    'takes at most 100 accounts. For more, set organizationId',
  ),
  organizationId: matching(/^o-[a-z0-9]{10,32}$/, "an organization's id"),
  memberUnits: listOf(matching(/^(r-[a-z0-9]{4,32}|ou-[a-z0-9]{4,32}-[a-z0-9]{8,32})$/, 'the id of a unit or a root')),
  delegatedAdmin: flag,
  hook: z.union([flag, z.enum(['warn', 'block'])], 'must be warn, block or false'),
  hookExemptStacks: listOf(matching(/^[a-z][a-z0-9-]*$/i, "a stack's name")),
  retentionDays: between(1, 3650),
  logRetentionDays: z.coerce
    .number()
    .refine((days) => logPeriods.includes(days), `must be one of ${logPeriods.join(', ')}`),
};

export const propNames = Object.keys(shape);

const schema = z
  .strictObject(shape)
  .partial()
  .refine((props) => !props.memberUnits?.length || props.organizationId, {
    path: ['memberUnits'],
    error: 'needs organizationId',
  });

function describe(issue: z.core.$ZodIssue, names: readonly string[]): string[] {
  if (issue.code === 'unrecognized_keys' && issue.path.length === 0) {
    return issue.keys.map((key) => `'${key}' is not a setting.${didYouMean(key, names)}`);
  }
  return [`'${issue.path.join('.')}': ${issue.message}.`];
}

function check<Settings>(rules: z.ZodType<Settings>, settings: unknown, names: readonly string[]): Settings {
  const result = rules.safeParse(settings);
  if (result.success) return result.data;
  throw new Error(`cfn-scan: ${result.error.issues.flatMap((issue) => describe(issue, names)).join('\n')}`);
}

/** Throws an error that names each wrong key, with the one of `names` that it may be a slip for. */
export const checkProps = (props: unknown, names: readonly string[] = propNames): CfnScanProps =>
  check(schema, props, names);

export const checkFlag = (name: string, value: unknown): boolean =>
  check(z.record(z.string(), flag), { [name]: value }, [])[name] === true;
