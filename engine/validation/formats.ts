import { isIPv4, isIPv6 } from 'node:net';

interface Format {
  /** What it is, such as `a VPC id`. */
  noun: string;
  /** How to write one, to follow the noun. */
  hint: string;
  test: (text: string) => boolean;
  /** For a value that works, but not as it reads. */
  caution?: (text: string) => string | undefined;
}

const matching = (noun: string, pattern: RegExp, hint = ''): Format => ({
  noun,
  hint,
  test: (text) => pattern.test(text),
});

const ec2Id = (noun: string, prefix: string): Format =>
  matching(noun, new RegExp(`^${prefix}-([0-9a-fA-F]{8}|[0-9a-fA-F]{17})$`), ` such as ${prefix}-0123456789abcdef0`);

/** The items have formats of their own. */
const list = (nouns: string): Format => ({ noun: `a list of ${nouns}`, hint: '', test: () => true });

const arn = (noun: string, service: string, resource: string): Format =>
  matching(`the ARN of ${noun}`, new RegExp(`^arn:aws[a-z-]*:${service}:[a-z0-9-]+:\\d{12}:${resource}$`));

/** Node's pattern takes milliseconds to compile, and most texts that are tried are IPv4 ranges. */
const isIPv6Address = (text: string): boolean => text.includes(':') && isIPv6(text);

function network(noun: string, sample: string, isAddress: (text: string) => boolean, bits: number): Format {
  const test = (text: string): boolean => {
    const [, address = '', prefix] = /^([^/]+)\/(\d{1,3})$/.exec(text) ?? [];
    return isAddress(address) && Number(prefix) <= bits;
  };
  return { noun, hint: ` such as ${sample}`, test };
}

function cautionOnHostBits(range: string): string | undefined {
  const [address = '', prefix] = range.split('/');
  const masked = address.split('.').map((octet, index) => {
    const hostBits = Math.min(8, Math.max(0, 8 * (index + 1) - Number(prefix)));
    return (Number(octet) >> hostBits) << hostBits;
  });
  return masked.join('.') === address ? undefined : `AWS reads as ${masked.join('.')}/${prefix}`;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const formats: ReadonlyMap<string, Format> = new Map(
  Object.entries({
    json: { noun: 'a map or a string of JSON', hint: '', test: isJson },
    'ipv4-network': { ...network('an IPv4 range', '10.0.0.0/16', isIPv4, 32), caution: cautionOnHostBits },
    'ipv6-network': network('an IPv6 range', '2001:db8::/56', isIPv6Address, 128),
    'AWS::EC2::SecurityGroup.Id': ec2Id('a security group id', 'sg'),
    'AWS::EC2::SecurityGroup.Ids': list('security group ids'),
    'AWS::EC2::SecurityGroup.Names': list('security group names'),
    'AWS::EC2::Subnet.Ids': list('subnet ids'),
    'AWS::EC2::VPC.Id': ec2Id('a VPC id', 'vpc'),
    'AWS::EC2::Subnet.Id': ec2Id('a subnet id', 'subnet'),
    'AWS::EC2::Image.Id': matching(
      'an AMI id',
      /^(ami-([0-9a-z]{8}|[0-9a-z]{17})|resolve:ssm:.+)$/,
      ' such as ami-0123456789abcdef0',
    ),
    'AWS::EC2::SecurityGroup.Name': matching('a security group name', /^[\w .:/()#,@[\]+=&;{}!$*-]{1,255}$/),
    'AWS::Logs::LogGroup.Name': matching('a log group name', /^[\w./#-]{1,512}$/),
    'AWS::IAM::Role.Arn': matching('the ARN of an IAM role', /^arn:aws[a-z-]*:iam::\d{12}:role\/.+$/),
    'AWS::IAM::Role.Name': matching("a role's name", /^[\w+=,.@-]{1,64}$/),
    'AWS::Lambda::Function.Name': matching("a function's name", /^[\w-]{1,64}$/),
    'AWS::SQS::Queue.Url': matching("a queue's URL", /^https:\/\//),
    'AWS::KMS::Key.Arn': arn('a KMS key or alias', 'kms', '(key|alias)/.+'),
    'AWS::SNS::Topic.Arn': arn('an SNS topic', 'sns', '.+'),
    'AWS::SQS::Queue.Arn': arn('an SQS queue', 'sqs', '.+'),
    'AWS::ACM::Certificate.Arn': arn('an ACM certificate', 'acm', 'certificate/.+'),
    'AWS::Lambda::Function.Arn': arn('a Lambda function', 'lambda', 'function:.+'),
    'AWS::S3::Bucket.Name': matching(
      'a bucket name',
      /^(?!.*(\.\.|\.-|-\.))[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/,
      ' of 3 to 63 lower-case letters, digits, dots and hyphens',
    ),
    'AWS::KMS::Key.Id': matching(
      'a KMS key id or alias',
      /^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|mrk-[0-9a-f]{32}|alias\/[\w/-]+)$/,
    ),
    'AWS::KMS::Alias.AliasName': matching('a KMS alias', /^alias\/[\w:/-]+$/, " that starts with 'alias/'"),
  }),
);
