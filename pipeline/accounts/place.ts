import { partitionOf } from '../../engine/schemas/regions';

/** One region of one account: the unit that CloudFormation lists stacks in, and throttles by. */
export interface Place {
  account: string;
  region: string;
}

export const placeKey = ({ account, region }: Place): string => `${account}/${region}`;

export interface StackAddress extends Place {
  partition: string;
  kind: 'stack' | 'stackset';
  name: string;
  /** The rest of the ARN, which for a stack set is its id. */
  resourceId: string;
}

const stackArn = /^arn:([\w-]+):cloudformation:([\w-]+):(\d{12}):(stack|stackset)\/(([^/:]+).*)$/;

/** Reads the ARN of a stack or a stack set. */
export function parseStackArn(arn: string): StackAddress {
  const match = stackArn.exec(arn);
  if (!match) throw new Error(`${JSON.stringify(arn)} is not the ARN of a stack or a stack set`);
  const [partition, region, account, kind, resourceId, name] = match.slice(1);
  return { partition, region, account, kind, resourceId, name } as StackAddress;
}

/** A listing gives only a stack set's id. */
export const stackSetArn = ({ account, region }: Place, id: string): string =>
  `arn:${partitionOf(region)}:cloudformation:${region}:${account}:stackset/${id}`;

export const isRegionName = (name: string): boolean => /^[a-z]{2,4}(-[a-z]+)+-\d+$/.test(name);
