import { CloudFormationClient } from '@aws-sdk/client-cloudformation';
import { reasonOf } from './access';
import { isRegionName } from './place';

/** The regions that were asked for, or else the one of the caller's AWS settings. */
export async function callerRegions(regions: readonly string[] = []): Promise<string[]> {
  const wrong = regions.find((region) => !isRegionName(region));
  if (wrong !== undefined) throw new Error(`'${wrong}' is not a region. A region's name looks like eu-west-1.`);
  if (regions.length > 0) return [...new Set(regions)];
  try {
    return [await new CloudFormationClient().config.region()];
  } catch {
    throw new Error('No region is set. Name one with --regions, or set AWS_REGION.');
  }
}

/** What is wrong with the caller's credentials, in one line, if that is what the error is about. */
export function credentialsProblem(error: unknown): string | undefined {
  const { name, message } = error as Error;
  const signIn = "Sign in, for example with 'aws sso login', or set AWS_PROFILE.";
  if (/^(ExpiredToken|ExpiredTokenException|RequestExpired)$/.test(name)) {
    return `Your AWS credentials have expired. ${signIn}`;
  }
  if (name === 'SignatureDoesNotMatch') return `AWS refused your credentials: ${reasonOf(error)}`;
  if (!/^(Credentials|Token)ProviderError$/.test(name)) return undefined;
  return /any providers/.test(message)
    ? `No AWS credentials were found. ${signIn}`
    : `Your AWS credentials could not be loaded: ${reasonOf(error)}`;
}

const networkFailure = /^(ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)$/;

/** Why a call failed, for someone at a terminal. */
export function explain(error: unknown): string {
  const { name, code = '' } = error as NodeJS.ErrnoException;
  if (/^(InvalidClientTokenId|UnrecognizedClientException)$/.test(name)) {
    return 'Your AWS credentials are not valid, or the account has not enabled the region.';
  }
  if (networkFailure.test(code)) {
    return `AWS cannot be reached (${reasonOf(error)}). Check the network, the region's name and AWS_ENDPOINT_URL.`;
  }
  return credentialsProblem(error) ?? reasonOf(error);
}
