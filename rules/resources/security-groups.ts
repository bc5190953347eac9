import { type Resource, Values } from '../../engine/api';

export type Direction = 'Ingress' | 'Egress';

const groupType = 'AWS::EC2::SecurityGroup';

/** The types that hold rules for these directions. */
export const groupTypes = (...directions: readonly Direction[]): string[] => [
  groupType,
  ...directions.map((direction) => groupType + direction),
];

/** A group's rules for these directions, or the rule that the resource is. */
export function groupRules(resource: Resource, ...directions: readonly Direction[]): Values {
  if (resource.type !== groupType) return resource.at('');
  return Values.of(...directions.map((direction) => resource.select(`SecurityGroup${direction}.*`)));
}
